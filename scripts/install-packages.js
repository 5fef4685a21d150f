// @ts-check
import { existsSync } from 'node:fs';
import { join } from 'node:path';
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
 * Installs the locked packages, unless each one is there in its pinned version.
 * @returns {void}
 */
export function installPackages() {
  const { dependencies, devDependencies } = readManifest(ROOT);
  const isInstalled = Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
    const folder = join(ROOT, 'node_modules', name);
    return existsSync(join(folder, 'package.json')) && readManifest(folder).version === version;
  });
  if (isInstalled) return;
  console.error('Installing packages…');
  // On Windows npm is a batch file, which only a shell can start.
  run('npm', NPM_CI, { stdio: ['ignore', process.stderr, 'inherit'], shell: process.platform === 'win32' });
}
