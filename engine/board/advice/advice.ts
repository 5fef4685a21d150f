export interface Advice {
  /** A covered tile. Null when the floor is finished or contradictory. */
  cell: number | null;
  /** Still to spend. 0 when `cell` is null. */
  expectedShovels: number;
  /** Per tile, the expected shovels if it is broken next. Null if it is dug or was not weighed. */
  costs: (number | null)[];
  /** True only when proven. */
  optimal: boolean;
  /** With a limit: the chance that following the advice finishes within it. 0 and 1 only when certain. */
  finishChance?: number;
}

/** Costs this close are the same but for rounding. */
export const SAME_COST = 1e-9;

/** Advises the cheapest tile. Among equals, the first of the `preferred` tiles wins, or else the lowest. */
export function adviceFrom(costs: (number | null)[], optimal: boolean, preferred: number[] = []): Advice {
  const least = Math.min(...costs.map((cost) => cost ?? Infinity));
  const cell = [...preferred, ...costs.keys()].find((tile) => (costs[tile] ?? NaN) <= least + SAME_COST);
  if (cell === undefined) return { cell: null, expectedShovels: 0, costs, optimal };
  return { cell, expectedShovels: costs[cell] ?? least, costs, optimal };
}
