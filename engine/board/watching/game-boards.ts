import { type Alignment, toScreen } from '../reading/alignment.ts';
import type { Picture } from '../reading/board-picture.ts';
import { findAlignments } from '../reading/finding/find-boards.ts';
import { centresOf, type Tiling } from '../reading/tiling.ts';
import { OWN_MARK, ownMarkAt } from './own-mark.ts';

/** In tiles: a board may be found a row or column off, and must still be known for Digspot's. */
const MARK_REACH = 1.3;
/** In levels of 255: what a stream's compression does to a small dot. */
const COLOUR_TOLERANCE = 36;

/** A picture and the board to look for, as they can be sent to a worker. */
export interface BoardSearch {
  readonly tiling: Tiling;
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

/** The boards in a picture of the screen, without Digspot's own. */
export function findGameBoards({ tiling, width, height, rgba }: BoardSearch): Alignment[] {
  const picture = { width, height, data: new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length) };
  return findAlignments(picture, tiling).filter((alignment) => !hasOwnMark(picture, tiling, alignment));
}

function hasOwnMark({ width, height, data }: Picture, tiling: Tiling, alignment: Alignment): boolean {
  const place = toScreen(alignment, { x: 0, y: 0, width, height }, ownMarkAt(tiling));
  const tile = alignment.scaleX * width;
  const reach = MARK_REACH * tile;
  const [left, right] = OWN_MARK.halves;
  const has = (colour: number[], x: number, y: number): boolean =>
    colour.every(
      (level, channel) => Math.abs(data[4 * (y * width + x) + channel] - level) <= COLOUR_TOLERANCE,
    );
  // A pixel of the picture is from half a CSS pixel to two.
  const [halves, beyond] = [[1, 2, 4], 3 * OWN_MARK.radius];
  for (let y = Math.max(0, Math.round(place.y - reach)); y < Math.min(height, place.y + reach); y++) {
    for (let x = Math.max(0, Math.round(place.x - reach)); x < Math.min(width, place.x + reach); x++) {
      // An edge between a game's large areas of these colours is no dot.
      const isSmall = (): boolean => !has(left, x - beyond, y) && !has(right, x + beyond, y);
      if (halves.some((half) => has(left, x - half, y) && has(right, x + half, y)) && isSmall()) return true;
    }
  }
  return false;
}

/** In tiles: reading makes up for this much. */
const SAME_PLACE = 0.12;

export function isSamePlace(tiling: Tiling, one: Alignment, other: Alignment, within = SAME_PLACE): boolean {
  return centresOf(tiling).every(({ x, y }) => {
    const across = (other.x - one.x + x * (other.scaleX - one.scaleX)) / one.scaleX;
    const down = (other.y - one.y + y * (other.scaleY - one.scaleY)) / one.scaleY;
    return Math.hypot(across, down) <= within;
  });
}
