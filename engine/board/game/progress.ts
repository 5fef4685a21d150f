import type { Odds } from '../odds/solve.ts';
import { breakingMoves, foundByKind, isFinished, locatedFinds } from './finds.ts';
import { type FloorState, isCovered } from './floor.ts';
import type { Step } from './move.ts';

/** Per kind, the copies not yet dug out. The odds may prove that none is, though no direction was told. */
export function copiesLeft(state: FloorState, odds?: Odds): number[] {
  const counts = foundByKind(state);
  const isGone = (chances: number[]): boolean =>
    chances.every((chance, tile) => chance === 0 || !isCovered(state, tile));
  return state.treasures.map(({ count }, kind) =>
    odds && odds.layouts > 0 && isGone(odds.byTreasure[kind]) ? 0 : Math.max(0, count - counts[kind].dugOut),
  );
}

/** The wanted treasures not yet dug out. */
export function treasuresToGo(state: FloorState, odds?: Odds): number {
  if (isFinished(state)) return 0;
  return copiesLeft(state, odds).reduce(
    (sum, left, kind) => sum + (state.treasures[kind].wanted === false ? 0 : left),
    0,
  );
}

/** The covered tiles of the wanted treasures that are located. */
export function locatedToDig(state: FloorState): number[] {
  return locatedFinds(state)
    .filter(({ treasure }) => state.treasures[treasure].wanted !== false)
    .flatMap(({ cells }) => cells.filter((tile) => isCovered(state, tile)))
    .sort((one, other) => one - other);
}

/** The covered tiles of the wanted treasures, once all are known. None means that the floor is finished. */
export function tilesToDig(state: FloorState, odds?: Odds): number[] | undefined {
  if (state.awaitsSignals) return undefined;
  if (isFinished(state)) return [];
  const wanted = state.treasures.flatMap(({ wanted = true }, kind) => (wanted ? [kind] : []));
  const counts = foundByKind(state);
  if (wanted.every((kind) => counts[kind].located >= state.treasures[kind].count)) return locatedToDig(state);
  if (!odds || odds.layouts === 0) return undefined;
  const mayHold = (kinds: number[], tile: number): boolean =>
    kinds.some((kind) => odds.byTreasure[kind][tile] > 0);
  const unwanted = [...state.treasures.keys()].filter((kind) => !wanted.includes(kind));
  const possible = [...state.tiles.keys()].filter((tile) => isCovered(state, tile) && mayHold(wanted, tile));
  return possible.every((tile) => odds.probability[tile] === 1 && !mayHold(unwanted, tile))
    ? possible
    : undefined;
}

/** Digs out tiles that are known to hold treasure. */
export function finishingStep(state: FloorState, tiles: readonly number[]): Step {
  return [...tiles.map((tile) => ({ type: 'find' as const, cells: [tile] })), ...breakingMoves(state, tiles)];
}

/** Per tile, the chance that it holds a wanted treasure. It is 1 only where that is certain. */
export function wantedChances({ treasures }: FloorState, { probability, byTreasure }: Odds): number[] {
  const unwanted = byTreasure.filter((_, kind) => treasures[kind]?.wanted === false);
  const wanted = byTreasure.filter((chances) => !unwanted.includes(chances));
  return probability.map((chance, tile) =>
    unwanted.some((chances) => chances[tile] > 0)
      ? Math.min(
          wanted.reduce((sum, chances) => sum + chances[tile], 0),
          1 - Number.EPSILON,
        )
      : chance,
  );
}
