import { centreOf, type Point, type TileLook } from '../position/geometry.ts';
import type { Cell } from '../position/position.ts';

/** A board as it appears on screen. */
export interface Tiling {
  readonly look: TileLook;
  readonly cells: readonly Cell[];
}

/** Each tile's centre, in board units. */
export function centresOf({ look, cells }: Tiling): Point[] {
  return cells.map((cell) => centreOf(look, cell));
}
