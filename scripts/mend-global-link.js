// @ts-check
// `npm install --global <git URL>` builds in a temporary clone. It passes --global on to the npm that it runs
// there, which replaces the installed folder with a link to the clone, and then deletes the clone.
import { cpSync, existsSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT, readManifest } from './run.js';

/**
 * Turns that link back into a folder with the package's dependencies, for npm to unpack the package into.
 * @returns {void}
 */
export function mendGlobalLink() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !basename(ROOT).startsWith('git-clone')) return;
  const { name, dependencies = {} } = readManifest(ROOT);
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(ROOT)) return;
  unlinkSync(installed);
  for (const dependency of Object.keys(dependencies)) {
    const [from, to] = [ROOT, installed].map((folder) => join(folder, 'node_modules', dependency));
    cpSync(from, to, { recursive: true });
  }
}
