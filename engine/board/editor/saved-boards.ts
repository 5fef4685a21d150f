import * as v from 'valibot';
import type { StoreDefinition } from '../../shared/store.ts';
import { type Game, gameSchema } from '../game/game.ts';
import { BOARDS_MIGRATIONS } from '../migrations/boards.ts';
import { writeBoardCode } from './board-code.ts';
import { type Design, designOf, LONGEST_NAME } from './design.ts';

export type BoardsCommand = { type: 'save'; game: Game } | { type: 'remove'; id: string };

/** The player's own boards, oldest first. */
export const savedBoardsStore: StoreDefinition<Game[], BoardsCommand> = {
  key: 'boards',
  schema: v.array(gameSchema),
  migrations: BOARDS_MIGRATIONS,
  initial: () => [],
  reduce(boards, command) {
    if (command.type === 'remove') return boards.filter(({ id }) => id !== command.id);
    const at = boards.findIndex(({ id }) => id === command.game.id);
    return at < 0 ? [...boards, command.game] : boards.with(at, command.game);
  },
};

/** The name itself if it is not taken, and otherwise the name with the first free number. */
export function freeName(name: string, taken: readonly string[]): string {
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${stemOf(name)} (${number})`;
  return free;
}

/** The saved board that an earlier import of this design made. */
export function findCopy(design: Design, boards: readonly Game[]): Game | undefined {
  const code = writeBoardCode(design);
  return boards
    .filter(({ name }) => stemOf(name) === stemOf(design.name))
    .find((board) => writeBoardCode({ ...designOf(board), name: design.name }) === code);
}

/** A name without its number, and short enough to take one. */
function stemOf(name: string): string {
  return [...name.replace(/ \(\d+\)$/, '')].slice(0, LONGEST_NAME - ' (999)'.length).join('');
}
