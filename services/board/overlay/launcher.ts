// The popup's and the panel's side of the overlay. Both mean the tab in front of their own window.
import { browser } from 'wxt/browser';
import type { Fault } from '../../../engine/shared/errors.ts';
import { commandShortcut, tellOverlay, toggleOverlay } from './messages.ts';
import { takeRefusal } from './refusals.ts';

/** A page whose script is busy does not answer, and the popup must not wait for it. */
const PATIENCE_MS = 100;

export async function toggleOverlayFrom(view: 'popup' | 'panel'): Promise<void> {
  await toggleOverlay.send({ tabId: await currentTab(), isGranted: view === 'popup' });
}

export async function overlayStatus(): Promise<{ isOpen: boolean; shortcut: string; refusal?: Fault }> {
  const tabId = await currentTab();
  const silence = new Promise<boolean>((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  const [isOpen, shortcut, refusal] = await Promise.all([
    Promise.race([tellOverlay(tabId, 'ping'), silence]),
    commandShortcut(),
    takeRefusal(tabId),
  ]);
  return { isOpen, shortcut, refusal };
}

async function currentTab(): Promise<number> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  return tab?.id ?? browser.tabs.TAB_ID_NONE;
}
