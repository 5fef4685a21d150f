// Where the overlay's card may lie without hiding the game's board, and what it hides where it cannot.
import { least } from '../../shared/statistics.ts';
import type { Box } from '../position/geometry.ts';
import { type Alignment, boxOnScreen } from '../reading/alignment.ts';
import { READ_SHARE } from '../reading/cut-board.ts';
import { centresOf, type Tiling } from '../reading/tiling.ts';
import { type Size, sharedArea } from './boxes.ts';

/**
 * The part of the viewport to the right of the board, or else to its left, above it or below it, that holds a
 * card of at least `card`. Undefined if none does.
 */
export function roomBeside(board: Box, { width, height }: Size, card: Size): Box | undefined {
  const [right, bottom] = [Math.max(0, board.x + board.width), Math.max(0, board.y + board.height)];
  const sides = [
    { x: right, y: 0, width: width - right, height },
    { x: 0, y: 0, width: Math.min(width, board.x), height },
  ];
  const strips = [
    { x: 0, y: 0, width, height: Math.min(height, board.y) },
    { x: 0, y: bottom, width, height: height - bottom },
  ];
  const fits = (room: Box): boolean => room.width >= card.width && room.height >= card.height;
  return sides.find(fits) ?? least(strips.filter(fits), (room) => -room.height);
}

/** The tiles whose read part any of the `boxes` touches. They are in the units of `picture`. */
export function tilesUnder(
  boxes: readonly Box[],
  tiling: Tiling,
  alignment: Alignment,
  picture: Box,
): number[] {
  return centresOf(tiling).flatMap(({ x, y }, tile) => {
    const read = { x: x - READ_SHARE / 2, y: y - READ_SHARE / 2, width: READ_SHARE, height: READ_SHARE };
    return boxes.some((box) => sharedArea(box, boxOnScreen(alignment, picture, read)) > 0) ? [tile] : [];
  });
}
