// The background's side of the overlay. No page has it until the player asks, by a button or the command.
import { browser } from 'wxt/browser';
import { DigspotError, toFault } from '../../engine/shared/errors.ts';
import { COMMAND, commandShortcut, type Order, overlayKit, tellOverlay, toggleOverlay } from './messages.ts';
import { showRefusal } from './refusals.ts';

const SCRIPT = '/overlay.js';
const STYLES = '/assets/overlay.css';

export function serveInjections(): void {
  let turn: Promise<unknown> = Promise.resolve();
  /** One at a time, so that a double press cannot inject twice. */
  function tellOrOpen(tabId: number, order: Order): Promise<void> {
    const done = turn.then(async () => {
      if (!(await tellOverlay(tabId, order))) await inject(tabId);
    });
    turn = Promise.allSettled([done]);
    return done;
  }

  toggleOverlay.handle(({ tabId }) => tellOrOpen(tabId, 'close'));
  browser.commands.onCommand.addListener((command, tab) => {
    const tabId = tab?.id;
    if (command !== COMMAND || tabId === undefined) return;
    tellOrOpen(tabId, 'key').catch((error) => showRefusal(tabId, toFault(error)));
  });
  // The styles go by message: as a web-accessible file, they would tell every site that Digspot is installed.
  overlayKit.handle(async () => ({
    styles: await (await fetch(STYLES)).text(),
    shortcut: await commandShortcut(),
  }));
}

async function inject(tabId: number): Promise<void> {
  try {
    await browser.scripting.executeScript({ target: { tabId }, files: [SCRIPT], injectImmediately: true });
  } catch {
    throw refusalAt((await browser.tabs.get(tabId)).url);
  }
}

/** The browser tells a tab's address only once activeTab is granted. */
function refusalAt(url: string | undefined): DigspotError {
  if (!url) return new DigspotError('overlay-not-granted', 'activeTab is not granted for this tab');
  if (url.startsWith('file:')) return new DigspotError('overlay-file', 'Local files are closed to Digspot');
  return new DigspotError('overlay-forbidden', 'The browser allows no script on this page');
}
