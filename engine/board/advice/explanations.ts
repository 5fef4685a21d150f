// Approximate odds around known treasure tiles, where beliefs about single tiles mislead.
//
// Idea: list every way to cover those tiles with whole treasures, and weigh each by the room that is left for
// the other treasures, as if those never met. Cost: a step for each treasure tried, up to a bound.
import type { Candidate } from '../odds/model.ts';
import type { HiddenFloor } from '../skills/hidden-floor.ts';

const MOST_STEPS = 2000;
/** Stands for no room, so that an explanation which leaves such a treasure over counts for next to nothing. */
const NO_ROOM = 1e-9;

export class Explanations {
  /** Per tile, how many of the treasures being tried lie on it or beside it. */
  readonly #blocked: Uint8Array;
  /** By kind, then by tile: the weight of the explanations in which it covers the tile. */
  readonly #weights: Float64Array[];
  #known: number[] = [];
  #through: Candidate[][] = [];
  /** Per kind: the copies not in use, their placements that avoid the known tiles, and their weighted number. */
  #left = new Int32Array();
  #room: number[] = [];
  #spare: number[] = [];
  #steps = 0;

  constructor(kinds: number, tiles: number) {
    this.#blocked = new Uint8Array(tiles);
    this.#weights = Array.from({ length: kinds }, () => new Float64Array(tiles));
  }

  /**
   * Fills `covers`, by kind and tile, with the chance that one given copy covers the tile. False, with nothing
   * filled, if there is no tile to explain or there are too many ways.
   */
  weigh(
    floor: HiddenFloor,
    taken: Uint8Array,
    hidden: Int32Array,
    possible: readonly Candidate[][],
    covers: readonly Float64Array[],
  ): boolean {
    this.#known = [];
    for (let tile = 0; tile < taken.length; tile++)
      if (floor.isKnown(tile) && !taken[tile]) this.#known.push(tile);
    if (this.#known.length === 0) return false;
    this.#through = this.#known.map(() => []);
    const free = possible.map((placements, kind) =>
      hidden[kind] > 0 ? placements.filter((each) => !this.#enter(each, floor)) : [],
    );
    this.#left = hidden.slice();
    this.#room = free.map(({ length }) => length || NO_ROOM);
    this.#spare = free.map(() => 0);
    this.#steps = 0;
    for (const weights of this.#weights) weights.fill(0);
    const total = this.#explain(0, 1);
    if (this.#steps > MOST_STEPS || total === 0) return false;

    for (const [kind, placements] of free.entries()) {
      const weights = this.#weights[kind];
      const each = this.#spare[kind] / this.#room[kind];
      for (const { tiles } of placements) for (const tile of tiles) weights[tile] += each;
      for (let tile = 0; tile < weights.length; tile++)
        covers[kind][tile] = weights[tile] / total / hidden[kind];
    }
    return true;
  }

  /** Lists the placement under the first known tile that it covers, and tells whether there is one. */
  #enter(placement: Candidate, floor: HiddenFloor): boolean {
    for (const tile of placement.tiles) {
      if (!floor.isKnown(tile)) continue;
      this.#through[this.#known.indexOf(tile)].push(placement);
      return true;
    }
    return false;
  }

  /** The total weight of the ways to cover the known tiles from the `next` on. */
  #explain(next: number, weight: number): number {
    const [blocked, left] = [this.#blocked, this.#left];
    if (next === this.#known.length) {
      for (let kind = 0; kind < left.length; kind++) this.#spare[kind] += weight * left[kind];
      return weight;
    }
    if (blocked[this.#known[next]]) return this.#explain(next + 1, weight);
    let total = 0;
    for (const placement of this.#through[next]) {
      const { kind, tiles } = placement;
      if (left[kind] === 0 || tiles.some(this.#isBlocked)) continue;
      if (this.#steps++ > MOST_STEPS) break;
      const share = left[kind] / this.#room[kind];
      this.#put(placement, 1);
      const ways = this.#explain(next + 1, weight * share);
      this.#put(placement, -1);
      for (const tile of tiles) this.#weights[kind][tile] += ways;
      total += ways;
    }
    return total;
  }

  #put({ kind, tiles, halo }: Candidate, copies: 1 | -1): void {
    this.#left[kind] -= copies;
    for (const tile of tiles) this.#blocked[tile] += copies;
    for (const tile of halo) this.#blocked[tile] += copies;
  }

  readonly #isBlocked = (tile: number): boolean => this.#blocked[tile] > 0;
}
