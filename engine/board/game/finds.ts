import type { Find } from '../position/position.ts';
import { type FloorState, isCovered } from './floor.ts';
import type { Move } from './move.ts';

/** A find whose kind and every tile are known. */
export type Located = Find & { treasure: number };

export function isFound({ finds }: FloorState, tile: number): boolean {
  return finds.some(({ cells }) => cells.includes(tile));
}

/** The tiles that count as empty, though the player has not moved on from them or a picture says otherwise. */
export function doubtedTiles(state: FloorState): number[] {
  return [...new Set([...state.fresh, ...state.offered])].filter((tile) => !isFound(state, tile));
}

function isLocated({ treasures }: FloorState, find: Find): find is Located {
  return find.treasure !== undefined && find.cells.length === treasures[find.treasure].shape.length;
}

export function locatedFinds(state: FloorState): Located[] {
  return state.finds.filter((find) => isLocated(state, find));
}

export function isDugOut(state: FloorState, { cells }: Find): boolean {
  return !cells.some((tile) => isCovered(state, tile));
}

/** The tile is part of a treasure that was called sunk, or is located and dug out. */
export function isInFinished(state: FloorState, tile: number): boolean {
  return state.finds.some(
    (find) =>
      find.cells.includes(tile) && (find.complete || (isLocated(state, find) && isDugOut(state, find))),
  );
}

/** Per kind, how many of its treasures are located, and how many of those are dug out. */
export function foundByKind(state: FloorState): { located: number; dugOut: number }[] {
  const located = locatedFinds(state);
  return state.treasures.map((_, kind) => {
    const ofKind = located.filter(({ treasure }) => treasure === kind);
    return { located: ofKind.length, dugOut: ofKind.filter((find) => isDugOut(state, find)).length };
  });
}

/** The wanted treasures that are not yet dug out. */
export function treasuresLeft(state: FloorState): number {
  const counts = foundByKind(state);
  return state.treasures.reduce(
    (left, { count, wanted = true }, kind) => left + (wanted ? Math.max(0, count - counts[kind].dugOut) : 0),
    0,
  );
}

/** Every wanted treasure is dug out, or as many treasure tiles are dug as there are. */
export function isFinished(state: FloorState): boolean {
  const area = state.treasures.reduce((sum, { shape, count }) => sum + count * shape.length, 0);
  const dug = new Set(state.finds.flatMap(({ cells }) => cells).filter((tile) => !isCovered(state, tile)));
  return !state.awaitsSignals && (treasuresLeft(state) === 0 || dug.size === area);
}

/** Breaks the tiles for the fewest shovels: fragile ones last, since a chain may open them for free. */
export function breakingMoves({ tiles }: FloorState, targets: readonly number[]): Move[] {
  return targets
    .toSorted((one, other) => Number(tiles[one].fragile) - Number(tiles[other].fragile))
    .map((tile) => ({ type: 'break', tile }));
}
