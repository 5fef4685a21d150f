// Samples layouts where counting them would take too long.
//
// Idea: importance sampling. A proposal builds a layout step by step and knows the chance that it did so;
// weighing each layout by 1 over that chance makes all layouts count alike. Short trials choose the proposal.
// Invariant: trials are thrown away, so the choice cannot bias the sample that follows.
// Cost: the budget, counted in words of the free set.
import type { Random } from '../../../shared/random.ts';
import type { SampleBudget } from '../budgets.ts';
import type { Layout, Model } from '../model.ts';
import type { Tally } from '../tally.ts';
import { Estimate, worthFor } from './estimate.ts';
import { Draft } from './partial-layout.ts';
import { type Proposal, paving, scattering } from './proposals.ts';

/** Sampling stops here, whatever is left of the budget. */
const GOOD_MARGIN = 0.0049;
/** Past the usual budget, sampling goes on only until it is this close. */
const FAIR_MARGIN = 0.02;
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
  const draft = new Draft(model);
  const propose = bestProposal(model, draft, random, budget);
  const estimate = new Estimate(model);
  extend(estimate, draft, propose, budget.usual, worthFor(GOOD_MARGIN));
  extend(estimate, draft, propose, budget.most - budget.usual, worthFor(FAIR_MARGIN));
  return estimate.worth < LEAST_WORTH ? undefined : estimate.tally();
}

/** Draws by weight from a larger pool of proposed layouts. Undefined if none turns up within the budget. */
export function resampleLayouts(
  model: Model,
  count: number,
  random: Random,
  budget: SampleBudget,
): Layout[] | undefined {
  const draft = new Draft(model);
  const propose = bestProposal(model, draft, random, budget);
  const pool: { placed: number[]; weightSoFar: number }[] = [];
  let total = 0;
  const proposeAndKeep: Proposal = () => {
    const weight = propose();
    total += weight;
    if (weight > 0) pool.push({ placed: [...draft.placed], weightSoFar: total });
    return weight;
  };
  extend(new Estimate(model), draft, proposeAndKeep, budget.most, Math.max(AMPLE_TRIAL, POOL_FACTOR * count));
  if (pool.length === 0) return undefined;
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

function bestProposal(model: Model, draft: Draft, random: Random, budget: SampleBudget): Proposal {
  const worthOf = (proposal: Proposal): number => {
    const trial = new Estimate(model);
    extend(trial, draft, proposal, budget.most * TRIAL_SHARE, AMPLE_TRIAL);
    return trial.worth;
  };
  const scatter = scattering(model, draft, random);
  const scatterWorth = worthOf(scatter);
  if (scatterWorth >= AMPLE_TRIAL) return scatter;
  const pave = paving(model, draft, random);
  return worthOf(pave) > scatterWorth ? pave : scatter;
}

/** Adds proposed layouts until the work is spent or the estimate is worth enough. */
function extend(
  estimate: Estimate,
  draft: Draft,
  propose: Proposal,
  work: number,
  worthWanted: number,
): void {
  const end = draft.work + work;
  while (draft.work < end && estimate.worth < worthWanted) {
    draft.restart();
    estimate.add(draft, propose());
  }
}
