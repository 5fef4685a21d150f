// Expectimax over a list of all layouts, for any position.
//
// Idea: at each state, try only the `width` tiles that promise the most per shovel. Width 1 gives the exact
// cost of greedy play, and a search that never had to leave a tile out is a proof. Tiles that surely hold
// treasure are dug at once where the order cannot matter, and values are waste summed over layouts, as in the waste table.
// Invariant: how often each placement is used tells the layouts of two states apart, so a 64-bit hash of
// those counts and the covered tiles finds a state again. Cost: about layouts × depth at width 1.
import type { Candidate } from '../odds/model.ts';
import type { Analysis } from './analysis.ts';
import type { LayoutList } from './layout-list.ts';
import { Memo } from './memo.ts';
import { promiseOf } from './ranking.ts';
import { TileScores } from './tile-scores.ts';

/** The work of one state, counted in layouts. */
const STATE_WORK = 40;
const MEMO_SLOTS_PER_LAYOUT = 500;

interface ScoredTile {
  readonly tile: number;
  readonly promise: number;
  /** Of this move alone. */
  readonly waste: number;
}

export class Search {
  /** A tile was left out. */
  isCut = false;
  readonly #memo: Memo;
  readonly #scores: TileScores;
  readonly #isFragile: Uint8Array;
  readonly #covered: Uint8Array;
  /** The tiles opened on the way to the state in hand. */
  readonly #trail: number[] = [];
  readonly #someUnwanted: boolean;

  /** `budget` is the work that is left. Once it is below 0, values mean nothing. */
  constructor(
    private readonly analysis: Analysis,
    private readonly list: LayoutList,
    private readonly width: number,
    public budget: number,
  ) {
    const { hits, treasures } = analysis.position;
    this.#memo = new Memo(Math.min(1 + budget / STATE_WORK, MEMO_SLOTS_PER_LAYOUT * list.size));
    this.#scores = new TileScores(analysis, list);
    this.#isFragile = Uint8Array.from(hits, (_, tile) => Number(analysis.fragile.has(tile)));
    this.#covered = Uint8Array.from(hits, (left) => Number(left > 0));
    this.#someUnwanted = list.placements.some(({ kind }) => !treasures[kind].wanted);
  }

  /** The expected waste when `tile` is broken next. */
  wasteOf(tile: number): number {
    const { size } = this.list;
    const to = this.#dropFinished(0, size);
    this.#scores.weigh(0, to);
    const waste = this.analysis.position.hits[tile] * this.#wasting(tile, to);
    return (waste + this.#break(tile, 0, to)) / size;
  }

  #best(from: number, end: number): number {
    if (end === from + 1 && this.list.keep(from, end, this.#hasFragileTile) === from) return 0;
    const to = this.#dropFinished(from, end);
    if (to === from || this.budget < 0) return 0;
    this.budget -= to - from + STATE_WORK;
    this.#scores.weigh(from, to);
    const mark = this.#trail.length;
    const hasNews = this.#digSureTiles();
    const waste = hasNews ? this.#sumOutcomes(mark, this.#trail.length, from, to) : this.#choose(from, to);
    this.#coverUp(mark);
    return waste;
  }

  #choose(from: number, to: number): number {
    const state = this.#scores.fingerprint(this.#covered, this.#isFragile);
    const known = this.#memo.get(state);
    if (known !== undefined) return known;
    const moves = this.#pickMoves(to - from);
    let least = moves.length > 0 ? Infinity : 0;
    for (const { tile, waste } of moves) {
      if (waste < least) least = Math.min(least, waste + this.#break(tile, from, to));
    }
    this.#memo.set(state, least);
    return least;
  }

  #pickMoves(layouts: number): ScoredTile[] {
    const { chains, position } = this.analysis;
    const { tiles, gain, inDoubt } = this.#scores;
    const moves: ScoredTile[] = [];
    for (const tile of tiles) {
      if (!this.#covered[tile]) continue;
      let chainGain = 0;
      let doubt = 0;
      for (const each of chains[tile]) {
        chainGain += this.#covered[each] * gain[each];
        doubt |= this.#covered[each] & inDoubt[each];
      }
      if (chainGain === 0 && doubt === 0) continue;
      const hits = position.hits[tile];
      const wasting = this.#wasting(tile, layouts);
      const promise = promiseOf(chainGain, hits, wasting / layouts);
      let at = moves.length;
      if (at === this.width) {
        this.isCut = true;
        if (promise <= moves[--at].promise) continue;
      }
      for (; at > 0 && moves[at - 1].promise < promise; at--) moves[at] = moves[at - 1];
      moves[at] = { tile, promise, waste: hits * wasting };
    }
    return moves;
  }

  /** In how many layouts a shovel on the tile is wasted. */
  #wasting(tile: number, layouts: number): number {
    return this.#isFragile[tile] ? layouts : layouts - this.#scores.wanted[tile];
  }

  #break(tile: number, from: number, to: number): number {
    const mark = this.#trail.length;
    this.#openChain(tile);
    const waste = this.#sumOutcomes(mark, this.#trail.length, from, to);
    this.#coverUp(mark);
    return waste;
  }

