// Proposes layouts for boards with room to spare.
//
// Idea: first cover each required tile with one of the treasures that can still reach it, then drop the
// others, largest first, uniformly on the placements still free. Nothing is ever rejected for overlapping.
// Invariant: the weight is 1 over the chance of the layout, summed over the orders of equal copies.
// Cost: one pass over the free set for each treasure.
import { type Random, randomBelow } from '../../shared/random.ts';
import { areaOf, candidatesByTile, type Model } from '../model.ts';
import type { Draft, Proposal } from './draft.ts';
import { Lottery } from './lottery.ts';

export function scatter(model: Model, random: Random): Proposal {
  const coverFinds = findCoverer(model, random);
  const largestFirst = [...model.sizes.keys()].sort((one, other) => model.sizes[other] - model.sizes[one]);
  return (draft) => {
    let weight = coverFinds(draft);
    if (weight === 0) return 0;
    for (const kind of largestFirst) {
      while (draft.left[kind] > 0) {
        const choices = draft.free.count(kind);
        if (choices === 0) return 0;
        weight *= choices / draft.left[kind];
        draft.place(draft.free.select(kind, randomBelow(random, choices)));
      }
    }
    return weight;
  };
}

function findCoverer(model: Model, random: Random): (draft: Draft) => number {
  const through = candidatesByTile(model);
  const hardestFirst = [...model.required].sort((one, other) => through[one].length - through[other].length);
  const appeal = appeals(model, through);
  const lottery = new Lottery(model.candidates.length);
  return (draft) => {
    let weight = 1;
    for (const tile of hardestFirst) {
      if (draft.covers(tile)) continue;
      lottery.clear();
      for (const candidate of through[tile]) {
        if (draft.free.has(candidate)) {
          lottery.enter(candidate, draft.left[model.candidates[candidate].kind] * appeal[candidate]);
        }
      }
      draft.spend(2 * through[tile].length);
      if (lottery.isEmpty) return 0;
      draft.place(lottery.draw(random));
      weight *= lottery.oddsAgainstWinner;
    }
    return weight;
  };
}

/**
 * Per candidate, a guess at how many layouts use it, up to a common factor: rare kinds weigh more, and each
 * required tile that it covers spares the others a coincidence. A poor guess widens the margin but adds no bias.
 */
function appeals(model: Model, through: readonly number[][]): number[] {
  const inPlay = through.filter((candidates) => candidates.length > 0).length;
  const spare = Math.max(1, areaOf(model) - model.required.size);
  const density = Math.min(1, spare / Math.max(1, inPlay - model.required.size));
  const choices = model.counts.map(
    (_, kind) => model.candidates.filter((other) => other.kind === kind).length,
  );
  return model.candidates.map(
    ({ kind, tiles }) => density ** -tiles.filter((tile) => model.required.has(tile)).length / choices[kind],
  );
}
