import type { Random } from '../../../shared/random.ts';

/** Draws one of several numbers in proportion to their stakes, without allocating. */
export class WeightedChoice {
  /** 1 over the chance that the last winner had. */
  oddsAgainstWinner = 1;
  /** Of the stakes. */
  total = 0;
  private readonly entrants: Int32Array;
  private readonly stakes: Float64Array;
  private size = 0;

  constructor(capacity: number) {
    this.entrants = new Int32Array(capacity);
    this.stakes = new Float64Array(capacity);
  }

  get isEmpty(): boolean {
    return this.size === 0;
  }

  clear(): void {
    this.size = 0;
    this.total = 0;
  }

  enter(entrant: number, stake: number): void {
    if (stake <= 0) return;
    this.entrants[this.size] = entrant;
    this.stakes[this.size++] = stake;
    this.total += stake;
  }

  draw(random: Random): number {
    let at = 0;
    if (this.size > 1) {
      let ticket = random() * this.total - this.stakes[0];
      while (ticket >= 0 && at < this.size - 1) ticket -= this.stakes[++at];
    }
    this.oddsAgainstWinner = this.total / this.stakes[at];
    return this.entrants[at];
  }
}
