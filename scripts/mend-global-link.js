// @ts-check
// `npm install --global <git URL>` builds in a temporary clone. It passes --global on to the npm that it runs
// there, which replaces the installed folder with a link to the clone, and then deletes the clone.
import { cpSync, existsSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT, readManifest } from './run.js';

/**
 * Turns that link back into a folder with the package's dependencies and theirs, for npm to unpack the package into.
 * @returns {void}
 */
export function mendGlobalLink() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !basename(ROOT).startsWith('git-clone')) return;
  const { name } = readManifest(ROOT);
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(ROOT)) return;
  unlinkSync(installed);
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  for (const [path, { dev, optional, devOptional }] of Object.entries(packages)) {
    if (path === '' || dev || optional || devOptional) continue;
    cpSync(join(ROOT, path), join(installed, path), { recursive: true });
  }
}
