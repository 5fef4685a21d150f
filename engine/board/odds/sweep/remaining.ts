import type { Model } from '../model.ts';
import type { Route } from './order.ts';

/**
 * A remainder, the treasures still to place, is one number with a digit for each kind, and a last one for what
 * is left of the route's quota. Placing a treasure subtracts its stride.
 */
export interface Remaining {
  /** The remainder with every treasure, which is the highest. */
  readonly full: number;
  /** Per remainder, a bit for each digit that is not 0. */
  readonly digits: Uint16Array;
  /** Per remainder, the tiles that its treasures need. */
  readonly areas: Uint16Array;
  /** Per candidate, a bit for each digit that it takes one from, and by how much that lowers a remainder. */
  readonly needs: Uint16Array;
  readonly strides: Int32Array;
}

export function remainingCount({ counts }: Model, { quota }: Route): number {
  return counts.reduce((product, count) => product * (count + 1), quota + 1);
}

export function tabulateRemaining(model: Model, route: Route): Remaining {
  const digits = new Uint16Array(remainingCount(model, route));
  const areas = new Uint16Array(digits.length);
  const digitStrides: number[] = [];
  let stride = 1;
  for (const [digit, count] of [...model.counts, route.quota].entries()) {
    for (let remainder = stride; remainder < stride * (count + 1); remainder++) {
      digits[remainder] = digits[remainder - stride] | (1 << digit);
      areas[remainder] = areas[remainder - stride] + (model.sizes[digit] ?? 0);
    }
    digitStrides.push(stride);
    stride *= count + 1;
  }
  const needs = new Uint16Array(model.candidates.length);
  const strides = new Int32Array(needs.length);
  const quotaDigit = model.counts.length;
  for (const [index, { kind }] of model.candidates.entries()) {
    const rations = route.isRationed[index] ? 1 : 0;
    needs[index] = (1 << kind) | (rations << quotaDigit);
    strides[index] = digitStrides[kind] + rations * digitStrides[quotaDigit];
  }
  return { full: stride - 1, digits, areas, needs, strides };
}
