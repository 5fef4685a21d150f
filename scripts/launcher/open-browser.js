// @ts-check
// Branded Chrome ignores --load-extension, so the extension is loaded over the debugging pipe.
// The browser quits when that pipe closes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { connectPipe } from './devtools-pipe.js';
import { EXTENSION_ID } from './profile.js';

const FLAGS = [
  '--remote-debugging-pipe',
  '--enable-unsafe-extension-debugging',
  '--no-first-run',
  '--no-default-browser-check',
  // Chromium refuses to start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

const KEPT_ERROR_CHARACTERS = 1000;
const PANEL_ATTEMPTS = 50;
const PANEL_RETRY_MS = 100;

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
  const loaded = send('Extensions.loadUnpacked', { path: extension }).catch((error) => {
    child.kill();
    throw new Error(`${browser} could not load the extension: ${error.message}`);
  });
  await Promise.race([loaded, quitEarly]);
  // The toolbar icon opens it just as well, so a browser without a side panel is no failure.
  await Promise.race([openSidePanel(send).catch(() => {}), closed]);
  return { closed };
}

/**
 * Only one of the extension's own pages can open the panel, so one is opened out of sight for a moment.
 * @param {import('./devtools-pipe.js').Send} send
 * @returns {Promise<void>}
 */
async function openSidePanel(send) {
  const url = `chrome-extension://${EXTENSION_ID}/popup.html`;
  const expression = 'chrome.windows.getCurrent().then(({ id }) => chrome.sidePanel.open({ windowId: id }))';
  const { targetId } = await send('Target.createTarget', { url, background: true });
  try {
    const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });
    for (let attempt = 0; attempt < PANEL_ATTEMPTS; attempt++) {
      await sleep(PANEL_RETRY_MS);
      const answer = await send(
        'Runtime.evaluate',
        { expression, userGesture: true, awaitPromise: true },
        sessionId,
      );
      // It throws until the page has loaded.
      if (!answer.exceptionDetails) return;
    }
  } finally {
    await send('Target.closeTarget', { targetId });
  }
}
