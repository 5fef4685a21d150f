// @ts-check
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Follows from the manifest's key. */
export const EXTENSION_ID = 'phiilgahafnfmnpjadkalggljpccklgm';

/**
 * It lies outside the package, so that an update or a moved folder keeps the user's data.
 * @returns {string}
 */
export function profileFolder() {
  const { DIGSPOT_PROFILE, LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  if (DIGSPOT_PROFILE) return resolve(DIGSPOT_PROFILE);
  if (process.platform === 'win32') return join(LOCALAPPDATA || homedir(), 'Digspot');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Digspot');
  return join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'digspot');
}

/**
 * Gives the profile's folder. A new profile has Digspot's icon pinned to the toolbar.
 * @returns {string}
 */
export function prepareProfile() {
  const folder = profileFolder();
  const preferences = join(folder, 'Default', 'Preferences');
  if (!existsSync(preferences)) {
    mkdirSync(join(folder, 'Default'), { recursive: true });
    writeFileSync(preferences, JSON.stringify({ extensions: { pinned_extensions: [EXTENSION_ID] } }));
  }
  return folder;
}
