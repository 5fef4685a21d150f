import type { Random } from '../../shared/random.ts';
import { SAMPLE_BUDGETS, SWEEP_BUDGETS } from './budgets.ts';
import { splitForced } from './forced.ts';
import { throwUndecided } from './methods.ts';
import type { Layout, Model } from './model.ts';
import { resampleLayouts } from './sample/sample.ts';
import { sweepForward } from './sweep/forward.ts';
import { allPaths, randomPath } from './sweep/paths.ts';

/** Every layout, or undefined if there are more than `most` or they cannot be counted at once. */
export function listLayouts(model: Model, most: number): Layout[] | undefined {
  const { forced, rest } = splitForced(model);
  const graph = sweepForward(rest, SWEEP_BUDGETS.instant);
  return graph && graph.layouts <= most ? allPaths(graph, forced) : undefined;
}

/**
 * Random layouts, with repeats: exactly uniform where they can be counted at once, and otherwise drawn by
 * weight from a larger sample. None for a proven contradiction. Throws 'undecided' if none turns up.
 */
export function drawLayouts(model: Model, count: number, random: Random): Layout[] {
  const { forced, rest } = splitForced(model);
  const fromSweep = (budget: number): Layout[] | undefined => {
    const graph = sweepForward(rest, budget);
    return graph && Array.from({ length: graph.layouts > 0 ? count : 0 }, () => randomPath(graph, random));
  };
  const drawn =
    fromSweep(SWEEP_BUDGETS.instant) ??
    resampleLayouts(rest, count, random, SAMPLE_BUDGETS.instant) ??
    fromSweep(SWEEP_BUDGETS.patient) ??
    throwUndecided();
  return drawn.map((layout) => [...forced, ...layout]);
}

/** Whether any layout fits, or undefined if that cannot be counted at once. */
export function hasLayout(model: Model): boolean | undefined {
  const graph = sweepForward(splitForced(model).rest, SWEEP_BUDGETS.instant);
  return graph && graph.layouts > 0;
}
