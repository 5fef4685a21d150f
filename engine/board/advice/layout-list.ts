import type { Candidate, Layout } from '../odds/model.ts';
import type { FullPosition } from '../position/position.ts';

/**
 * All of a position's layouts in flat arrays. What a player knows is a range of them, and opening a tile
 * sorts that range in place into one run for each thing that the tile can show.
 */
export class LayoutList {
  readonly size: number;
  /** Per placement, how many layouts of the range last counted use it. */
  readonly uses: Int32Array;
  /** The placements whose `uses` are not 0, as the first so many entries. */
  readonly used: Int32Array;
  #usedCount = 0;
  readonly #treasures: number;
  /** By `layout × treasures + treasure`: its placement. */
  readonly #placed: Int32Array;
  /** By `tile × size + layout`: what opening the tile shows, 0 being empty. */
  readonly #shows: Uint16Array;
  /** Per tile, how many different things it can show. */
  readonly #outcomes: Uint16Array;
  readonly #order: Int32Array;
  readonly #sorted: Int32Array;
  readonly #runStarts: Int32Array;

  constructor(
    { cells, reveal }: FullPosition,
    readonly placements: readonly Candidate[],
    layouts: readonly Layout[],
  ) {
    this.size = layouts.length;
    this.#treasures = layouts[0].length;
    this.uses = new Int32Array(placements.length);
    this.used = new Int32Array(placements.length);
    this.#placed = new Int32Array(this.size * this.#treasures);
    this.#shows = new Uint16Array(cells.length * this.size);
    this.#outcomes = new Uint16Array(cells.length).fill(reveal === 'hit' ? 2 : 1);
    this.#order = new Int32Array(this.size).map((_, layout) => layout);
    this.#sorted = new Int32Array(this.size);
    const shown = placements.map(({ tiles }) =>
      tiles.map((tile) => (reveal === 'hit' ? 1 : this.#outcomes[tile]++)),
    );
    this.#runStarts = new Int32Array(Math.max(...this.#outcomes) + 1);
    this.#record(layouts, shown);
  }

  /** Fills `uses` and `used` for a range, and gives the number of placements used. */
  count(from: number, to: number): number {
    const { uses, used } = this;
    const [placed, order, treasures] = [this.#placed, this.#order, this.#treasures];
    for (let at = 0; at < this.#usedCount; at++) uses[used[at]] = 0;
    let usedCount = 0;
    for (let at = from; at < to; at++) {
      const first = order[at] * treasures;
      for (let slot = first; slot < first + treasures; slot++) {
        if (uses[placed[slot]]++ === 0) used[usedCount++] = placed[slot];
      }
    }
    this.#usedCount = usedCount;
    return usedCount;
  }

  sortByOutcome(from: number, to: number, tile: number): void {
    if (this.runEnd(from, to, tile) === to) return;
    const [shows, order, sorted, starts] = [this.#shows, this.#order, this.#sorted, this.#runStarts];
    const row = tile * this.size;
    const outcomes = this.#outcomes[tile];
    for (let outcome = 0; outcome <= outcomes; outcome++) starts[outcome] = 0;
    for (let at = from; at < to; at++) starts[shows[row + order[at]] + 1]++;
    for (let outcome = 1; outcome < outcomes; outcome++) starts[outcome] += starts[outcome - 1];
    for (let at = from; at < to; at++) sorted[starts[shows[row + order[at]]]++] = order[at];
    for (let at = from; at < to; at++) order[at] = sorted[at - from];
  }

  /** Where the run that starts at `from` ends. */
  runEnd(from: number, to: number, tile: number): number {
    const [shows, order] = [this.#shows, this.#order];
    const row = tile * this.size;
    const outcome = shows[row + order[from]];
    let end = from + 1;
    while (end < to && shows[row + order[end]] === outcome) end++;
    return end;
  }

  /** Moves the layouts that use some matching placement to the front, and gives where they end. */
  keep(from: number, to: number, matches: (placement: Candidate) => boolean): number {
    const order = this.#order;
    let end = from;
    for (let at = from; at < to; at++) {
      const layout = order[at];
      const first = layout * this.#treasures;
      let slot = first;
      while (slot < first + this.#treasures && !matches(this.placements[this.#placed[slot]])) slot++;
      if (slot === first + this.#treasures) continue;
      order[at] = order[end];
      order[end++] = layout;
    }
    return end;
  }

  #record(layouts: readonly Layout[], shown: readonly number[][]): void {
    const numbers = new Map(this.placements.map((placement, number) => [placement, number]));
    let slot = 0;
    for (let layout = 0; layout < layouts.length; layout++) {
      for (const placement of layouts[layout]) {
        const number = numbers.get(placement) ?? 0;
        const { tiles } = placement;
        this.#placed[slot++] = number;
        for (let at = 0; at < tiles.length; at++)
          this.#shows[tiles[at] * this.size + layout] = shown[number][at];
      }
    }
  }
}
