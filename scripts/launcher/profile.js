// @ts-check
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Follows from the manifest's key. */
export const EXTENSION_ID = 'phiilgahafnfmnpjadkalggljpccklgm';

/**
 * It lies outside the package, so that an update or a moved folder keeps the user's data.
 * @param {string} [snap] The browser's Snap, which may not touch the hidden folders of the home folder.
 * @returns {string}
 */
export function profileFolder(snap) {
  const { DIGSPOT_PROFILE, LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  if (DIGSPOT_PROFILE) return resolve(DIGSPOT_PROFILE);
  if (snap) return join(homedir(), 'snap', snap, 'common', 'digspot');
  if (process.platform === 'win32') return join(LOCALAPPDATA || homedir(), 'Digspot');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Digspot');
  return join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'digspot');
}

/**
 * Gives the profile's folder, and one that the browser can load the build from. A new profile has Digspot's icon
 * pinned to the toolbar.
 * @param {string} build
 * @param {string} [snap]
 * @returns {{ profile: string, extension: string }}
 */
export function prepareProfile(build, snap) {
  const folder = profileFolder(snap);
  const preferences = join(folder, 'Default', 'Preferences');
  if (!existsSync(preferences)) {
    mkdirSync(join(folder, 'Default'), { recursive: true });
    writeFileSync(preferences, JSON.stringify({ extensions: { pinned_extensions: [EXTENSION_ID] } }));
  }
  if (!snap) return { profile: folder, extension: build };
  // A Snap cannot read where npm installs either.
  const extension = join(folder, 'Digspot');
  rmSync(extension, { recursive: true, force: true });
  cpSync(build, extension, { recursive: true });
  return { profile: folder, extension };
}
