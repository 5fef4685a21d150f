// Best play for every set of covered tiles at once, bottom up, in flat arrays.
//
// A found treasure may as well be dug out at once, so a state is a mask of covered tiles and a level: the
// treasures left. The shovels that go into a treasure's solid tiles are the same for every way to play, so
// the table holds only the rest, the waste, summed over the state's layouts. That keeps it in whole numbers:
//
//   waste(state) = min over tiles of  hits × layouts that waste them + Σ waste(each state that follows)
//
// A fragile chain needs no case of its own: a fragile tile beside a gap is loose, and must be opened next
// for free. Invariant: a block is filled after all blocks of subsets and of lower levels. Cost: 8 bytes and
// about 100 ns for each of the levels × 2^tiles states.
import { lowestBit } from '../odds/bits.ts';

/** A placement, or a tile set, as bits of the table's own tile order. */
type Mask = number;

export interface TableRules {
  /** Per tile, the shovels that break it. */
  readonly hits: readonly number[];
  readonly neighbours: readonly Mask[];
  readonly fragile: Mask;
  /** Fragile tiles that a tile outside the table sets off. */
  readonly loose: Mask;
  /** Fragile tiles of treasures found before, which must open before the floor ends. */
  readonly owed: Mask;
  readonly kinds: readonly { readonly count: number; readonly placements: readonly Mask[] }[];
}

const BLOCK_BITS = 10;
const NO_MOVE = 0x7fffffff;

export function countStates(tiles: number, counts: readonly number[]): number {
  return counts.reduce((states, count) => states * (count + 1), 2 ** tiles);
}

export function createTableMemory(states: number): Int32Array<ArrayBuffer> {
  return new Int32Array(2 * states);
}

export function holdsStates(memory: Int32Array, states: number): boolean {
  return memory.length >= 2 * states;
}

export class WasteTable {
  /** Both by `level << tiles | mask`. */
  readonly #layouts: Int32Array;
  readonly #waste: Int32Array;
  readonly #filled: Uint8Array;
  readonly #tiles: number;
  readonly #blockBits: number;
  readonly #hits: Int32Array;
  /** Per kind, what one more treasure adds to a level's number. */
  readonly #strides: number[];
  /** For the block in hand, by `tile << blockBits | low bits`: the waste after finds on that tile. */
  readonly #afterFinds: Int32Array;

