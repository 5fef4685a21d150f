import { type Box, boundsOf, type Point } from '../position/geometry.ts';
import { centresOf, type Tiling } from './tiling.ts';

/** Enough to show a crack, and little enough to send to a worker several times a second. */
export const TILE_PIXELS = 32;

/** The share of a tile's width that is read. What lies further out is seam, where the overlay may draw. */
export const READ_SHARE = 0.84;

/** Room around the board, in pixels, in which to look for a tile that is not quite lined up. */
const MARGIN = 8;

/** The board cut out of a picture and scaled to `TILE_PIXELS` a tile. */
export interface CutBoard {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue, row by row. */
  readonly rgb: Uint8Array;
}

/** The size of a cut board, and the `region` that it shows in board units. */
export function cutRegion({ look, cells }: Tiling): { width: number; height: number; region: Box } {
  const bounds = boundsOf(look, cells);
  const width = Math.ceil(bounds.width * TILE_PIXELS) + 2 * MARGIN;
  const height = Math.ceil(bounds.height * TILE_PIXELS) + 2 * MARGIN;
  const region = {
    x: bounds.x - MARGIN / TILE_PIXELS,
    y: bounds.y - MARGIN / TILE_PIXELS,
    width: width / TILE_PIXELS,
    height: height / TILE_PIXELS,
  };
  return { width, height, region };
}

/** The pixel of a cut board at each tile's centre. */
export function centrePixels(tiling: Tiling): Point[] {
  const { region } = cutRegion(tiling);
  return centresOf(tiling).map(({ x, y }) => ({
    x: Math.floor((x - region.x) * TILE_PIXELS),
    y: Math.floor((y - region.y) * TILE_PIXELS),
  }));
}

export function isSameCut({ rgb: one }: CutBoard, { rgb: other }: CutBoard): boolean {
  if (one === other) return true;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return one.length === other.length;
}

/** The least range of a colour, out of 255, in a picture that shows anything. */
const LEAST_RANGE = 12;

/** A protected stream, and a video that has not started, give one flat colour. */
export function isBlank({ rgb }: CutBoard, range = LEAST_RANGE): boolean {
  return rgb.every((value, at) => Math.abs(value - rgb[at % 3]) < range);
}
