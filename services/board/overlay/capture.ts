// What the tab shows, whatever it is made of. The background captures the tab and finds the board or cuts it
// out, so that the rest of the picture, which may be another site's, never reaches the page's process.

import { base64 } from '@scure/base';
import { type Browser, browser } from 'wxt/browser';
import { rebase } from '../../../engine/board/overlay/boxes.ts';
import type { Box } from '../../../engine/board/position/geometry.ts';
import type { Alignment } from '../../../engine/board/reading/alignment.ts';
import { type CutBoard, cutRegion } from '../../../engine/board/reading/cut-board.ts';
import type { Tiling } from '../../../engine/board/reading/tiling.ts';
import { findGameBoards } from '../../../engine/board/watching/game-boards.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';
import { createQueue } from '../../../engine/shared/queue.ts';
import { defineMessage } from '../../shared/message.ts';
import { cutOutBoard, type SourceImage } from '../reading/cut-out-board.ts';
import { searchFor } from '../reading/find-in.ts';
import { pause } from '../reading/pace.ts';

/** The browser allows two captures a second. */
export const CAPTURE_GAP_MS = 520;

/** A PNG takes several times as long to write. */
const FORMAT = { format: 'jpeg', quality: 90 } as const;

interface CutRequest {
  readonly tiling: Tiling;
  readonly alignment: Alignment;
  /** What the alignment refers to, in fractions of the tab's visible area. */
  readonly box: Box;
}

/** The board's colours in base64, or null if neither the tab nor the request has changed since the last. */
const cut = defineMessage<CutRequest & { readonly hasLast: boolean }, string | null>('cut-from-tab');

const search = defineMessage<Tiling, Alignment[]>('find-in-tab');

/** In a page: the boards that the tab shows, in fractions of `box`, which is in client coordinates. */
export async function findInTab(tiling: Tiling, box: Box): Promise<Alignment[]> {
  const tab = { x: 0, y: 0, width: innerWidth, height: innerHeight };
  return (await search.send(tiling)).map((alignment) => rebase(alignment, tab, box));
}

/** In a page: the board as the tab shows it, or `last` itself if the tab is still. `box` is in client coordinates. */
export async function cutFromTab({ tiling, alignment, box }: CutRequest, last?: CutBoard): Promise<CutBoard> {
  const share = scaled(box, 1 / innerWidth, 1 / innerHeight);
  const rgb = await cut.send({ tiling, alignment, box: share, hasLast: last !== undefined });
  const { width, height } = cutRegion(tiling);
  return rgb === null && last ? last : { width, height, rgb: base64.decode(rgb ?? '') };
}

/** In the background: answers `findInTab` and `cutFromTab`. */
export function serveCaptures(): void {
  const inTurn = createQueue();
  function capture(id: Browser.tabs.Tab['id']): Promise<string> {
    return inTurn(async () => {
      await rested;
      rested = pause(CAPTURE_GAP_MS);
      return captureTab(id);
    });
  }

  let rested = Promise.resolve();
  let answered = '';
  search.handle(async (tiling, { tab }) =>
    withImage(await capture(tab?.id), (image) => findGameBoards(searchFor(image, tiling))),
  );
  cut.handle(async ({ tiling, alignment, box, hasLast }, { tab }) => {
    const url = await capture(tab?.id);
    const asked = JSON.stringify([tab?.id, tiling, alignment, box]) + url;
    if (hasLast && asked === answered) return null;
    const { rgb } = await withImage(url, (image) =>
      cutOutBoard({ ...image, box: scaled(box, image.width, image.height) }, tiling, alignment),
    );
    answered = asked;
    return base64.encode(rgb);
  });
}

async function captureTab(id: Browser.tabs.Tab['id']): Promise<string> {
  const tab = id === undefined ? undefined : await browser.tabs.get(id);
  // The browser captures whichever tab is in front.
  if (!tab?.active) throw new DigspotError('capture-refused', 'The tab is not in front');
  return browser.tabs.captureVisibleTab(tab.windowId, FORMAT).catch((error) => {
    const isForbidden = /disabled|policy|administrator/i.test(String(error));
    throw new DigspotError(isForbidden ? 'capture-forbidden' : 'capture-refused', String(error));
  });
}

async function withImage<Result>(url: string, use: (tab: SourceImage) => Result): Promise<Result> {
  const image = await createImageBitmap(await (await fetch(url)).blob());
  try {
    return use({ image, width: image.width, height: image.height });
  } finally {
    image.close();
  }
}

function scaled({ x, y, width, height }: Box, across: number, down: number): Box {
  return { x: x * across, y: y * down, width: width * across, height: height * down };
}
