// @ts-check
// Branded Chrome ignores --load-extension, so the extension is loaded over the debugging pipe.
// The browser quits when that pipe closes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Duplex } from 'node:stream';
import { runInPage } from './browser-page.js';
import { connectPipe } from './devtools-pipe.js';
import { EXTENSION_ID } from './profile.js';

const FLAGS = [
  '--remote-debugging-pipe',
  '--enable-unsafe-extension-debugging',
  '--no-first-run',
  '--no-default-browser-check',
  // On Windows, Chrome and Edge would otherwise start themselves again, and lose the pipe.
  ...(process.platform === 'win32' ? ['--do-not-de-elevate', '--edge-skip-compat-layer-relaunch'] : []),
  // Chromium refuses to start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

const KEPT_ERROR_CHARACTERS = 1000;

/** Chromium reloads an extension whose settings change, and without Developer mode it then disables an unpacked one. */
const ALLOW_UNPACKED = 'chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })';
/**
 * Chromium would go on running the background script that it first saw, whatever the folder now holds. With these
 * options the reload answers only once it is done.
 */
const RESTART = `chrome.management.setEnabled('${EXTENSION_ID}', true).then(() => chrome.developerPrivate.reload('${EXTENSION_ID}', { failQuietly: true, populateErrorForUnpacked: true }))`;
/** Only one of the extension's own pages can open the panel. Some browsers have none. */
const OPEN_BOARD = `chrome.sidePanel
  ? chrome.windows.getCurrent().then(({ id }) => chrome.sidePanel.open({ windowId: id }))
  : chrome.tabs.create({ url: '/sidepanel.html#board' })`;

/**
 * Resolves once the extension is loaded.
 * @param {{ browser: string, profile: string, extension: string, args: string[] }} options
 * @returns {Promise<{ closed: Promise<unknown> }>}
 */
export async function openBrowser({ browser, profile, extension, args }) {
  const child = spawn(browser, [...FLAGS, `--user-data-dir=${profile}`, ...args], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
  });
  const [, , stderr, toBrowser, fromBrowser] = child.stdio;
  if (!(toBrowser instanceof Duplex && fromBrowser instanceof Duplex))
    throw new Error('No pipe to the browser.');
  let complaints = '';
  stderr?.on('data', (chunk) => {
    complaints = (complaints + chunk).slice(-KEPT_ERROR_CHARACTERS);
  });
  const closed = once(child, 'exit');
  const send = connectPipe(toBrowser, fromBrowser);
  // Asked to close, the browser writes its profile out first.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => send('Browser.close'));

  const quitEarly = closed.then(([status]) => {
    const cause = status === 0 ? 'Digspot is probably open already.' : complaints.trim();
    throw new Error(`${browser} quit at once. ${cause}`);
  });
  const loaded = load(send, extension).catch((error) => {
    child.kill();
    throw new Error(`${browser} could not load the extension: ${error.message}`);
  });
  await Promise.race([loaded, quitEarly]);
  return { closed };
}

/**
 * @param {import('./devtools-pipe.js').Send} send
 * @param {string} path
 * @returns {Promise<void>}
 */
async function load(send, path) {
  await send('Extensions.loadUnpacked', { path });
  await runInPage(send, 'chrome://extensions', `${ALLOW_UNPACKED}.then(() => ${RESTART})`);
  const isRunning = await runInPage(send, `chrome-extension://${EXTENSION_ID}/popup.html`, OPEN_BOARD);
  if (!isRunning) throw new Error('it is disabled in this profile.');
}
