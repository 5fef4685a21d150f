// Turns weighted layouts into odds with a margin.
//
// Idea: the weighted share of layouts that use a candidate estimates its chance. Uneven weights make a sample
// worth fewer layouts than it has: (Σw)² / Σw² of them.
// Invariant: the margin is never below that of so many even draws at the worst case of 50%, nor below any
// tile's own standard error, and is taken at 99% to leave room for heavy weights that the sample has not met.
// Cost: one addition a treasure for each layout.
import { candidatesByTile, type Model } from '../model.ts';
import type { Tally } from '../tally.ts';
import type { PartialLayout } from './partial-layout.ts';

export const STANDARD_ERRORS = 2.58;

/** The worth at which the margin falls to `margin`, unless some tile's own error is larger. */
export function worthFor(margin: number): number {
  return (STANDARD_ERRORS / 2 / margin) ** 2;
}

export class Estimate {
  private attempts = 0;
  private sum = 0;
  private squares = 0;
  private readonly sums: Float64Array;
  private readonly squareSums: Float64Array;
  private readonly model: Model;

  constructor(model: Model) {
    this.model = model;
    this.sums = new Float64Array(model.candidates.length);
    this.squareSums = new Float64Array(model.candidates.length);
  }

  /** How many uniform layouts the sample is worth. */
  get worth(): number {
    return this.sum === 0 ? 0 : (this.sum / this.squares) * this.sum;
  }

  add({ placed }: PartialLayout, weight: number): void {
    this.attempts++;
    if (weight === 0) return;
    this.sum += weight;
    this.squares += weight * weight;
    for (let at = 0; at < placed.length; at++) {
      this.sums[placed[at]] += weight;
      this.squareSums[placed[at]] += weight * weight;
    }
  }

  tally(): Tally {
    const variances = candidatesByTile(this.model).map((through) => {
      const total = (values: Float64Array): number => through.reduce((sum, index) => sum + values[index], 0);
      const chance = total(this.sums) / this.sum;
      return (total(this.squareSums) * (1 - 2 * chance) + this.squares * chance ** 2) / this.sum ** 2;
    });
    return {
      layouts: this.sum / this.attempts,
      uses: this.sums.map((sum) => sum / this.attempts),
      margin: STANDARD_ERRORS * Math.sqrt(Math.max(1 / 4 / this.worth, ...variances)),
    };
  }
}
