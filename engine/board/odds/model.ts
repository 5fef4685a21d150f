// Turns a position into a packing problem that knows nothing of marks.
//
// Idea: every mark can be checked on one placement alone. A placement avoids the empty tiles, and if it
// meets a find it is that find's treasure: it covers the whole find, and has its kind and completeness.
// Where sinkings are called, it cannot lie wholly on hits of which none was called sunk. It lies on tiles
// that broke unseen only if one group of them finished it.
// Invariant: the position's layouts are exactly the ways to pick `counts[kind]` candidates of each kind
// so that none lies on another's tiles or halo and every required tile is covered.
// Cost: one pass over all placements.
import { touching } from '../position/grid.ts';
import { type Placement, placementsOf } from '../position/placements.ts';
import type { Board, Find, FullPosition } from '../position/position.ts';

/** A placement of one kind of treasure that no mark rules out by itself. */
export interface Candidate {
  readonly kind: number;
  readonly tiles: Placement;
  /** The tiles around it that must stay empty. None where treasures may touch. */
  readonly halo: readonly number[];
}

/** Where every treasure lies, found ones included, in no particular order. */
export type Layout = Candidate[];

export interface Model extends Board {
  /** Per kind, how many copies to place. */
  readonly counts: readonly number[];
  /** Per kind, the tiles of one copy. */
  readonly sizes: readonly number[];
  readonly candidates: readonly Candidate[];
  /** The tiles that some treasure must cover. */
  readonly required: ReadonlySet<number>;
}

/** What the player has recorded of a floor. */
export interface Marks {
  readonly empty: readonly number[];
  readonly finds: readonly Find[];
}

export function marksOf({ hits, finds, unseen }: FullPosition): Marks {
  const notEmpty = new Set([...finds.flatMap((find) => find.cells), ...unseen.flat()]);
  return { empty: hits.flatMap((left, tile) => (left === 0 && !notEmpty.has(tile) ? [tile] : [])), finds };
}

export function buildModel(position: FullPosition, marks = marksOf(position)): Model {
  const { grid, cells, treasures } = position;
  const required = new Set(marks.finds.flatMap((find) => find.cells));
  const fits = markChecker(position, marks);
  const haloOf = haloFinder(position);
  const candidates = treasures.flatMap((treasure, kind) =>
    (treasure.count > 0 ? placementsOf(position, treasure) : [])
      .filter((tiles) => fits(kind, tiles))
      .map((tiles) => ({ kind, tiles, halo: haloOf(tiles) }))
      .filter(({ halo }) => !halo.some((tile) => required.has(tile))),
  );
  const counts = treasures.map(({ count }) => count);
  return { grid, cells, counts, sizes: treasures.map(({ shape }) => shape.length), candidates, required };
}

/** How many tiles the model's treasures cover together. */
export function treasureArea({ counts, sizes }: Model): number {
  return counts.reduce((area, count, kind) => area + count * sizes[kind], 0);
}

/** Whether a find has no candidate, a kind has too few, or the treasures' area cannot be right. */
export function isPlainlyImpossible(model: Model): boolean {
  const inPlay = new Uint8Array(model.cells.length);
  const lacking = [...model.counts];
  for (const { kind, tiles } of model.candidates) {
    lacking[kind]--;
    for (const tile of tiles) inPlay[tile] = 1;
  }
  const area = treasureArea(model);
  return (
    lacking.some((copies) => copies > 0) ||
    [...model.required].some((tile) => !inPlay[tile]) ||
    area < model.required.size ||
    area > inPlay.reduce((sum, each) => sum + each, 0)
  );
}

/** Per tile, the candidates that cover it, as indices into `model.candidates`. */
export function candidatesByTile({ cells, candidates }: Model): number[][] {
  const through = cells.map((): number[] => []);
  for (const [index, { tiles }] of candidates.entries()) for (const tile of tiles) through[tile].push(index);
  return through;
}

/** Per kind, its candidates, as indices into `model.candidates`. */
export function candidatesByKind({ counts, candidates }: Model): number[][] {
  return counts.map((_, kind) => [...candidates.keys()].filter((index) => candidates[index].kind === kind));
}

function markChecker(position: FullPosition, marks: Marks): (kind: number, tiles: Placement) => boolean {
  const { hits, callsSunk, unseen } = position;
  const empty = new Set(marks.empty);
  const findsAt = hits.map((): Find[] => []);
  for (const find of marks.finds) for (const tile of new Set(find.cells)) findsAt[tile].push(find);
  const sunk = sunkTiles(position);
  const isPlainHit = (tile: number): boolean =>
    hits[tile] === 0 && findsAt[tile].length > 0 && !sunk.has(tile);
  const anyUnseen = new Set(unseen.flat().filter((tile) => hits[tile] === 0 && findsAt[tile].length === 0));
  const isFinishedBy = (group: readonly number[], tiles: Placement): boolean =>
    tiles.every((tile) => hits[tile] === 0 && (group.includes(tile) || findsAt[tile].length > 0));
  return (kind, tiles) => {
    if (callsSunk && tiles.every(isPlainHit)) return false;
    if (tiles.some((tile) => anyUnseen.has(tile)) && !unseen.some((group) => isFinishedBy(group, tiles)))
      return false;
    const isTreasureOf = ({ cells, treasure = kind, complete, within = tiles }: Find): boolean =>
      treasure === kind &&
      cells.every((tile) => tiles.includes(tile)) &&
      (!complete || tiles.every((tile) => hits[tile] === 0 && within.includes(tile)));
    return tiles.every((tile) => !empty.has(tile) && findsAt[tile].every(isTreasureOf));
  };
}

/** A find that names its kind and all its tiles needs no call to be known as sunk. */
function sunkTiles({ finds, treasures }: FullPosition): Set<number> {
  const isWhole = ({ cells, treasure }: Find): boolean =>
    treasure !== undefined && cells.length === treasures[treasure].shape.length;
  return new Set(finds.flatMap((find) => (find.complete || isWhole(find) ? find.cells : [])));
}

function haloFinder(position: FullPosition): (tiles: Placement) => number[] {
  if (position.mayTouch) return () => [];
  const around = touching(position);
  return (tiles) => {
    const halo = new Set<number>();
    for (const tile of tiles) for (const other of around[tile]) halo.add(other);
    for (const tile of tiles) halo.delete(tile);
    return [...halo];
  };
}
