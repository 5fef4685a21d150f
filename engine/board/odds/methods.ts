import { DigspotError } from '../../shared/errors.ts';
import { createRandom } from '../../shared/random.ts';
import { SAMPLE_BUDGETS, SWEEP_BUDGETS } from './budgets.ts';
import type { Model } from './model.ts';
import { sampleLayouts } from './sample/sample.ts';
import { sweepBackward } from './sweep/backward.ts';
import { sweepForward } from './sweep/forward.ts';
import { sharedRoutes } from './sweep/order.ts';
import type { Tally } from './tally.ts';

/** How long the caller is ready to wait. */
export type Patience = keyof typeof SWEEP_BUDGETS;

/** Undefined if the count would take too long or too much memory. */
export function tryCounting(model: Model, patience: Patience, megabytes?: number): Tally | undefined {
  return countWithin(model, SWEEP_BUDGETS[patience], megabytes);
}

export function countWithin(model: Model, work: number, megabytes?: number): Tally | undefined {
  const routes = sharedRoutes(model);
  const uses = new Float64Array(model.candidates.length);
  let layouts = 0;
  for (const route of routes) {
    const graph = sweepForward(model, work / routes.length, route, megabytes);
    if (!graph) return undefined;
    layouts += graph.layouts;
    for (const [index, used] of sweepBackward(graph).entries()) uses[index] += used;
  }
  return { layouts, uses, margin: 0 };
}

/** Undefined if too few layouts turn up, which proves nothing. */
export function trySampling(model: Model, patience: Patience, seed = 0): Tally | undefined {
  return sampleLayouts(model, createRandom(seed), SAMPLE_BUDGETS[patience]);
}

export function throwTooComplex(): never {
  throw new DigspotError(
    'too-complex',
    'position: too complex to count exactly within the time and memory limits',
  );
}

export function throwUndecided(): never {
  const cause = 'sampling found too few layouts to give odds, and has not proven that there are none';
  throw new DigspotError('undecided', `position: ${cause}`);
}
