import * as v from 'valibot';
import type { StoreDefinition } from '../../shared/store.ts';
import type { Correction } from './corrections.ts';
import { editGame, type GameEdit } from './edit-game.ts';
import type { Setup } from './floor.ts';
import type { Game } from './game.ts';
import {
  correct,
  type GameLog,
  gameLogSchema,
  nextFloor,
  openGameLog,
  play,
  redo,
  undo,
} from './game-log.ts';
import { resultOf } from './history.ts';
import type { Step } from './move.ts';

const PRACTICE = 'practice';

const floorsSchema = v.object({
  /** One for each game that has been opened, the current one first. */
  tables: v.pipe(v.array(gameLogSchema), v.minLength(1)),
  /** Shown instead of the current game while it exists. */
  practice: v.nullable(gameLogSchema),
  /** The player has closed the first opening's lesson. */
  taught: v.boolean(),
});

export type Floors = v.InferOutput<typeof floorsSchema>;

/** Commands say what to do, not what the result is, so those from several views compose. `table` is a log's id. */
export type FloorsCommand =
  | { type: 'play'; table: string; step: Step }
  | { type: 'correct'; table: string; correction: Correction }
  /** Notes what the advice foresaw before the floor's first shovel. */
  | { type: 'expect'; table: string; expected: number }
  | { type: 'next' | 'undo' | 'redo'; table: string }
  /** Switches to a game. One that has been played goes on as its log has it, since undo may have taken back an edit. */
  | { type: 'open'; game: Game }
  /** Goes on with a log under an edited game. If that has another id, the old log stays too. */
  | ({ type: 'edit'; table: string } & GameEdit)
  | { type: 'letters'; table: string; onRows: boolean }
  /** Drops a game's floors, and makes way for `fallback` if no other game is left. */
  | { type: 'remove'; table: string; fallback: Game }
  | { type: 'practise'; game: Game; setup: Setup }
  | { type: 'stopPractice' | 'taught' };

/** A new profile starts on `firstGame`. Older logs of the `presets` gain the rules that those have since got. */
export function floorsStore(
  firstGame: Game,
  presets: readonly Game[] = [],
): StoreDefinition<Floors, FloorsCommand> {
  return {
    key: 'floors',
    schema: floorsSchema,
    initial: () => ({ tables: [openGameLog(firstGame.id, firstGame)], practice: null, taught: false }),
    reduce: reduceFloors,
    migrations: [(data) => fromVersion1(v.parse(floorsSchema, data), presets)],
  };
}

/** Version 2 only adds fields and moves, so its schema reads version 1. */
function fromVersion1(floors: Floors, presets: readonly Game[]): Floors {
  const tables = floors.tables.map((log) => {
    const { limit, callsSunk } = presets.find(({ id }) => id === log.id) ?? {};
    const past = log.past.map((floor) => ({ ...floor, result: resultOf(log.game, floor) }));
    return { ...log, game: { ...log.game, limit, callsSunk }, past };
  });
  return { ...floors, tables };
}

export function activeLog({ tables, practice }: Floors): GameLog {
  return practice ?? tables[0];
}

function reduceFloors(floors: Floors, command: FloorsCommand): Floors {
  switch (command.type) {
    case 'play':
      return change(floors, command.table, (log) => play(log, command.step));
    case 'correct':
      return change(floors, command.table, (log) => correct(log, command.correction));
    case 'expect':
      return change(floors, command.table, (log) => ({
        ...log,
        floor: { ...log.floor, expected: command.expected },
      }));
    case 'next':
      return change(floors, command.table, nextFloor);
    case 'undo':
      return change(floors, command.table, undo);
    case 'redo':
      return change(floors, command.table, redo);
    case 'open':
      return open(floors, command.game);
    case 'edit': {
      const log = floors.tables.find(({ id }) => id === command.table);
      return log ? show(floors, editGame(log, command)) : open(floors, command.game);
    }
    case 'letters':
      return change(floors, command.table, (log) => ({
        ...log,
        game: { ...log.game, lettersOnRows: command.onRows || undefined },
      }));
    case 'remove': {
      const rest = { ...floors, tables: floors.tables.filter(({ id }) => id !== command.table) };
      return rest.tables.length > 0 ? rest : open(rest, command.fallback);
    }
    case 'practise':
      return { ...floors, practice: openGameLog(PRACTICE, command.game, command.setup) };
    case 'stopPractice':
      return { ...floors, practice: null };
    case 'taught':
      return { ...floors, taught: true };
  }
}

function change(floors: Floors, id: string, update: (log: GameLog) => GameLog): Floors {
  const pick = (log: GameLog): GameLog => (log.id === id ? update(log) : log);
  return { ...floors, tables: floors.tables.map(pick), practice: floors.practice && pick(floors.practice) };
}

function open(floors: Floors, game: Game): Floors {
  return show(floors, floors.tables.find(({ id }) => id === game.id) ?? openGameLog(game.id, game));
}

function show(floors: Floors, log: GameLog): Floors {
  return { ...floors, tables: [log, ...floors.tables.filter(({ id }) => id !== log.id)], practice: null };
}
