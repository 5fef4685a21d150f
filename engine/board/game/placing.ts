import { buildModel } from '../odds/model.ts';
import { placementsOf } from '../position/placements.ts';
import type { Cell, FullPosition } from '../position/position.ts';
import { doubtedTiles, foundByKind, type Located, locatedFinds } from './finds.ts';
import { type FloorState, positionOf } from './floor.ts';
import type { Game } from './game.ts';

/** A treasure that the player is pointing out: the tiles picked so far, the first being the find. */
export interface Placing {
  readonly tiles: readonly number[];
  /** The game has said that all of it is dug. */
  readonly sunk: boolean;
}

/** The floor if the picked tiles are one treasure. Tiles that still ask "empty?" may be part of it. */
export function placingPosition(state: FloorState, { tiles, sunk }: Placing): FullPosition {
  const position = positionOf(state);
  const inDoubt = sunk ? [] : doubtedTiles(state);
  return {
    ...position,
    // An earlier sinking that was left unmarked must not hide the ways that this treasure can lie.
    callsSunk: false,
    hits: position.hits.map((hits, tile) => (inDoubt.includes(tile) ? 1 : hits)),
    finds: [...position.finds, { cells: [...tiles], complete: sunk }],
  };
}

/** The placements over the picked tiles that no mark rules out by itself. */
export function placementsOver(state: FloorState, placing: Placing): Located[] {
  const counts = foundByKind(state);
  return buildModel(placingPosition(state, placing))
    .candidates.filter(({ kind }) => counts[kind].located < state.treasures[kind].count)
    .filter(({ tiles }) => tiles.includes(placing.tiles[0]))
    .map(({ kind, tiles }) => ({ cells: tiles, treasure: kind }));
}

export function isInLocated(state: FloorState, tile: number): boolean {
  return locatedFinds(state).some(({ cells }) => cells.includes(tile));
}

/** The tiles that a drag has passed. Where all treasures are rectangles, it spans one. */
export function tilesDragged({ game, treasures }: FloorState, path: readonly number[]): number[] {
  const hasRectangles =
    game.grid === 'square' &&
    treasures.every(({ shape, count }) => count === 0 || boxArea(shape) === shape.length);
  return hasRectangles ? tilesBetween(game, path[0], path[path.length - 1]) : [...path];
}

function boxArea(cells: readonly Cell[]): number {
  const extent = (values: number[]): number => Math.max(...values) - Math.min(...values) + 1;
  return extent(cells.map(([x]) => x)) * extent(cells.map(([, y]) => y));
}

/** The tiles of the rectangle with these two corners. */
function tilesBetween({ cells }: Game, from: number, to: number): number[] {
  const isBetween = (value: number, axis: number): boolean =>
    (value - cells[from][axis]) * (value - cells[to][axis]) <= 0;
  return cells.flatMap((cell, tile) => (cell.every(isBetween) ? [tile] : []));
}

/** The treasure that would lie on exactly these tiles; of two such kinds, one that is still missing. */
export function treasureOn(state: FloorState, cells: number[]): Located | undefined {
  const counts = foundByKind(state);
  const kinds = state.treasures.flatMap((treasure, kind) =>
    treasure.count > 0 &&
    treasure.shape.length === cells.length &&
    placementsOf(state.game, treasure).some((tiles) => String(tiles) === String(cells))
      ? [kind]
      : [],
  );
  const treasure = kinds.find((kind) => counts[kind].located < state.treasures[kind].count) ?? kinds.at(0);
  return treasure === undefined ? undefined : { cells, treasure };
}
