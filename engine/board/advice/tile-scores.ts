import { createRandom } from '../../shared/random.ts';
import { type Analysis, usefulTiles } from './analysis.ts';
import type { LayoutList } from './layout-list.ts';
import type { Fingerprint } from './memo.ts';
import { worthOf } from './ranking.ts';

/** Weighs the tiles for one range of layouts at a time. Every figure is of the range last weighed. */
export class TileScores {
  /** The tiles that can matter. No other is weighed. */
  readonly tiles: readonly number[];
  /** Per tile, the layouts with a wanted treasure there. */
  readonly wanted: Int32Array;
  /** Per tile, the worth of what lies there, summed over the layouts. */
  readonly gain: Float64Array;
  /** Per tile, what it shows is not known. */
  readonly inDoubt: Uint8Array;
  readonly #worth: Float64Array;
  /** Two for each placement, then four for each tile. */
  readonly #salts: Int32Array;
  #layouts = 0;
  #used = 0;

  constructor(
    analysis: Analysis,
    private readonly list: LayoutList,
  ) {
    const { position, sure } = analysis;
    const { length } = position.hits;
    this.tiles = [...new Set([...usefulTiles(analysis), ...sure])];
    this.wanted = new Int32Array(length);
    this.gain = new Float64Array(length);
    this.inDoubt = new Uint8Array(length);
    this.#worth = Float64Array.from(list.placements, ({ kind }) => worthOf(analysis, kind));
    const random = createRandom(0);
    this.#salts = new Int32Array(2 * list.placements.length + 4 * length).map(() => random() * 2 ** 32);
  }

  weigh(from: number, to: number): void {
    const { wanted, gain, inDoubt } = this;
    const { placements, uses, used } = this.list;
    this.#layouts = to - from;
    this.#used = this.list.count(from, to);
    wanted.fill(0);
    gain.fill(0);
    inDoubt.fill(0);
    for (let at = 0; at < this.#used; at++) {
      const count = uses[used[at]];
      const worth = count * this.#worth[used[at]];
      const wantedCount = worth > 0 ? count : 0;
      const doubt = count < to - from ? 1 : 0;
      for (const tile of placements[used[at]].tiles) {
        wanted[tile] += wantedCount;
        gain[tile] += worth;
        inDoubt[tile] |= doubt;
      }
    }
  }

  isSure(tile: number): boolean {
    return this.wanted[tile] === this.#layouts;
  }

  /** Of how often each placement in doubt is used, and of the covered tiles that still matter. */
  fingerprint(covered: Uint8Array, isFragile: Uint8Array): Fingerprint {
    const { placements, uses, used } = this.list;
    const salts = this.#salts;
    let key = this.#layouts;
    let check = this.#layouts;
    for (let at = 0; at < this.#used; at++) {
      const count = uses[used[at]];
      if (count === this.#layouts) continue;
      key = (key + Math.imul(count, salts[2 * used[at]])) | 0;
      check = (check + Math.imul(count, salts[2 * used[at] + 1])) | 0;
    }
    for (const tile of this.tiles) {
      if (!covered[tile] || (this.wanted[tile] === 0 && !isFragile[tile] && !this.inDoubt[tile])) continue;
      const at = 2 * placements.length + 4 * tile + (this.isSure(tile) ? 2 : 0);
      key ^= salts[at];
      check ^= salts[at + 1];
    }
    return { key, check };
  }
}
