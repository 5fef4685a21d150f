import type { Game } from '../../../../engine/board/game/game.ts';
import { centreOf, lookOf, type Point } from '../../../../engine/board/position/geometry.ts';

const ARROWS: Readonly<Record<string, Point | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** How much worse a step aside is than a step ahead. */
const SIDE_COST = 1.5;
const NUDGE = 0.01;

/** The tile that an arrow key leads to, across gaps too. Undefined for any other key. */
export function tileByArrow({ grid, pointy, cells }: Game, from: number, key: string): number | undefined {
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const look = lookOf(grid, pointy);
  const start = centreOf(look, cells[from]);
  // Of two hexes equally near, alternate columns take alternate ones, so that a way across stays level.
  const lean = cells[from][0] % 2 === 0 ? NUDGE : -NUDGE;
  const costs = cells.map((cell) => {
    const { x, y } = centreOf(look, cell);
    const ahead = (x - start.x) * arrow.x + (y - start.y) * arrow.y;
    const aside = arrow.x === 0 ? x - start.x : y - start.y;
    return ahead > NUDGE ? ahead + SIDE_COST * Math.abs(aside + lean) : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? from : costs.indexOf(least);
}
