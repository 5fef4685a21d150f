import { isFound, isInFinished, type Located } from '../../../../engine/board/game/finds.ts';
import { type FloorState, unseenGroups } from '../../../../engine/board/game/floor.ts';
import type { Grade } from '../../../../engine/board/game/game.ts';
import { wantedChances } from '../../../../engine/board/game/progress.ts';
import { gradeOf } from '../../../../engine/board/game/tile.ts';
import type { Odds } from '../../../../engine/board/odds/tally.ts';
import type { Outlook } from './outlook.ts';

/** All that a tile shows. */
export interface TileFace {
  readonly grade: Grade | 'dug';
  readonly hits: number;
  /** Of holding a wanted treasure, or the kind that the heatmap is limited to. Undefined if dug or not known. */
  readonly chance?: number;
  readonly exact: boolean;
  readonly isFound: boolean;
  /** Part of a treasure that is sunk or dug out. */
  readonly isFinished: boolean;
  /** Found only because no layout has it empty. */
  readonly isDeduced: boolean;
  /** Broken, and asking whether it really was empty. */
  readonly isDoubted: boolean;
  /** Dug and now bare, but a treasure may have flown off it between two pictures. */
  readonly isUnseen: boolean;
  /** What recognition made of it. */
  readonly reading?: 'read' | 'unsure';
  /** What it has to do with the matter at hand. `aside` tiles have nothing to do with it. */
  readonly role?: 'advised' | 'toDig' | 'picked' | 'aside' | 'conflict' | 'editing';
}

/** What one view lays over the floor. */
interface Shown {
  readonly odds: Odds | undefined;
  /** The kind that the heatmap is limited to. */
  readonly kind: number | undefined;
  readonly outlook: Outlook;
  /** The placements on offer, while a treasure is being placed. */
  readonly options: readonly Located[] | undefined;
  readonly advised: number | undefined;
  readonly doubted: readonly number[];
  readonly editing: number | undefined;
}

export function facesOf(state: FloorState, shown: Shown): TileFace[] {
  const { kind } = shown;
  const odds = shown.odds?.layouts === 0 ? undefined : shown.odds;
  const chances = kind === undefined ? odds && wantedChances(state, odds) : odds?.byTreasure[kind];
  const unseen = unseenGroups(state).flat();
  const roleOf = rolesOf(shown);
  return state.tiles.map((cover, tile) => ({
    grade: gradeOf(cover, state.durability),
    hits: cover.hits,
    chance: cover.hits > 0 ? chances?.[tile] : undefined,
    exact: odds?.exact ?? true,
    isFound: isFound(state, tile),
    isFinished: isInFinished(state, tile),
    isDeduced: state.deduced.includes(tile),
    isDoubted: shown.doubted.includes(tile),
    isUnseen: unseen.includes(tile),
    reading: state.unsure.includes(tile) ? 'unsure' : cover.origin === 'read' ? 'read' : undefined,
    role: tile === shown.editing ? 'editing' : roleOf(tile),
  }));
}

function rolesOf({ outlook, options, advised }: Shown): (tile: number) => TileFace['role'] {
  const only = (tiles: readonly (number | undefined)[], role: TileFace['role']) => (tile: number) =>
    tiles.includes(tile) ? role : undefined;
  const picking = (picked: readonly number[], candidates?: readonly number[]) => (tile: number) => {
    if (picked.includes(tile)) return 'picked';
    return candidates && !candidates.includes(tile) ? 'aside' : undefined;
  };
  switch (outlook.kind) {
    case 'placing':
      return picking(
        outlook.tiles,
        options?.flatMap(({ cells }) => cells),
      );
    case 'answering':
      return picking(outlook.tiles, outlook.question.candidates);
    case 'contradiction':
      return only([...outlook.empty, ...outlook.found], 'conflict');
    case 'digThese':
      return only(outlook.tiles, 'toDig');
    default:
      return only([advised], 'advised');
  }
}