  /** `memory` may hold anything. */
  constructor(
    readonly rules: TableRules,
    memory: Int32Array,
  ) {
    const counts = rules.kinds.map(({ count }) => count);
    this.#tiles = rules.hits.length;
    this.#blockBits = Math.min(BLOCK_BITS, this.#tiles);
    const states = countStates(this.#tiles, counts);
    this.#layouts = memory.subarray(0, states);
    this.#waste = memory.subarray(states, 2 * states);
    this.#filled = new Uint8Array(states >> this.#blockBits);
    this.#hits = Int32Array.from(rules.hits);
    this.#strides = counts.map((_, kind) => countStates(0, counts.slice(0, kind)));
    this.#afterFinds = new Int32Array(this.#tiles << this.#blockBits);
  }

  /** The state in which these tiles are covered and so many of each kind are left. */
  stateOf(covered: Mask, left: readonly number[]): number {
    const level = left.reduce((sum, count, kind) => sum + count * this.#strides[kind], 0);
    return (level << this.#tiles) | covered;
  }

  /** Fills whatever `state` needs and is not there yet, and pauses after each block. */
  *fill(state: number): Generator<void, void> {
    const high = ((state & ((1 << this.#tiles) - 1)) >> this.#blockBits) << this.#blockBits;
    const top = state >> this.#tiles;
    for (let level = 0; level <= top; level++) {
      if (this.#strides.some((_, kind) => this.#left(level, kind) > this.#left(top, kind))) continue;
      let subset = 0;
      do {
        const start = (level << this.#tiles) | subset;
        if (!this.#filled[start >> this.#blockBits]) {
          this.#fillBlock(level, subset);
          this.#filled[start >> this.#blockBits] = 1;
          yield;
        }
        subset = (subset - high) & high;
      } while (subset !== 0);
    }
  }

  waste(state: number): number {
    return this.#waste[state];
  }

  /** The waste when a shovel breaks `tile` next. */
  wasteAfter(state: number, tile: number): number {
    const bit = 1 << tile;
    const wasting = this.#layouts[this.rules.fragile & bit ? state : state ^ bit];
    let waste = this.#hits[tile] * wasting + this.#waste[state ^ bit];
    for (const { placements, drop } of this.#kindsLeft(state >> this.#tiles)) {
      for (const mask of placements) {
        if (mask & bit && (state & mask) === mask) waste += this.#waste[state - drop - mask];
      }
    }
    return waste;
  }

  /** The covered fragile tiles that open without a shovel. */
  looseIn(covered: Mask): Mask {
    const { fragile, neighbours } = this.rules;
    let loose = this.rules.loose & covered;
    for (let rest = fragile & covered; rest !== 0; rest &= rest - 1) {
      if (neighbours[lowestBit(rest)] & ~covered) loose |= rest & -rest;
    }
    return loose;
  }

  #left(level: number, kind: number): number {
    return Math.floor(level / this.#strides[kind]) % (this.rules.kinds[kind].count + 1);
  }

  /** `drop` is what finding one takes off a state's number, beside its tiles. */
  #kindsLeft(level: number): KindLeft[] {
    return this.rules.kinds
      .map(({ placements }, kind) => ({
        placements,
        left: this.#left(level, kind),
        drop: this.#strides[kind] << this.#tiles,
      }))
      .filter(({ left }) => left > 0);
  }

  #fillBlock(level: number, high: Mask): void {
    const start = (level << this.#tiles) | high;
    const size = 1 << this.#blockBits;
    const kinds = this.#kindsLeft(level);
    this.#afterFinds.fill(0);
    this.#waste.fill(0, start, start + size);
    this.#layouts.fill(level === 0 ? 1 : 0, start, start + size);
    if (level === 0) {
      if (this.rules.owed === 0) return;
    } else {
      this.#countLayouts(start, kinds[0]);
      const isLast = kinds.length === 1 && kinds[0].left === 1 && this.rules.owed === 0;
      if (!isLast) for (const kind of kinds) this.#addFinds(start, kind);
    }
    this.#chooseMoves(start, high, level === 0);
  }

  /** Places one treasure of a kind every way, which meets each layout once for each copy. */
  #countLayouts(start: number, { placements, left, drop }: KindLeft): void {
    const layouts = this.#layouts;
    const size = 1 << this.#blockBits;
    for (const mask of placements) {
      if (mask & ~start & -size) continue;
      const low = mask & (size - 1);
      const from = start - drop - mask;
      for (let at = low; at < size; at = (at + 1) | low) layouts[start + at] += layouts[from + at];
    }
    if (left > 1) for (let state = start; state < start + size; state++) layouts[state] /= left;
  }

  #addFinds(start: number, { placements, drop }: KindLeft): void {
    const waste = this.#waste;
    const afterFinds = this.#afterFinds;
    const size = 1 << this.#blockBits;
    for (const mask of placements) {
      if (mask & ~start & -size) continue;
      const low = mask & (size - 1);
      const from = start - drop - mask;
      for (let rest = mask; rest !== 0; rest &= rest - 1) {
        const row = lowestBit(rest) * size;
        for (let at = low; at < size; at = (at + 1) | low) afterFinds[row + at] += waste[from + at];
      }
    }
  }

  #chooseMoves(start: number, high: Mask, allFound: boolean): void {
    const layouts = this.#layouts;
    const waste = this.#waste;
    const afterFinds = this.#afterFinds;
    const hits = this.#hits;
    const { fragile, owed } = this.rules;
    const size = 1 << this.#blockBits;
    for (let at = 0; at < size; at++) {
      const state = start + at;
      const covered = high + at;
      if (layouts[state] === 0 || (allFound && (covered & owed) === 0)) continue;
      const loose = covered & fragile && this.looseIn(covered);
      if (loose !== 0) {
        waste[state] = waste[state - (loose & -loose)] + afterFinds[lowestBit(loose) * size + at];
        continue;
      }
      let least = NO_MOVE;
      for (let rest = covered; rest !== 0; rest &= rest - 1) {
        const bit = rest & -rest;
        const tile = 31 - Math.clz32(bit);
        const wasting = layouts[fragile & bit ? state : state - bit];
        const total = hits[tile] * wasting + waste[state - bit] + afterFinds[tile * size + at];
        if (total < least) least = total;
      }
      waste[state] = least;
    }
  }
}

interface KindLeft {
  readonly placements: readonly Mask[];
  readonly left: number;
  readonly drop: number;
}