  /** Sums the best play over all that the trail's tiles from `next` up to `last` can show. */
  #sumOutcomes(next: number, last: number, from: number, to: number): number {
    if (next === last || this.budget < 0) return this.#best(from, to);
    const tile = this.#trail[next];
    this.budget -= to - from;
    this.list.sortByOutcome(from, to, tile);
    let waste = 0;
    for (let start = from; start < to; ) {
      const end = this.list.runEnd(start, to, tile);
      const afloat = this.#keepSunk(start, end, tile);
      if (afloat > start) waste += this.#sumOutcomes(next + 1, last, start, afloat);
      if (afloat < end) waste += this.#sumOutcomes(next + 1, last, afloat, end);
      start = end;
    }
    return waste;
  }

  /** Moves the layouts in which the tile is called sunk to the front, and gives where they end. */
  #keepSunk(from: number, to: number, tile: number): number {
    if (!this.analysis.position.callsSunk) return from;
    return this.list.keep(from, to, ({ tiles }) => tiles.includes(tile) && !tiles.some(this.#isCovered));
  }

  /**
   * Whether a sure tile may be better dug later: the order of hits decides what a call of "sunk" tells, and
   * without chains a fragile tile that is set off no longer opens its own neighbours.
   */
  #mayWait(tile: number): boolean {
    const { position, chains } = this.analysis;
    if (position.chains && !position.callsSunk) return false;
    const opening = chains[tile].filter(this.#isCovered);
    if (!position.chains && opening.length > 1) return true;
    return position.callsSunk && opening.some((each) => this.#scores.inDoubt[each]);
  }

  /** Tells whether that can show something new. With unwanted treasures about, it may end the floor. */
  #digSureTiles(): boolean {
    const [trail, scores] = [this.#trail, this.#scores];
    const mark = trail.length;
    for (const tile of scores.tiles) {
      if (!this.#covered[tile] || !scores.isSure(tile) || this.#isFragile[tile]) continue;
      if (!this.#mayWait(tile)) this.#openChain(tile);
    }
    for (let at = mark; at < trail.length; at++)
      if (this.#someUnwanted || scores.inDoubt[trail[at]]) return true;
    return false;
  }

  /** With unwanted treasures about, that the floor goes on is news too. */
  #dropFinished(from: number, to: number): number {
    return this.#someUnwanted ? this.list.keep(from, to, this.#isStillToDig) : to;
  }

  readonly #isCovered = (tile: number): boolean => this.#covered[tile] === 1;

  readonly #isStillToDig = ({ kind, tiles }: Candidate): boolean =>
    this.analysis.position.treasures[kind].wanted && tiles.some((tile) => this.#covered[tile]);

  /** Once the layout is known, only such a treasure can still waste a shovel. */
  readonly #hasFragileTile = ({ tiles }: Candidate): boolean =>
    tiles.some((tile) => this.#covered[tile] & this.#isFragile[tile]);

  #openChain(tile: number): void {
    for (const each of this.analysis.chains[tile]) {
      if (!this.#covered[each]) continue;
      this.#covered[each] = 0;
      this.#trail.push(each);
    }
  }

  #coverUp(mark: number): void {
    while (this.#trail.length > mark) this.#covered[this.#trail.pop() ?? 0] = 1;
  }
}
