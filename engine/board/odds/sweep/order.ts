// Chooses the order in which a sweep visits the tiles.
//
// Idea: a sweep's states multiply with the placements that straddle its cut, so try each straight
// direction and keep the one whose cuts are straddled least. Any order gives the same counts.
// Cost: one pass over the candidates for each direction.
import type { Cell, Grid } from '../../position/position.ts';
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

/** Work grows with the placements across a cut to the power of the treasures that cross it at once. */
const STEEPEST_GROWTH = 4;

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
  const costs = orders.map((order) => forecastWork(model, order).at(-1) ?? 0);
  return orders[costs.indexOf(Math.min(...costs))];
}

/** Per tile, its place in `order`, or -1 if it has none. */
export function ranksOf(model: Model, order: readonly number[]): Int32Array {
  const ranks = new Int32Array(model.cells.length).fill(-1);
  for (const [rank, tile] of order.entries()) ranks[tile] = rank;
  return ranks;
}

/** Per tile of `order`, a guess at the work done up to and including it, in no particular unit. */
export function forecastWork(model: Model, order: readonly number[]): number[] {
  const ranks = ranksOf(model, order);
  const changes = new Int32Array(order.length);
  for (const { tiles } of model.candidates) {
    changes[firstRank(tiles, ranks)]++;
    changes[tiles.reduce((last, tile) => Math.max(last, ranks[tile]), 0)]--;
  }
  const treasures = model.counts.reduce((sum, count) => sum + count, 0);
  const growth = Math.max(1, Math.min(STEEPEST_GROWTH, treasures - 1));
  let straddling = 0;
  let work = 0;
  return Array.from(changes, (change) => {
    straddling += change;
    work += (1 + straddling) ** growth;
    return work;
  });
}

/** Where the sweep first meets one of these tiles. */
export function firstRank(tiles: readonly number[], ranks: Int32Array): number {
  return tiles.reduce((first, tile) => Math.min(first, ranks[tile]), ranks.length);
}
