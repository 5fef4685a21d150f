// @ts-check
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a command in the project's folder, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(command, args, options) {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs the program of an installed package, with no shell in between.
 * @param {string} name
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function runPackage(name, args, options) {
  const folder = join(ROOT, 'node_modules', name);
  const { bin } = readManifest(folder);
  run(
    process.execPath,
    [join(folder, typeof bin === 'string' ? bin : Object.values(bin)[0]), ...args],
    options,
  );
}

/**
 * Builds the web page. What it prints goes to standard error.
 * @returns {void}
 */
export function buildWebPage() {
  run(process.execPath, ['scripts/web/build.js'], { stdio: ['ignore', process.stderr, 'inherit'] });
}

/**
 * @param {string} folder
 * @returns {{ name: string, version: string, bin: string | Record<string, string>, dependencies: Record<string, string>, devDependencies: Record<string, string> }}
 */
export function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}
