// The compute host's document: offscreen in Chromium, and a frame of the background page in Firefox.
import { browser } from 'wxt/browser';

let opening: Promise<void> | undefined;

export function openHost(): Promise<void> {
  opening ??= (import.meta.env.FIREFOX ? openFrame() : openOffscreen()).finally(() => {
    opening = undefined;
  });
  return opening;
}

async function openOffscreen(): Promise<void> {
  const open = await browser.runtime.getContexts({ contextTypes: ['OFFSCREEN_DOCUMENT'] });
  if (open.length > 0) return;
  await browser.offscreen.createDocument({
    url: browser.runtime.getURL('/offscreen.html'),
    reasons: ['WORKERS', 'BLOBS'],
    justification: 'Runs the workers that count odds and lay out cards, and holds a PDF while it is saved.',
  });
}

async function openFrame(): Promise<void> {
  if (document.querySelector('iframe')) return;
  const frame = document.createElement('iframe');
  frame.src = browser.runtime.getURL('/offscreen.html');
  await new Promise((resolve) => {
    frame.addEventListener('load', resolve);
    document.body.append(frame);
  });
}

export function closeHost(): void {
  if (window.frameElement) window.frameElement.remove();
  else window.close();
}
