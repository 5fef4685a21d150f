// @ts-check
import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const LONGEST_SCRIPT_BYTES = 65_536;

/**
 * @typedef {object} Family Where the browsers of one family are usually installed.
 * @property {string} setting The environment variable that overrides the search.
 * @property {string[]} commands Looked for on the PATH.
 * @property {string[]} mac Under each Applications folder.
 * @property {string[]} windows Under each folder of programs.
 */

/** @type {Family} */
export const CHROMIUM = {
  setting: 'DIGSPOT_BROWSER',
  commands: [
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    'microsoft-edge',
    'microsoft-edge-stable',
    'brave-browser',
    'brave',
    'vivaldi',
  ],
  mac: ['Chromium', 'Google Chrome', 'Microsoft Edge', 'Brave Browser', 'Vivaldi'].map(
    (name) => `${name}.app/Contents/MacOS/${name}`,
  ),
  windows: [
    'Chromium/Application/chrome.exe',
    'Google/Chrome/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
    'BraveSoftware/Brave-Browser/Application/brave.exe',
    'Vivaldi/Application/vivaldi.exe',
  ],
};

/** @type {Family} */
export const FIREFOX = {
  setting: 'DIGSPOT_FIREFOX',
  commands: ['firefox-esr', 'firefox'],
  mac: ['Firefox.app/Contents/MacOS/firefox'],
  windows: ['Mozilla Firefox/firefox.exe'],
};

/**
 * The path of a browser, or undefined if there is none. A setting that names no program is an error.
 * @param {Family} family
 * @returns {string | undefined}
 */
export function findBrowser(family) {
  const chosen = process.env[family.setting];
  if (!chosen) return usualPlaces(family).find(isProgram);
  const path = [chosen, ...onPath(chosen)].find(isProgram);
  if (!path) throw new Error(`${family.setting} is set to "${chosen}", which is not a program.`);
  return path;
}

/**
 * The name of the Snap that a browser is, if it is one. Ubuntu's `chromium-browser` is a script that starts one.
 * @param {string} browser
 * @returns {string | undefined}
 */
export function snapOf(browser) {
  const script = statSync(browser).size < LONGEST_SCRIPT_BYTES ? readFileSync(browser, 'utf8') : '';
  return (/\/snap\/bin\/([\w-]+)/.exec(browser) ?? /^exec \/snap\/bin\/([\w-]+)/m.exec(script))?.[1];
}

/**
 * @param {Family} family
 * @returns {string[]}
 */
function usualPlaces({ commands, mac, windows }) {
  const { LOCALAPPDATA, PROGRAMFILES, 'PROGRAMFILES(X86)': programFilesX86 } = process.env;
  if (process.platform === 'win32') return inEach([PROGRAMFILES, programFilesX86, LOCALAPPDATA], windows);
  const apps =
    process.platform === 'darwin' ? inEach(['/Applications', join(homedir(), 'Applications')], mac) : [];
  return [...apps, ...commands.flatMap(onPath)];
}

/**
 * @param {string} command
 * @returns {string[]}
 */
function onPath(command) {
  return inEach((process.env.PATH ?? '').split(delimiter), [command]);
}

/**
 * @param {(string | undefined)[]} folders
 * @param {string[]} files
 * @returns {string[]}
 */
function inEach(folders, files) {
  return files.flatMap((file) => folders.flatMap((folder) => (folder ? join(folder, file) : [])));
}

/**
 * @param {string} path
 * @returns {boolean}
 */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
