#!/usr/bin/env node
// @ts-check
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { CHROMIUM, findBrowser, snapOf } from './find-browser.js';
import { openBrowser } from './open-browser.js';
import { prepareProfile, profileFolder } from './profile.js';
import { serve, USUAL_PORT } from './serve.js';

const BUILD = fileURLToPath(new URL('../../.output/chrome-mv3', import.meta.url));
const WEB_BUILD = fileURLToPath(new URL('../../.output/web', import.meta.url));

const USAGE = `Usage: digspot [address or browser flag ...]

Opens a Chromium-family browser with Digspot loaded, in a profile that keeps its data.

  --web      Serve Digspot as a web page, to this machine only
  --path     Print the folder of the built extension
  --version  Print the version
  --help     Print this

  DIGSPOT_BROWSER  The browser to open (default: the first one found)
  DIGSPOT_PROFILE  The profile's folder (now: ${profileFolder()})
  DIGSPOT_PORT     The web page's port (default: ${USUAL_PORT})`;

const LOAD_BY_HAND = `Digspot is built in:

  ${BUILD}

To load it in Chrome, Edge or Brave: open chrome://extensions, turn on Developer mode,
choose "Load unpacked" and pick that folder.
For any other browser, "npm run web" or "digspot --web" serves it as a web page.`;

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
  if (args.includes('--web')) return serveWeb();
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
  const { profile, extension } = prepareProfile(BUILD, snapOf(browser));
  const { closed } = await openBrowser({ browser, profile, extension, args }).catch((error) => {
    throw new Error(`${error.message}\n${LOAD_BY_HAND}`);
  });
  console.log(
    `Digspot is open in ${browser}, with its data in ${profile}.\nClose the browser or press Ctrl+C to stop.`,
  );
  await closed;
}

/** @returns {Promise<void>} */
async function serveWeb() {
  if (!existsSync(WEB_BUILD)) throw new Error('The page is not built yet. Run "npm run web" in its folder.');
  const { DIGSPOT_PORT } = process.env;
  const { url } = await serve(WEB_BUILD, { port: DIGSPOT_PORT ? Number(DIGSPOT_PORT) : undefined });
  console.log(`Digspot is at ${url}\nOpen that in any browser. Press Ctrl+C to stop.`);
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
