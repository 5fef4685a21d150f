import type { OpenedPicture } from '../../../components/board/reading/game-picture.ts';
import { boxOnScreen } from '../../../engine/board/reading/alignment.ts';
import { framing } from '../../../engine/board/reading/frame.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';
import { cutFrame, drawPart } from './cut-frame.ts';
import { type FindBoards, searchFor } from './find-in.ts';
import { FRAME_GAP_MS, streamStates } from './pace.ts';
import { openFeed } from './window-feed.ts';

/** A larger picture reads no better, and costs in proportion. */
const OPTIONS = {
  video: {
    displaySurface: 'window',
    frameRate: { max: 1000 / FRAME_GAP_MS },
    width: { max: 1280 },
    height: { max: 800 },
  },
  selfBrowserSurface: 'exclude',
  monitorTypeSurfaces: 'exclude',
};

export const canShareWindow = navigator.mediaDevices?.getDisplayMedia !== undefined;

/** Gives undefined if the player picks nothing. */
export async function shareWindow(find: FindBoards): Promise<OpenedPicture | undefined> {
  const stream = await navigator.mediaDevices.getDisplayMedia(OPTIONS).catch(refusal);
  if (!stream) return undefined;
  const [track] = stream.getVideoTracks();
  const ended = new Promise<void>((resolve) => track.addEventListener('ended', () => resolve()));
  const feed = await openFeed(track);
  const stateOf = streamStates();
  let url = '';
  return {
    find: async (tiling) => feed.use((whole) => find(searchFor(whole, tiling), {})),
    async cut(tiling, alignment) {
      const part = boxOnScreen(alignment, { x: 0, y: 0, ...feed.size() }, framing(tiling).region);
      return feed.use((picture) => cutFrame(picture, tiling, alignment), part);
    },
    async next() {
      const stamp = await feed.next();
      return stateOf(feed.size(), stamp);
    },
    async still() {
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

/** Closing the picker is a NotAllowedError too. Only Chromium's message tells it from the system's refusal. */
function refusal(error: unknown): undefined {
  const isCancelled =
    error instanceof DOMException && error.name === 'NotAllowedError' && !/system/i.test(error.message);
  if (isCancelled) return undefined;
  throw new DigspotError('sharing-refused', `The window cannot be shared: ${error}`);
}
