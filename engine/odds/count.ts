import type { Model } from './model.ts';
import { sweepBackward } from './sweep/backward.ts';
import { sweepForward } from './sweep/forward.ts';
import type { Tally } from './tally.ts';

/** How much work a sweep may look like before it gives up. */
export const BUDGETS = {
  /** No wait that a player would notice. */
  instant: 12e6,
  /** About a second. */
  brief: 150e6,
  /** Memory usually runs out first. */
  patient: 3e9,
} as const;

/** Counts exactly, or gives undefined if that is past the budget or the memory. */
export function countLayouts(model: Model, budget: number): Tally | undefined {
  const graph = sweepForward(model, budget);
  return graph && { layouts: graph.layouts, uses: sweepBackward(graph), margin: 0 };
}
