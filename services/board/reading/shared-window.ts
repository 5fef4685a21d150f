import type { OpenedPicture } from '../../../components/board/reading/game-picture.ts';
import { boxOnScreen } from '../../../engine/board/reading/alignment.ts';
import { cutRegion } from '../../../engine/board/reading/cut-board.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';
import { cutOutBoard, drawPart } from './cut-out-board.ts';
import { type FindBoards, searchFor } from './find-in.ts';
import { FRAME_GAP_MS, streamStates } from './pace.ts';
import { openFeed } from './window-feed.ts';

/** A larger picture reads no better, and costs in proportion. */
const SIZE = { width: { max: 1280 }, height: { max: 800 } };
const OPTIONS = {
  video: { ...SIZE, displaySurface: 'window', frameRate: { max: 1000 / FRAME_GAP_MS } },
  selfBrowserSurface: 'exclude',
  monitorTypeSurfaces: 'exclude',
};

/** Chromium sends no frame while what is shared is still, unless a least rate is asked for after the start. */
const EVEN_WHILE_STILL = { ...SIZE, frameRate: { min: 1, max: 1000 / FRAME_GAP_MS } };
const QUICKEST_CANCEL_MS = 400;

export const canShareWindow = navigator.mediaDevices?.getDisplayMedia !== undefined;

/** Gives undefined if the player picks nothing. */
export async function shareWindow(find: FindBoards): Promise<OpenedPicture | undefined> {
  const asked = Date.now();
  const stream = await navigator.mediaDevices
    .getDisplayMedia(OPTIONS)
    .catch((error) => refusal(error, Date.now() - asked));
  if (!stream) return undefined;
  const [track] = stream.getVideoTracks();
  const ended = new Promise<void>((resolve) => track.addEventListener('ended', () => resolve()));
  // X11 sends a still window's pictures anyway, and a least rate would hide that one is minimised.
  if (!navigator.userAgent.includes('X11; Linux'))
    await track.applyConstraints(EVEN_WHILE_STILL).catch(() => undefined);
  const feed = await openFeed(track);
  // Unlike a minimised window, a tab is drawn for as long as it is shared.
  const canFreeze = track.getSettings().displaySurface !== 'browser';
  const stateOf = streamStates();
  let url = '';
  let firstPictures = 2;
  return {
    async find(tiling) {
      // Digspot's own board gets its dot only now, and the first pictures may show it without.
      while (firstPictures-- > 0) await feed.next();
      return feed.use((whole) => find(searchFor(whole, tiling), {}));
    },
    async cut(tiling, alignment) {
      const part = boxOnScreen(alignment, { x: 0, y: 0, ...feed.size() }, cutRegion(tiling).region);
      return feed.use((picture) => cutOutBoard(picture, tiling, alignment), part);
    },
    async next() {
      const stamp = await feed.next();
      return stateOf(feed.size(), canFreeze ? stamp : performance.now());
    },
    async snapshot() {
      const { width, height } = feed.size();
      const { canvas } = feed.use(({ image }) =>
        drawPart(image, { x: 0, y: 0, width, height }, width, height),
      );
      URL.revokeObjectURL(url);
      url = URL.createObjectURL(await canvas.convertToBlob({ type: 'image/jpeg' }));
      return { url, width, height };
    },
    place: () => `window ${(feed.size().width / feed.size().height).toFixed(2)}`,
    ended,
    close() {
      track.stop();
      feed.close();
      URL.revokeObjectURL(url);
    },
  };
}

/**
 * Closing the picker is a NotAllowedError too. The system's and a page's refusals say so in their message, and an
 * administrator's comes before any picker could have been closed.
 */
function refusal(error: unknown, waited: number): undefined {
  const isDenied = error instanceof DOMException && error.name === 'NotAllowedError';
  if (isDenied && waited > QUICKEST_CANCEL_MS && !/system|policy/i.test(error.message)) return undefined;
  throw new DigspotError('sharing-refused', `The window cannot be shared: ${error}`);
}
