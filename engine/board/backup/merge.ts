// A backup's boards and floors are added to the profile's. A saved board and its floors have one id, so one
// answer settles both.

import { equal } from '@wry/equality';
import type { BackupClash, MergeRule } from '../../shared/storage/merge.ts';
import type { Floors } from '../game/floors.ts';
import type { Game } from '../game/game.ts';
import type { GameLog } from '../game/game-log.ts';

export const mergeBoards: MergeRule<Game[]> = {
  clashes: (own, backup) =>
    own.filter((board) => backup.some((other) => other.id === board.id && !equal(board, other))).map(nameOf),
  merge: (own, backup, answers) => join(own, backup, ({ id }) => answers.get(id) === 'backup'),
};

export const mergeFloors: MergeRule<Floors> = {
  clashes(own, backup) {
    const played = backup.tables.filter(isPlayed);
    const clashes = (log: GameLog): boolean =>
      played.some((other) => other.id === log.id && differ(log, other));
    return own.tables.filter((log) => isPlayed(log) && clashes(log)).map(({ game }) => nameOf(game));
  },
  merge(own, backup, answers) {
    const givesWay = (log: GameLog, other: GameLog): boolean =>
      answers.has(log.id)
        ? answers.get(log.id) === 'backup'
        : !isPlayed(log) && (isPlayed(other) || log.id === backup.tables[0].id);
    const tables = join(own.tables, backup.tables, givesWay);
    const taught = own.taught || backup.taught;
    if (own.practice || own.tables.some(isPlayed)) return { ...own, tables, taught };
    // A profile in which nothing was played opens on the backup's game.
    const isCurrent = ({ id }: GameLog): number => Number(id === backup.tables[0].id);
    return { ...backup, tables: tables.toSorted((one, other) => isCurrent(other) - isCurrent(one)), taught };
  },
};

function join<Item extends { id: string }>(
  own: readonly Item[],
  backup: readonly Item[],
  givesWay: (item: Item, other: Item) => boolean,
): Item[] {
  const kept = own.map(
    (item) => backup.find((other) => other.id === item.id && givesWay(item, other)) ?? item,
  );
  return [...kept, ...backup.filter(({ id }) => own.every((item) => item.id !== id))];
}

export function isPlayed({ past, floor, undone }: GameLog): boolean {
  return past.length + floor.steps.length + undone.length > 0;
}

/** The expected figure and a preset's wording may differ with no move made. */
function differ(one: GameLog, other: GameLog): boolean {
  const movesOf = ({ past, floor }: GameLog): unknown =>
    [...past, floor].map(({ setup, steps }) => [setup, steps]);
  return !equal(movesOf(one), movesOf(other));
}

function nameOf({ id, name }: Game): BackupClash {
  return { id, name };
}
