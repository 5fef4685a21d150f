// The two ways to see a game in a page: by reading its video or canvas, or by capturing the tab.
import type { GamePicture } from '../../../components/board/reading/game-picture.ts';
import type { Box } from '../../../engine/board/position/geometry.ts';
import { isBlank } from '../../../engine/board/reading/frame.ts';
import { captureFrame, findInTab } from './capture.ts';
import { cutFrame, drawPart, type SourceImage } from './cut-frame.ts';
import { type FindBoards, searchFor } from './find-in.ts';
import { isKind } from './is-kind.ts';
import { FRAME_GAP_MS, pause, streamStates } from './pace.ts';

/** The side of the sample that tells whether an element shows anything. */
const TRIAL_PIXELS = 16;

/** What the tab shows in `box`, in client coordinates. The overlay is hidden meanwhile, so this cannot be watched. */
export function capturedPicture(
  box: () => Box,
  unobscured: <Result>(work: () => Promise<Result>) => Promise<Result>,
): GamePicture {
  return {
    find: (tiling) => unobscured(() => findInTab(tiling, box())),
    cut: (tiling, alignment) => unobscured(() => captureFrame(tiling, alignment, box())),
  };
}

/** Undefined for a still picture, for another origin's video, and while the element reads as blank, as WebGL does. */
export function watchedElement(element: Element, find: FindBoards): GamePicture | undefined {
  const first = pictureOf(element);
  if (!first || isKind(element, 'img') || !showsSomething(first)) return undefined;
  const now = (): SourceImage => pictureOf(element) ?? first;
  const stateOf = streamStates();
  return {
    find: async (tiling) => (now().width > 0 ? find(searchFor(now(), tiling), {}) : []),
    cut: async (tiling, alignment) => cutFrame(now(), tiling, alignment),
    async next() {
      await pause(FRAME_GAP_MS);
      return stateOf(now(), isKind(element, 'video') ? element.currentTime : performance.now());
    },
  };
}

function showsSomething({ image, ...size }: SourceImage): boolean {
  try {
    const context = drawPart(image, { ...size, x: 0, y: 0 }, TRIAL_PIXELS, TRIAL_PIXELS);
    const { width, height, data } = context.getImageData(0, 0, TRIAL_PIXELS, TRIAL_PIXELS);
    return !isBlank({ width, height, rgb: new Uint8Array(data.filter((_, at) => at % 4 < 3)) });
  } catch {
    // It is another origin's, or has no size.
    return false;
  }
}

export function pictureOf(image: Element | undefined): SourceImage | undefined {
  if (isKind(image, 'video')) return { image, width: image.videoWidth, height: image.videoHeight };
  if (isKind(image, 'canvas')) return { image, width: image.width, height: image.height };
  if (isKind(image, 'img')) return { image, width: image.naturalWidth, height: image.naturalHeight };
  return undefined;
}
