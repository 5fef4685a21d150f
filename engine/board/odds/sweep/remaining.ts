import type { Model } from '../model.ts';

/**
 * A remainder, the treasures still to place, is one number with a digit for each kind.
 * Remainder 0 is empty, and placing a treasure subtracts its kind's stride.
 */
export interface Remaining {
  /** The remainder with every treasure, which is the highest. */
  readonly full: number;
  readonly strides: readonly number[];
  /** Per remainder, a bit for each kind that it still has. */
  readonly kinds: Uint16Array;
  /** Per remainder, the tiles that its treasures need. */
  readonly areas: Uint16Array;
}

export function remainingCount({ counts }: Model): number {
  return counts.reduce((product, count) => product * (count + 1), 1);
}

export function tabulateRemaining(model: Model): Remaining {
  const kinds = new Uint16Array(remainingCount(model));
  const areas = new Uint16Array(kinds.length);
  const strides: number[] = [];
  let stride = 1;
  for (const [kind, count] of model.counts.entries()) {
    for (let remainder = stride; remainder < stride * (count + 1); remainder++) {
      kinds[remainder] = kinds[remainder - stride] | (1 << kind);
      areas[remainder] = areas[remainder - stride] + model.sizes[kind];
    }
    strides.push(stride);
    stride *= count + 1;
  }
  return { full: stride - 1, strides, kinds, areas };
}
