// Reads what a page itself may not: another origin's frame or video. The background captures the tab and
// finds the board or cuts it out, so that the rest of the picture never reaches the page's process.

import { base64 } from '@scure/base';
import { type Browser, browser } from 'wxt/browser';
import { rebase } from '../../../engine/board/overlay/boxes.ts';
import type { Box } from '../../../engine/board/position/geometry.ts';
import type { Alignment } from '../../../engine/board/reading/alignment.ts';
import { type Frame, framing } from '../../../engine/board/reading/frame.ts';
import type { Tiling } from '../../../engine/board/reading/tiling.ts';
import { findGameBoards } from '../../../engine/board/watching/game-boards.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';
import { createQueue } from '../../../engine/shared/queue.ts';
import { defineMessage } from '../../shared/message.ts';
import { cutFrame, type SourceImage } from './cut-frame.ts';
import { searchFor } from './find-in.ts';

/** The browser allows two captures a second. */
const CAPTURE_GAP_MS = 550;

interface CaptureRequest {
  readonly tiling: Tiling;
  readonly alignment: Alignment;
  /** What the alignment refers to, in fractions of the tab's visible area. */
  readonly box: Box;
}

const capture = defineMessage<CaptureRequest, string>('capture');

const search = defineMessage<Tiling, Alignment[]>('find-in-tab');

/** In a page: the boards that the tab shows, in fractions of `box`, which is in client coordinates. */
export async function findInTab(tiling: Tiling, box: Box): Promise<Alignment[]> {
  const tab = { x: 0, y: 0, width: innerWidth, height: innerHeight };
  return (await search.send(tiling)).map((alignment) => rebase(alignment, tab, box));
}

/** In a page: the board as the tab shows it. `box` is in the page's client coordinates. */
export async function captureFrame(tiling: Tiling, alignment: Alignment, box: Box): Promise<Frame> {
  const rgb = await capture.send({ tiling, alignment, box: scaled(box, 1 / innerWidth, 1 / innerHeight) });
  const { width, height } = framing(tiling);
  return { width, height, rgb: base64.decode(rgb) };
}

/** In the background: answers `findInTab` and `captureFrame`. */
export function serveCaptures(): void {
  const inTurn = createQueue();
  async function withCapture<Result>(
    id: number | undefined,
    use: (tab: SourceImage) => Result,
  ): Promise<Result> {
    const taken = inTurn(() => captureTab(id));
    inTurn(() => new Promise((resume) => setTimeout(resume, CAPTURE_GAP_MS)));
    const image = await taken;
    try {
      return use({ image, width: image.width, height: image.height });
    } finally {
      image.close();
    }
  }

  search.handle((tiling, { tab }) =>
    withCapture(tab?.id, (image) => findGameBoards(searchFor(image, tiling))),
  );
  capture.handle(({ tiling, alignment, box }, { tab }) =>
    withCapture(tab?.id, (image) => {
      const part = { ...image, box: scaled(box, image.width, image.height) };
      return base64.encode(cutFrame(part, tiling, alignment).rgb);
    }),
  );
}

async function captureTab(id: Browser.tabs.Tab['id']): Promise<ImageBitmap> {
  const refused = (): DigspotError => new DigspotError('capture-refused', 'The tab cannot be captured');
  const tab = id === undefined ? undefined : await browser.tabs.get(id);
  // The browser captures whichever tab is in front.
  if (!tab?.active) throw refused();
  const url = await browser.tabs.captureVisibleTab(tab.windowId, { format: 'png' }).catch(() => {
    throw refused();
  });
  return createImageBitmap(await (await fetch(url)).blob());
}

function scaled({ x, y, width, height }: Box, across: number, down: number): Box {
  return { x: x * across, y: y * down, width: width * across, height: height * down };
}
