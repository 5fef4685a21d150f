// A capture of the tab shows the overlay's own lines between the tiles.
import type { Point } from '../position/geometry.ts';
import { type CutBoard, centrePixels, isBlank, TILE_PIXELS } from '../reading/cut-board.ts';
import type { Tiling } from '../reading/tiling.ts';

/** In levels of 255: what scaling and compression do to a colour. */
const TOLERANCE = 32;
/** The rest may be sharp edges, the overlay's rings, and what moved between the two. */
const LEAST_ALIKE = 0.9;

/** Whether two cuts of a board, taken by different ways, show the same thing. */
export function isSameView({ rgb: one }: CutBoard, { rgb: other }: CutBoard): boolean {
  let alike = 0;
  for (let at = 0; at < one.length; at++) if (Math.abs(one[at] - other[at]) <= TOLERANCE) alike++;
  return alike >= LEAST_ALIKE * one.length;
}

/** In tiles from a centre: squares that lie well inside a tile of any shape, and that take in its seams. */
const [INSIDE, WITH_SEAMS] = [0.25, 0.56];
/** In levels of 255. A protected picture is perfectly flat. */
const FAINTEST_SEAM = 2;

/**
 * Whether a capture is blank but for the overlay. A game of plain tiles has nothing inside them either, but it has
 * a seam around each, where the overlay draws around only a few.
 */
export function showsOnlyOverlay(cutBoard: CutBoard, tiling: Tiling, obscured: readonly number[]): boolean {
  const centres = centrePixels(tiling).filter((_, tile) => !obscured.includes(tile));
  const isFlat = (reach: number, range?: number) => (centre: Point) =>
    isBlank(squareOf(cutBoard, centre, reach), range);
  return centres.every(isFlat(INSIDE)) && centres.some(isFlat(WITH_SEAMS, FAINTEST_SEAM));
}

function squareOf(cutBoard: CutBoard, { x, y }: Point, reach: number): CutBoard {
  const half = Math.round(reach * TILE_PIXELS);
  const side = 2 * half;
  const rgb = new Uint8Array(3 * side * side);
  for (let row = 0; row < side; row++) {
    const start = 3 * ((y - half + row) * cutBoard.width + x - half);
    rgb.set(cutBoard.rgb.subarray(start, start + 3 * side), 3 * side * row);
  }
  return { width: side, height: side, rgb };
}
