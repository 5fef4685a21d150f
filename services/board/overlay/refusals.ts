// The keyboard command has no view to explain a failure in, so it leaves the reason for the popup.
import { browser } from 'wxt/browser';
import type { Fault } from '../../../engine/shared/errors.ts';

const keyOf = (tabId: number): string => `overlay-refusal:${tabId}`;

export async function showRefusal(tabId: number, fault: Fault): Promise<void> {
  await browser.storage.session.set({ [keyOf(tabId)]: fault });
  await browser.action.setBadgeText({ tabId, text: '!' });
  // Where the browser will not open the popup by itself, the badge asks for a click.
  await browser.action.openPopup?.().catch(() => {});
}

export async function takeRefusal(tabId: number): Promise<Fault | undefined> {
  const key = keyOf(tabId);
  const { [key]: fault } = await browser.storage.session.get<Partial<Record<string, Fault>>>(key);
  if (fault)
    await Promise.all([
      browser.storage.session.remove(key),
      browser.action.setBadgeText({ tabId, text: '' }),
    ]);
  return fault;
}
