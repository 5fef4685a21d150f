// Proposes layouts for crowded boards, where scattered treasures leave no room for the last ones.
//
// Idea: go over the tiles in the sweep's order and, at each open one, start a treasure or spend one of the
// tiles that may stay empty. Treasures left and empty tiles left are dealt like one shuffled pack, so both
// run out together at the far end.
// Invariant: a layout has one sequence of choices, and the weight is 1 over that sequence's chance.
// Cost: one look at every candidate, at most.
import type { Random } from '../../shared/random.ts';
import { areaOf, type Model } from '../model.ts';
import { firstRank, ranksOf, sweepOrder } from '../sweep/order.ts';
import type { Proposal } from './draft.ts';
import { Lottery } from './lottery.ts';

const LEAVE_EMPTY = -1;

/** `snugness`, from 0 to 1, guesses the chance that a tile ahead is still open. It steers but adds no bias. */
export function pave(model: Model, random: Random, snugness: number): Proposal {
  const { candidates, sizes, required } = model;
  const order = sweepOrder(model);
  const ranks = ranksOf(model, order);
  const starting = order.map((): number[] => []);
  const choices = sizes.map(() => 0);
  for (const [index, { kind, tiles }] of candidates.entries()) {
    starting[firstRank(tiles, ranks)].push(index);
    choices[kind]++;
  }
  const appeal = sizes.map((size, kind) => order.length / choices[kind] / snugness ** Math.sqrt(size - 1));
  const slack = order.length - areaOf(model);
  const lottery = new Lottery(candidates.length + 1);
  return (draft) => {
    let weight = 1;
    let empties = slack;
    for (let rank = 0; rank < order.length; rank++) {
      if (draft.covers(order[rank])) continue;
      lottery.clear();
      if (!required.has(order[rank])) lottery.enter(LEAVE_EMPTY, empties);
      for (const candidate of starting[rank]) {
        const { kind } = candidates[candidate];
        if (draft.free.has(candidate)) lottery.enter(candidate, draft.left[kind] * appeal[kind]);
      }
      draft.spend(20 + 2 * starting[rank].length);
      if (lottery.isEmpty) return 0;
      const choice = lottery.draw(random);
      weight *= lottery.oddsAgainstWinner;
      if (choice === LEAVE_EMPTY) empties--;
      else draft.place(choice);
    }
    return draft.isComplete ? weight : 0;
  };
}
