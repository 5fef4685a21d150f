// Expectimax over a list of all layouts, for any position.
//
// Idea: at each state, try only the `width` tiles with the most treasure expected per shovel. Width 1 gives
// the exact cost of greedy play, and a search that never had to leave a tile out is a proof. Tiles that
// surely hold treasure are dug at once, and values are waste summed over layouts, as in the waste table.
// Invariant: how often each placement is used tells the layouts of two states apart, so a 62-bit hash of
// those counts and the fragile tiles finds a state again. Cost: about layouts × depth at width 1.
import { createRandom } from '../shared/random.ts';
import type { LayoutList } from './layout-list.ts';
import { type Prospect, usefulTiles } from './prospect.ts';

/** The work of one state, counted in layouts. */
const STATE_WORK = 40;
const SMALL_INTEGER = 2 ** 30 - 1;

export class Search {
  /** Work that is left. Once it is below 0, values mean nothing. */
  budget = 0;
  /** A tile was left out since the last `restart`. */
  isCut = false;
  #width = 1;
  #memo = new Map<number, { check: number; waste: number }>();
  readonly #tiles: number[];
  readonly #fragile: number[];
  readonly #isFragile: Uint8Array;
  readonly #isWanted: boolean[];
  readonly #someUnwanted: boolean;
  readonly #covered: Uint8Array;
  /** The tiles opened on the way to the state in hand. */
  readonly #trail: number[] = [];
  /** Per tile, in the state last weighed: the layouts with a wanted treasure there. */
  readonly #wanted: Int32Array;
  /** Per tile, in the state last weighed: what it shows is not known. */
  readonly #inDoubt: Uint8Array;
  readonly #salts: Int32Array;
  #key = 0;
  #check = 0;

