import { centreOf, cornersOf, type Point, type TileLook } from '../position/geometry.ts';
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

/** For each side of a tile, the step to the centre of the neighbour behind it, in board units. */
export function neighbourSteps(look: TileLook): Point[] {
  return cornersOf(look).map((from, corner, corners) => {
    const to = corners[(corner + 1) % corners.length];
    return { x: from.x + to.x, y: from.y + to.y };
  });
}

/** The steps from a cell to half of its neighbours; the others lie opposite. */
export function stepsOf(look: TileLook): Cell[] {
  const steps: Cell[] = [
    [1, 0],
    [0, 1],
    [1, -1],
  ];
  return look === 'square' ? steps.slice(0, 2) : steps;
}
