// The background's side of the overlay. No page has it until the player asks, by a button or the command.

import { browser } from 'wxt/browser';
import { DigspotError, toFault } from '../../../engine/shared/errors.ts';
import { createQueue } from '../../../engine/shared/queue.ts';
import { FRAME_GAP_MS, pause } from '../reading/pace.ts';
import {
  COMMAND,
  commandShortcut,
  type Order,
  overlayKit,
  pageIsGoing,
  type Target,
  tellOverlay,
  toggleOverlay,
} from './messages.ts';
import { showRefusal } from './refusals.ts';

const SCRIPT = '/overlay.js';
const STYLES = '/assets/overlay.css';
/** A page that has not come back by then is not being reloaded. */
const RELOAD_MS = 20_000;

export function serveInjections(): void {
  const inTurn = createQueue();
  /** One at a time, so that a double press cannot inject twice. */
  function tellOrOpen(target: Target, order: Order): Promise<void> {
    return inTurn(async () => {
      if (!(await tellOverlay(target.tabId, order))) await inject(target);
    });
  }

  toggleOverlay.handle((target) => tellOrOpen(target, 'close'));
  // Many games start again by reloading, which ends the overlay but not activeTab.
  pageIsGoing.handle(async (url, { tab }) => {
    if (tab?.id !== undefined && (await loadedAddress(tab.id)) === url)
      await tellOrOpen({ tabId: tab.id, isGranted: true }, 'ping');
  });
  browser.commands.onCommand.addListener((command, tab) => {
    const tabId = tab?.id;
    if (command !== COMMAND || tabId === undefined) return;
    tellOrOpen({ tabId, isGranted: true }, 'key').catch((error) => showRefusal(tabId, toFault(error)));
  });
  // The styles go by message: as a web-accessible file, they would tell every site that Digspot is installed.
  overlayKit.handle(async () => ({
    styles: await (await fetch(STYLES)).text(),
    shortcut: await commandShortcut(),
  }));
}

async function inject({ tabId, isGranted }: Target): Promise<void> {
  try {
    await browser.scripting.executeScript({ target: { tabId }, files: [SCRIPT], injectImmediately: true });
  } catch {
    // The browser tells a tab's address only once activeTab is granted.
    throw isGranted || (await browser.tabs.get(tabId)).url
      ? new DigspotError('overlay-forbidden', 'The browser allows no script on this page')
      : new DigspotError('overlay-not-granted', 'activeTab is not granted for this tab');
  }
}

/** The address of a tab once it has loaded, if Digspot may know it. */
async function loadedAddress(tabId: number): Promise<string | undefined> {
  for (const until = Date.now() + RELOAD_MS; Date.now() < until; ) {
    await pause(FRAME_GAP_MS);
    const tab = await browser.tabs.get(tabId).catch(() => undefined);
    if (tab?.status !== 'loading') return tab?.url;
  }
  return undefined;
}
