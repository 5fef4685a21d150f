import type { Layout } from '../odds/model.ts';
import { dig, type GradeHits, type Ground } from '../position/dig.ts';
import type { FullPosition } from '../position/position.ts';
import type { SkillGround } from './targets.ts';

const EMPTY = -1;

/** The true state of a floor: its tiles as they wear down, and the treasures under them. */
export class HiddenFloor implements SkillGround {
  readonly chains: boolean;
  /** False while no tile has been fragile. */
  hasFragileTiles: boolean;
  readonly hits: number[];
  readonly #fragile: boolean[];
  /** Per tile, the index in the layout of the treasure under it. */
  readonly #owner: number[];
  /** Per tile, the player knows that it holds treasure. */
  readonly #known: boolean[];
  /** Per treasure of the layout, its tiles still covered. */
  readonly #covered: number[];
  /** Per treasure of the layout, one of its tiles has opened since the start. */
  readonly #struck: boolean[];

  constructor(
    private readonly start: FullPosition,
    readonly neighbours: Ground['neighbours'],
    readonly grades: GradeHits,
    readonly layout: Layout,
  ) {
    this.chains = start.chains;
    this.hasFragileTiles = start.fragile.length > 0;
    this.hits = start.hits.slice();
    this.#fragile = this.hits.map(() => false);
    this.#known = this.#fragile.slice();
    this.#owner = this.hits.map(() => EMPTY);
    for (const tile of start.fragile) this.#fragile[tile] = true;
    for (const { cells } of start.finds) for (const tile of cells) this.#known[tile] = true;
    this.#struck = layout.map(() => false);
    this.#covered = layout.map(({ tiles }, index) => {
      let covered = 0;
      for (const tile of tiles) {
        this.#owner[tile] = index;
        if (this.hits[tile] > 0) covered++;
      }
      return covered;
    });
  }

  get finished(): boolean {
    const { treasures } = this.start;
    return this.layout.every(({ kind }, index) => this.isDugOut(index) || !treasures[kind].wanted);
  }

  isDugOut(index: number): boolean {
    return this.#covered[index] === 0;
  }

  /** The player has seen how the treasure lies. One that is called sunk counts as seen. */
  isShown(index: number): boolean {
    if (this.start.reveal === 'hit') return this.start.callsSunk && this.isDugOut(index);
    return this.#struck[index] || this.isDugOut(index);
  }

  isEmpty(tile: number): boolean {
    return this.#owner[tile] === EMPTY;
  }

  isKnown(tile: number): boolean {
    return this.#known[tile];
  }

  isFragile(tile: number): boolean {
    return this.#fragile[tile] && this.hits[tile] > 0;
  }

  mayHideTreasure(tile: number): boolean {
    return !this.isEmpty(tile) && !this.#known[tile];
  }

  countDugOut(): number {
    return this.#covered.reduce((count, covered) => count + Number(covered === 0), 0);
  }

  turnFragile(tile: number): void {
    this.#fragile[tile] = true;
    this.hasFragileTiles = true;
    this.hits[tile] = this.grades.fragile ?? this.grades.normal;
  }

  mark(tile: number): void {
    this.#known[tile] = true;
  }

  /** Takes hits off a tile. Gives the tiles that open: none, or it and its fragile chain. */
  damage(tile: number, amount: number): number[] {
    const { left, opened } = dig(this, tile, amount);
    this.hits[tile] = left;
    for (const each of opened) this.#open(each);
    return opened;
  }

  #open(tile: number): void {
    this.hits[tile] = 0;
    const index = this.#owner[tile];
    if (index === EMPTY) return;
    this.#covered[index]--;
    this.#struck[index] = true;
    this.mark(tile);
    if (this.start.reveal === 'placement') for (const each of this.layout[index].tiles) this.mark(each);
  }
}