  constructor(
    private readonly prospect: Prospect,
    private readonly list: LayoutList,
  ) {
    const { hits, treasures } = prospect.position;
    this.#tiles = [...new Set([...usefulTiles(prospect), ...prospect.sure])];
    this.#fragile = [...prospect.fragile];
    this.#isFragile = Uint8Array.from(hits, (_, tile) => Number(prospect.fragile.has(tile)));
    this.#isWanted = list.placements.map(({ kind }) => treasures[kind].wanted);
    this.#someUnwanted = this.#isWanted.includes(false);
    this.#covered = Uint8Array.from(hits, (left) => Number(left > 0));
    this.#wanted = new Int32Array(hits.length);
    this.#inDoubt = new Uint8Array(hits.length);
    const random = createRandom(0);
    this.#salts = new Int32Array(2 * (list.placements.length + 2 * hits.length)).map(
      () => random() * 2 ** 32,
    );
  }

  restart(width: number): void {
    this.#width = width;
    this.#memo = new Map();
    this.isCut = false;
  }

  /** The expected waste when `tile` is broken next. */
  wasteOf(tile: number): number {
    const { list } = this;
    const to = this.#dropFinished(0, list.size);
    this.#weigh(0, to);
    return (this.#wasteNow(tile, to) + this.#break(tile, 0, to)) / list.size;
  }

  #best(from: number, end: number): number {
    const to = this.#dropFinished(from, end);
    if (to === from || this.budget < 0) return 0;
    this.#weigh(from, to);
    const mark = this.#trail.length;
    const unseen = this.#digSureTiles(to - from);
    const mustLookAgain = unseen || (this.#someUnwanted && this.#trail.length > mark);
    const waste = mustLookAgain ? this.#look(mark, this.#trail.length, from, to) : this.#choose(from, to);
    this.#coverUp(mark);
    return waste;
  }

  #choose(from: number, to: number): number {
    this.#hashFragile(to - from);
    const [key, check] = [this.#key & SMALL_INTEGER, this.#check];
    const known = this.#memo.get(key);
    if (known?.check === check) return known.waste;
    const moves = this.#pickMoves(to - from);
    let least = moves.length > 0 ? Infinity : 0;
    for (const { tile, waste } of moves) {
      if (waste < least) least = Math.min(least, waste + this.#break(tile, from, to));
    }
    this.#memo.set(key, { check, waste: least });
    return least;
  }

  #pickMoves(layouts: number): Move[] {
    const { chains, position } = this.prospect;
    const moves: Move[] = [];
    for (const tile of this.#tiles) {
      if (!this.#covered[tile]) continue;
      let gain = 0;
      let doubt = 0;
      for (const each of chains[tile]) {
        gain += this.#covered[each] * this.#wanted[each];
        doubt |= this.#covered[each] & this.#inDoubt[each];
      }
      if (gain === 0 && doubt === 0) continue;
      const promise = gain / position.hits[tile];
      let at = moves.length;
      if (at === this.#width) {
        this.isCut = true;
        if (promise <= moves[--at].promise) continue;
      }
      for (; at > 0 && moves[at - 1].promise < promise; at--) moves[at] = moves[at - 1];
      moves[at] = { tile, promise, waste: this.#wasteNow(tile, layouts) };
    }
    return moves;
  }

  #wasteNow(tile: number, layouts: number): number {
    return (
      this.prospect.position.hits[tile] * (this.#isFragile[tile] ? layouts : layouts - this.#wanted[tile])
    );
  }

  #break(tile: number, from: number, to: number): number {
    const mark = this.#trail.length;
    this.#openChain(tile);
    const waste = this.#look(mark, this.#trail.length, from, to);
    this.#coverUp(mark);
    return waste;
  }

  /** Sums the best play over all that the trail's tiles from `next` up to `last` can show. */
  #look(next: number, last: number, from: number, to: number): number {
    if (next === last) return this.#best(from, to);
    const tile = this.#trail[next];
    this.list.sortByOutcome(from, to, tile);
    let waste = 0;
    for (let start = from; start < to; ) {
      const end = this.list.runEnd(start, to, tile);
      waste += this.#look(next + 1, last, start, end);
      start = end;
    }
    return waste;
  }

  #weigh(from: number, to: number): void {
    const { placements, uses, used } = this.list;
    const [wanted, inDoubt, salts] = [this.#wanted, this.#inDoubt, this.#salts];
    const layouts = to - from;
    this.budget -= layouts + STATE_WORK;
    for (const tile of this.#tiles) wanted[tile] = inDoubt[tile] = 0;
    let key = layouts;
    let check = layouts;
    for (let at = this.list.count(from, to) - 1; at >= 0; at--) {
      const placement = used[at];
      const count = uses[placement];
      const gain = this.#isWanted[placement] ? count : 0;
      const doubt = count < layouts ? 1 : 0;
      for (const tile of placements[placement].tiles) {
        wanted[tile] += gain;
        inDoubt[tile] |= doubt;
      }
      key = (key + Math.imul(doubt * count, salts[2 * placement])) | 0;
      check = (check + Math.imul(doubt * count, salts[2 * placement + 1])) | 0;
    }
    this.#key = key;
    this.#check = check;
  }

  #hashFragile(layouts: number): void {
    for (const tile of this.#fragile) {
      if (!this.#covered[tile]) continue;
      const at = 2 * (this.list.placements.length + 2 * tile + Number(this.#wanted[tile] === layouts));
      this.#key ^= this.#salts[at];
      this.#check ^= this.#salts[at + 1];
    }
  }

  /** Tells whether one of the tiles that opened shows something new. */
  #digSureTiles(layouts: number): boolean {
    const trail = this.#trail;
    const mark = trail.length;
    for (const tile of this.#tiles) {
      if (this.#wanted[tile] === layouts && this.#covered[tile] && !this.#isFragile[tile])
        this.#openChain(tile);
    }
    for (let at = mark; at < trail.length; at++) if (this.#inDoubt[trail[at]]) return true;
    return false;
  }

  /** With unwanted treasures about, that the floor goes on is news too. */
  #dropFinished(from: number, to: number): number {
    if (!this.#someUnwanted) return to;
    const { placements } = this.list;
    return this.list.keep(
      from,
      to,
      (placement) =>
        this.#isWanted[placement] && placements[placement].tiles.some((tile) => this.#covered[tile]),
    );
  }

  #openChain(tile: number): void {
    for (const each of this.prospect.chains[tile]) {
      if (!this.#covered[each]) continue;
      this.#covered[each] = 0;
      this.#trail.push(each);
    }
  }

  #coverUp(mark: number): void {
    while (this.#trail.length > mark) this.#covered[this.#trail.pop() ?? 0] = 1;
  }
}

interface Move {
  readonly tile: number;
  /** Treasure expected per shovel. */
  readonly promise: number;
  /** Of this move alone. */
  readonly waste: number;
}
