// Work is counted, not timed, so that a position and a seed always give the same answer.

/** How much work a sweep may look like before it gives up, in states carried along an edge. */
export const SWEEP_BUDGETS = {
  /** No wait that a player would notice. */
  instant: 8e6,
  /** Well under a second. */
  brief: 40e6,
  /** Memory usually runs out first. */
  patient: 3e9,
} as const;

/** A sweep that a view may do between a click and its next frame. Planning a larger board alone takes too long. */
export const IMMEDIATE_BUDGET = { tiles: 64, work: 1e6 } as const;

/** In words of the sampler's free set. It goes past `usual` only while its margin is still poor. */
export interface SampleBudget {
  readonly usual: number;
  readonly most: number;
  /** For populations, where single layouts give a poor sample. */
  readonly crowded: number;
}

export const SAMPLE_BUDGETS = {
  instant: { usual: 45e6, most: 45e6, crowded: 45e6 },
  brief: { usual: 45e6, most: 250e6, crowded: 200e6 },
  patient: { usual: 1e9, most: 2e9, crowded: 800e6 },
} as const satisfies Record<string, SampleBudget>;
