// @ts-check
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isSupportedNode } from './node-version.js';
import { ROOT, readManifest, run } from './run.js';

/** An outer npm passes its own settings down, such as those of a global install or a dry run. */
const NPM_CI = [
  'ci',
  '--include=dev',
  '--ignore-scripts',
  '--global=false',
  '--dry-run=false',
  '--prefix=.',
  '--no-audit',
  '--no-fund',
  '--loglevel=error',
];

/**
 * Installs the locked packages, unless each one is there in its pinned version and works.
 * @returns {void}
 */
export function installPackages() {
  if (!isSupportedNode(process.versions.node)) {
    console.error(
      `Building Digspot needs Node 20.19 or a later 20, or 22.12 or later. This is ${process.versions.node}.`,
    );
    process.exit(1);
  }
  const { dependencies, devDependencies } = readManifest(ROOT);
  const isInstalled = Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
    const folder = join(ROOT, 'node_modules', name);
    return existsSync(join(folder, 'package.json')) && readManifest(folder).version === version;
  });
  if (isInstalled && viteLoads()) return;
  console.error('Installing packages…');
  // On Windows npm is a batch file, which only a shell can start.
  run('npm', NPM_CI, { stdio: ['ignore', process.stderr, 'inherit'], shell: process.platform === 'win32' });
}

/**
 * An install made by an unsupported Node has every package, but not vite's native part.
 * @returns {boolean}
 */
function viteLoads() {
  return (
    spawnSync(process.execPath, ['--input-type=module', '--eval', "import 'vite'"], { cwd: ROOT }).status ===
    0
  );
}
