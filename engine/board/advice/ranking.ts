// Ranks tiles without looking ahead, by the treasure expected per shovel, the fragile chain included.
//
// Idea: where one tile gives a whole treasure away, large treasures turn up on the way to small ones, so a
// small one is worth more. The two exponents below did best in simulated games; nothing proven rests on them.
// Cost: one pass over the placements.
import type { Candidate } from '../odds/model.ts';
import type { Analysis } from './analysis.ts';

/** With more layouts than this, favouring small treasures gains nothing. */
const LATE_LAYOUTS = 100_000;

export interface Ranked {
  readonly tile: number;
  /** Roughly the shovels that it costs over the first tile. */
  readonly extra: number;
}

/** What opening one tile of a kind of treasure is worth. */
export function worthOf({ position, tally }: Analysis, kind: number): number {
  const { wanted, shape } = position.treasures[kind];
  if (!wanted) return 0;
  return position.reveal === 'hit' || tally.layouts > LATE_LAYOUTS ? 1 : 1 / shape.length ** 3;
}

/** `wasteChance` is the chance that the hits go into anything but a solid tile of a wanted treasure. */
export function promiseOf(gain: number, hits: number, wasteChance: number): number {
  return gain / (hits * Math.sqrt(wasteChance));
}

/** Every covered tile, the most promising first. */
export function rankTiles(analysis: Analysis): Ranked[] {
  const { position, chains, chance, fragile, sure } = analysis;
  const { hits } = position;
  const gains = gainByTile(analysis);
  const promiseAt = (tile: number): number => {
    const gain = chains[tile].reduce((sum, each) => sum + gains[each], 0);
    return promiseOf(gain, hits[tile], fragile.has(tile) ? 1 : Math.max(Number.EPSILON, 1 - chance[tile]));
  };
  const unsure = [...hits.keys()].filter((tile) => hits[tile] > 0 && !sure.includes(tile));
  const most = Math.max(Number.MIN_VALUE, ...unsure.map(promiseAt));
  return [
    ...sure.map((tile) => ({ tile, extra: 0 })),
    ...unsure
      .map((tile) => ({ tile, extra: hits[tile] * (1 - promiseAt(tile) / most) }))
      .sort((one, other) => one.extra - other.extra),
  ];
}

/** Summed over the layouts. */
function gainByTile(analysis: Analysis): number[] {
  const { position, forced, rest, tally } = analysis;
  const gains = position.hits.map(() => 0);
  const add = (placement: Candidate, layouts: number): void => {
    for (const tile of placement.tiles) gains[tile] += layouts * worthOf(analysis, placement.kind);
  };
  for (const placement of forced) add(placement, tally.layouts);
  for (const [index, placement] of rest.candidates.entries()) add(placement, tally.uses[index]);
  return gains;
}
