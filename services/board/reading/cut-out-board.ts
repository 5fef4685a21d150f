import type { Box } from '../../../engine/board/position/geometry.ts';
import { type Alignment, boxOnScreen } from '../../../engine/board/reading/alignment.ts';
import { type CutBoard, cutRegion } from '../../../engine/board/reading/cut-board.ts';
import type { Tiling } from '../../../engine/board/reading/tiling.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';

export interface SourceImage {
  readonly image: CanvasImageSource;
  /** The image's size in its own pixels. */
  readonly width: number;
  readonly height: number;
  /** The part of the image that the alignment refers to, if not all of it. */
  readonly box?: Box;
}

/** How far the board may reach past the picture's edge, in tiles, counting the frame's margin. */
const MOST_OVERHANG = 0.45;

/** Cuts the board out of a picture. Throws a SecurityError if the picture is another origin's. */
export function cutOutBoard(
  { image, box, ...size }: SourceImage,
  tiling: Tiling,
  alignment: Alignment,
): CutBoard {
  const { width, height, region } = cutRegion(tiling);
  const rgb = new Uint8Array(3 * width * height);
  // A video has no size until it plays.
  if (size.width === 0 || size.height === 0) return { width, height, rgb };
  const from = boxOnScreen(alignment, box ?? { x: 0, y: 0, ...size }, region);
  const across = Math.max(-from.x, from.x + from.width - size.width) / (from.width / region.width);
  const down = Math.max(-from.y, from.y + from.height - size.height) / (from.height / region.height);
  if (!(Math.max(across, down) <= MOST_OVERHANG)) {
    throw new DigspotError('board-out-of-view', 'Part of the board lies outside the picture');
  }

  const rgba = drawPart(image, from, width, height).getImageData(0, 0, width, height).data;
  for (let pixel = 0; pixel < width * height; pixel++) {
    rgb[3 * pixel] = rgba[4 * pixel];
    rgb[3 * pixel + 1] = rgba[4 * pixel + 1];
    rgb[3 * pixel + 2] = rgba[4 * pixel + 2];
  }
  return { width, height, rgb };
}

/** A new canvas each time, since one that has drawn another origin's picture can never be read again. */
export function drawPart(
  image: CanvasImageSource,
  from: Box,
  width: number,
  height: number,
): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    alpha: false,
    willReadFrequently: true,
  });
  if (!context) throw new Error('The browser gave no 2D canvas');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, from.x, from.y, from.width, from.height, 0, 0, width, height);
  return context;
}
