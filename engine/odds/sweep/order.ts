// Chooses the order in which a sweep visits the tiles.
//
// Idea: a sweep's states multiply with the placements that straddle its cut, so try each straight
// direction and keep the one whose cuts are straddled least. Any order gives the same counts.
// Cost: one pass over the candidates for each direction.
import type { Cell, Grid } from '../../board/position.ts';
import { candidatesByTile, type Model } from '../model.ts';

/** Tiles are sorted by their product with `across`, and within one line by their product with `along`. */
type Direction = [across: Cell, along: Cell];

// biome-ignore format: one direction a line
const DIRECTIONS: Record<Grid, Direction[]> = {
  square: [
    [[1, 0], [0, 1]],
    [[0, 1], [1, 0]],
  ],
  hex: [
    [[1, 0], [0, 1]],
    [[0, 1], [1, 0]],
    [[1, 1], [1, 0]],
  ],
};

/** How steeply the work grows with the placements across a cut. Only the ranking matters. */
const GROWTH = 4;

/** The tiles that can or must hold treasure, in the cheapest order found. */
export function sweepOrder(model: Model): number[] {
  const inPlay = candidatesByTile(model).flatMap((through, tile) =>
    through.length > 0 || model.required.has(tile) ? [tile] : [],
  );
  const orders = DIRECTIONS[model.grid].map(([across, along]) => {
    const gap = (one: number, other: number, [a, b]: Cell): number =>
      a * (model.cells[one][0] - model.cells[other][0]) + b * (model.cells[one][1] - model.cells[other][1]);
    return inPlay.toSorted((one, other) => gap(one, other, across) || gap(one, other, along));
  });
  const costs = orders.map((order) => estimateCost(model, order));
  return orders[costs.indexOf(Math.min(...costs))];
}

/** Per tile, its place in `order`, or -1 if it has none. */
export function ranksOf(model: Model, order: readonly number[]): Int32Array {
  const ranks = new Int32Array(model.cells.length).fill(-1);
  for (const [rank, tile] of order.entries()) ranks[tile] = rank;
  return ranks;
}

function estimateCost(model: Model, order: readonly number[]): number {
  const ranks = ranksOf(model, order);
  const changes = new Int32Array(order.length);
  for (const { tiles } of model.candidates) {
    const places = tiles.map((tile) => ranks[tile]);
    changes[Math.min(...places)]++;
    changes[Math.max(...places)]--;
  }
  let straddling = 0;
  return changes.reduce((cost, change) => {
    straddling += change;
    return cost + straddling ** GROWTH;
  }, 0);
}
