import type { Model } from '../model.ts';
import { FreeSet } from './free-set.ts';

/** What choosing a placement costs, in words of the free set. */
const STEP_WORK = 40;

/** One layout in the making. */
export class PartialLayout {
  readonly free: FreeSet;
  /** Per kind, the copies still to place. */
  readonly left: Int32Array;
  /** The candidates placed, in the first `size` entries. */
  readonly placed: Int32Array;
  size = 0;
  /** Per tile, the number of the last attempt that covered it. */
  private readonly coveredIn: Int32Array;
  private attempt = 0;
  private readonly model: Model;

  constructor(model: Model) {
    this.model = model;
    this.free = new FreeSet(model);
    this.left = new Int32Array(model.counts);
    this.placed = new Int32Array(model.counts.reduce((sum, count) => sum + count, 0));
    this.coveredIn = new Int32Array(model.cells.length);
  }

  get work(): number {
    return this.free.work;
  }

  get isComplete(): boolean {
    return this.size === this.placed.length;
  }

  spend(work: number): void {
    this.free.work += work;
  }

  restart(): void {
    for (let kind = 0; kind < this.left.length; kind++) this.left[kind] = this.model.counts[kind];
    this.free.reset();
    this.size = 0;
    this.attempt++;
    this.spend(STEP_WORK);
  }

  covers(tile: number): boolean {
    return this.coveredIn[tile] === this.attempt;
  }

  place(candidate: number): void {
    const { kind, tiles } = this.model.candidates[candidate];
    this.left[kind]--;
    this.placed[this.size++] = candidate;
    this.spend(STEP_WORK);
    for (const tile of tiles) {
      this.coveredIn[tile] = this.attempt;
      if (!this.isComplete) this.free.strike(tile);
    }
  }
}
