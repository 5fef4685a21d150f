// Chromium closes a floating window at once if a side panel opened it. So the panel opens a tab in the
// background, whose only job is to hold that window. A message passes the player's click on to it.
import { browser } from 'wxt/browser';
import { defineMessage } from '../../shared/message.ts';
import { floatPage } from './float-window.ts';

const PAGE = 'float.html';
const HOLDER = '#holder';

const holderIsReady = defineMessage('float-holder-ready');
const float = defineMessage('float');

export const isHolder = (): boolean => location.hash === HOLDER;

let onReady: (() => void) | undefined;

export async function floatBoard(): Promise<void> {
  if (import.meta.env.FIREFOX || (await browser.tabs.getCurrent())) return void (await floatPage(PAGE));
  if (!onReady) holderIsReady.handle(() => onReady?.());
  const url = new URL(PAGE + HOLDER, location.href).href;
  const isThere = (await browser.runtime.getContexts({ documentUrls: [url] })).length > 0;
  await new Promise<void>((resolve, reject) => {
    onReady = resolve;
    if (isThere) resolve();
    else browser.tabs.create({ url, active: false, pinned: true }).catch(reject);
  });
  await float.send();
}

/** In the background tab. It goes when its window does. */
export async function holdFloat(): Promise<void> {
  let floating: Window | undefined;
  float.handle(async () => {
    if (floating) return;
    try {
      floating = await floatPage(PAGE);
      floating.addEventListener('pagehide', () => close());
    } catch (error) {
      setTimeout(() => close());
      throw error;
    }
  });
  // A tab that the browser has restored has nobody waiting for it.
  await holderIsReady.send().catch(() => close());
}
