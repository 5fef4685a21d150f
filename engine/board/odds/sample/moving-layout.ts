// A layout in the making whose treasures can move about.
//
// Idea: a move puts one treasure on another placement of its kind, if that fits and covers the same finds.
// Invariant: a move is as likely as the move back, so layouts that were equally likely stay so.
// Cost: a look at a few tiles for each move, and a pass over two footprints if it is made.
import { type Random, randomBelow } from '../../../shared/random.ts';
import { candidatesByKind, candidatesByTile, type Model } from '../model.ts';

/** A treasure adds this and its slot to the tiles that it blocks, so a sum tells if one alone blocks a tile. */
const BLOCKER = 1024;
/** What trying a move costs, in words of the free set. */
const MOVE_WORK = 12;

/** What all the moving layouts of a model look up, and the work that they have done. */
export class Moves {
  readonly byKind: number[][];
  readonly byTile: number[][];
  /** By kind, then by tile. */
  readonly through: number[][][];
  /** Per candidate: its tiles with its halo, and how many required tiles it covers. */
  readonly footprints: number[][];
  readonly finds: number[];
  work = 0;

  constructor(readonly model: Model) {
    const { candidates, counts, required } = model;
    this.byKind = candidatesByKind(model);
    this.byTile = candidatesByTile(model);
    this.through = counts.map((_, kind) =>
      this.byTile.map((indices) => indices.filter((index) => candidates[index].kind === kind)),
    );
    this.footprints = candidates.map(({ tiles, halo }) => tiles.concat(halo));
    this.finds = candidates.map(({ tiles }) => tiles.filter((tile) => required.has(tile)).length);
  }
}

export class MovingLayout {
  constructor(
    private readonly moves: Moves,
    /** The candidates placed. */
    readonly placed: number[] = [],
    /** Per kind, the copies still to place. */
    readonly left = [...moves.model.counts],
    private readonly blocked = new Int32Array(moves.model.cells.length),
  ) {}

  copy(): MovingLayout {
    this.moves.work += this.blocked.length;
    return new MovingLayout(this.moves, [...this.placed], [...this.left], this.blocked.slice());
  }

  /** No halo lies on a required tile, so one that is blocked is covered. */
  isBlocked(tile: number): boolean {
    return this.blocked[tile] !== 0;
  }

  /** Those of the candidates that fit. */
  free(candidates: readonly number[]): number[] {
    this.moves.work += 2 * candidates.length;
    return candidates.filter((candidate) => this.fits(candidate, 0));
  }

  place(candidate: number): void {
    this.left[this.moves.model.candidates[candidate].kind]--;
    this.block(candidate, BLOCKER + this.placed.length);
    this.placed.push(candidate);
  }

  /** Tries so many moves for each treasure, to a place nearby and to any place in turn. All finds must be covered. */
  shake(rounds: number, random: Random): void {
    const { placed, moves } = this;
    for (let round = 0; round < rounds; round++) {
      for (let slot = 0; slot < placed.length; slot++) {
        const from = placed[slot];
        const { kind, tiles } = moves.model.candidates[from];
        const isNear = round % 2 === 0 || moves.finds[from] > 0;
        const choices = isNear
          ? moves.through[kind][tiles[randomBelow(random, tiles.length)]]
          : moves.byKind[kind];
        const to = choices[randomBelow(random, choices.length)];
        if (to === from || moves.finds[to] !== moves.finds[from] || !this.fits(to, BLOCKER + slot)) continue;
        this.block(from, -BLOCKER - slot);
        this.block(to, BLOCKER + slot);
        placed[slot] = to;
      }
    }
    moves.work += MOVE_WORK * rounds * placed.length;
  }

  private fits(candidate: number, ignored: number): boolean {
    const { tiles } = this.moves.model.candidates[candidate];
    for (let at = 0; at < tiles.length; at++) {
      const blockers = this.blocked[tiles[at]];
      if (blockers !== 0 && blockers !== ignored) return false;
    }
    return true;
  }

  private block(candidate: number, blocker: number): void {
    const footprint = this.moves.footprints[candidate];
    for (let at = 0; at < footprint.length; at++) this.blocked[footprint[at]] += blocker;
    this.moves.work += footprint.length;
  }
}
