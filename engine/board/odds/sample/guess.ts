// Guesses how likely each candidate is, to steer the sampler. A poor guess widens the margin but adds no bias.
//
// Idea: on average each tile is covered once or is empty, a required tile is never empty, and each kind has its
// count. Scaling the chances to meet one of these sums after another settles on the most even chances that
// meet them all (iterative proportional fitting).
// Invariant: nothing that is possible gets a chance of 0.
// Cost: a bounded number of passes over the candidates' tiles.
import { candidatesByKind, candidatesByTile, type Model } from '../model.ts';

const MOST_PASSES = 120;
/** Over all passes, in tiles of candidates. Only boards with very many placements get fewer passes. */
const MOST_WORK = 6e6;
const LEAST_CHANCE = 1e-4;

export interface Guess {
  /** Per candidate, the chance that it is used. */
  readonly used: Float64Array;
  /** Per tile, the chance that it is empty. */
  readonly empty: Float64Array;
}

export function guessChances(model: Model): Guess {
  const { candidates, counts, required } = model;
  const through = candidatesByTile(model);
  const used = new Float64Array(candidates.length).fill(LEAST_CHANCE);
  const empty = Float64Array.from(through, (_, tile) => (required.has(tile) ? 0 : 1));
  const totalOf = (group: readonly number[]): number => group.reduce((sum, index) => sum + used[index], 0);
  const scale = (group: readonly number[], factor: number): void => {
    for (const index of group) used[index] = Math.max(LEAST_CHANCE, used[index] * factor);
  };
  const byKind = candidatesByKind(model);
  const passes = Math.min(MOST_PASSES, MOST_WORK / through.reduce((sum, group) => sum + group.length, 0));
  for (let pass = 0; pass < passes; pass++) {
    for (const [kind, group] of byKind.entries()) scale(group, counts[kind] / totalOf(group));
    for (const [tile, group] of through.entries()) {
      const total = empty[tile] + totalOf(group);
      scale(group, 1 / total);
      if (!required.has(tile)) empty[tile] = Math.max(LEAST_CHANCE, empty[tile] / total);
    }
  }
  return { used, empty };
}
