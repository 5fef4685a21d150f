// Samples layouts where counting them would take too long.
//
// Idea: importance sampling. A proposal builds a layout step by step and knows the chance that it did so;
// weighing each layout by 1 over that chance makes all layouts count alike. Short trials choose the proposal.
// Where the weights are too uneven even so, populations take over.
// Invariant: trials are thrown away, so the choice cannot bias the sample that follows.
// Cost: the budget, counted in words of the free set.
import type { Random } from '../../../shared/random.ts';
import type { SampleBudget } from '../budgets.ts';
import type { Layout, Model } from '../model.ts';
import type { Tally } from '../tally.ts';
import { Estimate, worthFor } from './estimate.ts';
import { PartialLayout } from './partial-layout.ts';
import { type LayoutDraw, scattering, tileByTile } from './proposals.ts';
import { drawCrowded, sampleCrowded } from './sample-crowded.ts';

/** Sampling stops here, whatever is left of the budget. */
const GOOD_MARGIN = 0.0049;
/** Past the usual budget, sampling goes on only until it is this close. */
const FAIR_MARGIN = 0.02;
/** A sample that is still this far off after the usual budget has populations for a rival. */
const POOR_MARGIN = 0.03;
/** A sample worth fewer layouts than this cannot tell its own margin. */
const LEAST_WORTH = 100;
/** The part of the budget that one trial may take. */
const TRIAL_SHARE = 0.06;
/** A trial that is worth this much is good enough to look no further. */
const AMPLE_TRIAL = 300;
/** Layouts are drawn from a pool that is worth this many times their number, budget allowing. */
const POOL_FACTOR = 4;

/** Undefined if too few layouts turn up within the budget. */
export function sampleLayouts(model: Model, random: Random, budget: SampleBudget): Tally | undefined {
  const partial = new PartialLayout(model);
  const propose = bestProposal(model, partial, random, budget);
  const estimate = new Estimate(model);
  extend(estimate, partial, propose, budget.usual, worthFor(GOOD_MARGIN));
  const crowded =
    estimate.worth < worthFor(POOR_MARGIN) ? sampleCrowded(model, random, budget.crowded) : undefined;
  const worthInReach = (estimate.worth * budget.most) / budget.usual;
  if (crowded && worthFor(crowded.margin) > worthInReach) return crowded;
  extend(estimate, partial, propose, budget.most - budget.usual, worthFor(FAIR_MARGIN));
  return estimate.worth < LEAST_WORTH ? crowded : estimate.tally();
}

/** Draws by weight from a larger pool of proposed layouts. Undefined if none turns up within the budget. */
export function resampleLayouts(
  model: Model,
  count: number,
  random: Random,
  budget: SampleBudget,
): Layout[] | undefined {
  const partial = new PartialLayout(model);
  const propose = bestProposal(model, partial, random, budget);
  const pool: { placed: number[]; weightSoFar: number }[] = [];
  let total = 0;
  const proposeAndKeep: LayoutDraw = () => {
    const weight = propose();
    total += weight;
    if (weight > 0) pool.push({ placed: [...partial.placed], weightSoFar: total });
    return weight;
  };
  const estimate = new Estimate(model);
  extend(estimate, partial, proposeAndKeep, budget.most, Math.max(AMPLE_TRIAL, POOL_FACTOR * count));
  const crowded =
    estimate.worth < LEAST_WORTH ? drawCrowded(model, count, random, budget.crowded) : undefined;
  if (crowded || pool.length === 0) return crowded;
  return Array.from({ length: count }, () => {
    const ticket = random() * total;
    let [low, high] = [0, pool.length - 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (pool[middle].weightSoFar > ticket) high = middle;
      else low = middle + 1;
    }
    return pool[low].placed.map((index) => model.candidates[index]);
  });
}

function bestProposal(
  model: Model,
  partial: PartialLayout,
  random: Random,
  budget: SampleBudget,
): LayoutDraw {
  const worthOf = (proposal: LayoutDraw): number => {
    const trial = new Estimate(model);
    extend(trial, partial, proposal, budget.most * TRIAL_SHARE, AMPLE_TRIAL);
    return trial.worth;
  };
  const scatter = scattering(model, partial, random);
  const scatterWorth = worthOf(scatter);
  if (scatterWorth >= AMPLE_TRIAL) return scatter;
  const byTile = tileByTile(model, partial, random);
  return worthOf(byTile) > scatterWorth ? byTile : scatter;
}

/** Adds proposed layouts until the work is spent or the estimate is worth enough. */
function extend(
  estimate: Estimate,
  partial: PartialLayout,
  propose: LayoutDraw,
  work: number,
  worthWanted: number,
): void {
  const end = partial.work + work;
  while (partial.work < end && estimate.worth < worthWanted) {
    partial.restart();
    estimate.add(partial, propose());
  }
}
