// Chooses the order in which a sweep visits the tiles.
//
// Idea: a sweep's states multiply with the placements that straddle its cut, so try each straight direction and
// keep the one whose cuts are straddled least. Long treasures straddle one direction's cuts or the other's. Of
// five ships, at most two stand upright or at most two lie flat, so two sweeps can share the layouts, each in the
// direction that its ships straddle least.
// Invariant: any order gives the same counts, and each layout belongs to exactly one of the routes.
// Cost: a few passes over the candidates for each direction.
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

/** Two sweeps, each with more states a frontier, must look this many times cheaper than one. */
const SHARING_COST = 8;

/** One sweep's order of the tiles that can or must hold treasure, and its share of the layouts. */
export interface Route {
  readonly order: readonly number[];
  /** Per candidate, whether it is one of those of which the route's layouts have at most `quota`. */
  readonly isRationed: readonly boolean[];
  readonly quota: number;
}

/** The cheapest route found that has every layout. */
export function wholeRoute(model: Model): Route {
  return routesByCost(model)[0];
}

/** The cheapest routes found that share the layouts among them. */
export function sharedRoutes(model: Model): Route[] {
  const [best, second] = routesByCost(model);
  const [inBest, inSecond] = [best, second].map(({ order }) => ranksOf(model, order));
  const isLonger = model.candidates.map(({ tiles }) => spanOf(tiles, inBest) > spanOf(tiles, inSecond));
  const treasures = treasuresOf(model);
  const quota = Math.floor(treasures / 2);
  const pair = [
    { ...best, isRationed: isLonger, quota },
    { ...second, isRationed: isLonger.map((is) => !is), quota: treasures - quota - 1 },
  ];
  const isCheaper = SHARING_COST * (costOf(model, pair[0]) + costOf(model, pair[1])) < costOf(model, best);
  return isCheaper ? pair : [best];
}

function routesByCost(model: Model): Route[] {
  const inPlay = candidatesByTile(model).flatMap((through, tile) =>
    through.length > 0 || model.required.has(tile) ? [tile] : [],
  );
  return DIRECTIONS[model.grid]
    .map(([across, along]) => {
      const gap = (one: number, other: number, [a, b]: Cell): number =>
        a * (model.cells[one][0] - model.cells[other][0]) + b * (model.cells[one][1] - model.cells[other][1]);
      const order = inPlay.toSorted((one, other) => gap(one, other, across) || gap(one, other, along));
      const route = { order, isRationed: [], quota: 0 };
      return { route, cost: costOf(model, route) };
    })
    .sort((one, other) => one.cost - other.cost)
    .map(({ route }) => route);
}

function costOf(model: Model, route: Route): number {
  return forecastWork(model, route).at(-1) ?? 0;
}

function treasuresOf({ counts }: Model): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

/** Per tile, its place in `order`, or -1 if it has none. */
export function ranksOf(model: Model, order: readonly number[]): Int32Array {
  const ranks = new Int32Array(model.cells.length).fill(-1);
  for (const [rank, tile] of order.entries()) ranks[tile] = rank;
  return ranks;
}

/** Per tile of the route, a guess at the work done up to and including it, in no particular unit. */
export function forecastWork(model: Model, { order, isRationed, quota }: Route): number[] {
  const ranks = ranksOf(model, order);
  const changes = order.map(() => ({ free: 0, rationed: 0 }));
  for (const [index, { tiles }] of model.candidates.entries()) {
    const first = firstRank(tiles, ranks);
    const group = isRationed[index] ? 'rationed' : 'free';
    changes[first][group]++;
    changes[first + spanOf(tiles, ranks)][group]--;
  }
  const growth = Math.max(1, Math.min(STEEPEST_GROWTH, treasuresOf(model) - 1));
  const anyGrowth = Math.min(growth, quota);
  let [free, rationed, work] = [0, 0, 0];
  return changes.map((change) => {
    free += change.free;
    rationed += change.rationed;
    work += (1 + free + rationed) ** anyGrowth * (1 + free) ** (growth - anyGrowth);
    return work;
  });
}

/** How far the sweep goes from the first of these tiles to the last. */
function spanOf(tiles: readonly number[], ranks: Int32Array): number {
  return tiles.reduce((last, tile) => Math.max(last, ranks[tile]), 0) - firstRank(tiles, ranks);
}

/** Where the sweep first meets one of these tiles. */
export function firstRank(tiles: readonly number[], ranks: Int32Array): number {
  return tiles.reduce((first, tile) => Math.min(first, ranks[tile]), ranks.length);
}
