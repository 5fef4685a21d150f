#!/usr/bin/env node
// @ts-check
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { CHROMIUM, findBrowser } from './find-browser.js';
import { openBrowser } from './open-browser.js';
import { prepareProfile, profileFolder } from './profile.js';

const BUILD = fileURLToPath(new URL('../../.output/chrome-mv3', import.meta.url));

const USAGE = `Usage: digspot [address or browser flag ...]

Opens a Chromium-family browser with Digspot loaded, in a profile that keeps its data.

  --path     Print the folder of the built extension
  --version  Print the version
  --help     Print this

  DIGSPOT_BROWSER  The browser to open (default: the first one found)
  DIGSPOT_PROFILE  The profile's folder (now: ${profileFolder()})`;

const LOAD_BY_HAND = `Digspot is built in:

  ${BUILD}

To load it in Chrome, Edge or Brave: open chrome://extensions, turn on Developer mode,
choose "Load unpacked" and pick that folder.`;

/**
 * @param {string[]} args
 * @returns {Promise<void>}
 */
async function main(args) {
  if (args.includes('--help') || args.includes('-h')) return console.log(USAGE);
  if (args.includes('--path')) return console.log(BUILD);
  if (args.includes('--version')) {
    return console.log(
      JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version,
    );
  }
  if (!existsSync(BUILD)) throw new Error('The extension is not built yet. Run "npm start" in its folder.');

  const browser = findBrowser(CHROMIUM);
  if (!browser) {
    return console.log(
      `No Chromium-family browser was found. DIGSPOT_BROWSER can name one.\n${LOAD_BY_HAND}`,
    );
  }
  if (!hasDisplay() && !args.some((arg) => arg.startsWith('--headless'))) {
    return console.log(`There is no display to open a browser on.\n${LOAD_BY_HAND}`);
  }
  const profile = prepareProfile();
  const { closed } = await openBrowser({ browser, profile, extension: BUILD, args }).catch((error) => {
    throw new Error(`${error.message}\n${LOAD_BY_HAND}`);
  });
  console.log(
    `Digspot is open in ${browser}, with its data in ${profile}.\nClose the browser or press Ctrl+C to stop.`,
  );
  await closed;
}

/** @returns {boolean} */
function hasDisplay() {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return ['darwin', 'win32'].includes(process.platform) || Boolean(DISPLAY || WAYLAND_DISPLAY);
}

await main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
