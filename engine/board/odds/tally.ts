import type { Split } from './forced.ts';

/** What a count or a sample found out about a model. */
export interface Tally {
  readonly layouts: number;
  /** Per candidate, how many of the layouts use it. */
  readonly uses: Float64Array;
  /** 0 for a count. */
  readonly margin: number;
}

export interface Odds {
  /** Estimated when sampled, rounded above 2^53. 0 is a proven contradiction, with all probabilities 0. */
  layouts: number;
  /** Per tile, every layout being equally likely. It is 0 or 1 only when that is certain, even if sampled. */
  probability: number[];
  /** By kind, then by tile. */
  byTreasure: number[][];
  /** False when sampled. */
  exact: boolean;
  /** Any one probability is within this of the truth at 95% confidence. 0 when exact. */
  margin: number;
}

/** A sample keeps this far from 0 and 1 unless the marks alone prove them. */
const DOUBT = 1e-9;
/** The relative error that sums of counts above 2^53 can gather. */
const ROUNDING = 1e-13;

/** The odds of each tile, from a tally of the split's open part. */
export function oddsOf({ forced, rest }: Split, { layouts, uses, margin }: Tally): Odds {
  const exact = margin === 0;
  const covering = rest.counts.map(() => rest.cells.map(() => 0));
  for (const [index, { kind, tiles }] of rest.candidates.entries()) {
    const used = exact ? uses[index] : Math.max(uses[index], DOUBT * DOUBT * layouts);
    for (const tile of tiles) covering[kind][tile] += used;
  }
  const chance = (count: number, isCertain: boolean): number => {
    if (count === 0) return 0;
    if (isCertain) return 1;
    const share = count / layouts;
    if (!exact) return Math.min(Math.max(share, DOUBT), 1 - DOUBT);
    return layouts > Number.MAX_SAFE_INTEGER && share > 1 - ROUNDING ? 1 : share;
  };
  const probability = rest.cells.map((_, tile) =>
    chance(
      covering.reduce((sum, counts) => sum + counts[tile], 0),
      rest.required.has(tile),
    ),
  );
  const isOnlyKind = (tile: number): boolean => covering.filter((counts) => counts[tile] > 0).length === 1;
  const byTreasure = covering.map((counts) =>
    counts.map((count, tile) => chance(count, rest.required.has(tile) && isOnlyKind(tile))),
  );
  for (const { kind, tiles } of layouts > 0 ? forced : []) {
    for (const tile of tiles) {
      probability[tile] = 1;
      byTreasure[kind][tile] = 1;
    }
  }
  return { layouts, probability, byTreasure, exact, margin };
}
