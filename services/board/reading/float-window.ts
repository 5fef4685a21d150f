// An always-on-top window with one of Digspot's pages in a frame. It closes with the page that opened it.
import { DigspotError } from '../../../engine/shared/errors.ts';

declare const documentPictureInPicture:
  | { requestWindow(size: { width: number; height: number }): Promise<Window> }
  | undefined;

export const canFloat = typeof documentPictureInPicture !== 'undefined';

const SIZE = { width: 320, height: 520 };

/** Needs a click of the player's. It gives the window. */
export async function floatPage(url: string): Promise<Window> {
  const floating = canFloat && (await documentPictureInPicture?.requestWindow(SIZE).catch(() => undefined));
  if (!floating) throw new DigspotError('float-refused', 'The browser opened no floating window');
  const frame = Object.assign(floating.document.createElement('iframe'), {
    src: new URL(url, location.href).href,
    title: 'Digspot',
    allow: 'display-capture',
  });
  frame.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; border: 0';
  floating.document.body.append(frame);
  frame.focus();
  return floating;
}
