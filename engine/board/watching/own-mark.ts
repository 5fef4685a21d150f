// A shared window may show Digspot's own board, which has the very shape that is looked for.
// So that board carries a dot of two colours off its top left corner, and a board with such a dot is passed over.
import { boundsOf, type Point } from '../position/geometry.ts';
import type { Tiling } from '../reading/tiling.ts';

/** The radius is in CSS pixels. The left and the right half each have a red, a green and a blue. */
export const OWN_MARK = {
  radius: 6,
  halves: [
    [15, 160, 150],
    [245, 180, 45],
  ],
};

/** In board units: between the axes of a square board, or in the corner that hexes leave free. */
export function ownMarkAt({ look, cells }: Tiling): Point {
  const { x, y } = boundsOf(look, cells);
  const inset = look === 'square' ? -0.24 : 0.08;
  return { x: x + inset, y: y + inset };
}
