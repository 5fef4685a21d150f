import * as v from 'valibot';
import { range } from '../../shared/numbers.ts';
import type { Partition, StoreDefinition } from '../../shared/store.ts';
import { FLOORS_MIGRATIONS } from '../migrations/floors.ts';
import type { Correction } from './corrections.ts';
import { editGame, type GameEdit } from './edit-game.ts';
import { floorSchema, type Setup } from './floor.ts';
import { type Game, wholeNumber } from './game.ts';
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
import type { Step } from './move.ts';

const PRACTICE = 'practice';

/** Finished floors and games stay the same objects from move to move, and are checked once. */
const logSchema = v.object({
  ...gameLogSchema.entries,
  game: v.cache(gameLogSchema.entries.game),
  past: v.array(v.cache(floorSchema)),
});

const floorsSchema = v.object({
  /** One for each game that has been opened, the current one first. */
  tables: v.pipe(v.array(logSchema), v.minLength(1)),
  /** Shown instead of the current game while it exists. */
  practice: v.nullable(logSchema),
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

/** A new profile starts on `firstGame`. */
export function floorsStore(firstGame: Game): StoreDefinition<Floors, FloorsCommand> {
  return {
    key: 'floors',
    schema: floorsSchema,
    migrations: FLOORS_MIGRATIONS,
    partition: BY_FLOOR,
    initial: () => ({ tables: [openGameLog(firstGame.id, firstGame)], practice: null, taught: false }),
    reduce: reduceFloors,
  };
}

const indexSchema = v.looseObject({ tables: v.array(v.string()), practice: v.nullable(v.string()) });

/** Each log has a part for its game, one for each finished floor, and one for the floor in play with all else. */
const BY_FLOOR: Partition<Floors> = {
  split({ tables, practice, ...others }) {
    const parts = [...tables, ...(practice ? [practice] : [])].flatMap(({ id, game, past, ...inPlay }) => [
      [`${id}/game`, game],
      [`${id}/floor`, { ...inPlay, past: past.length }],
      ...past.map((floor, place) => [`${id}/past/${place}`, floor]),
    ]);
    const index = { ...others, tables: tables.map(({ id }) => id), practice: practice?.id ?? null };
    return { index, parts: Object.fromEntries(parts) };
  },
  join(index, parts) {
    function logOf(id: string): unknown {
      const inPlay = v.parse(v.looseObject({ past: wholeNumber(0, 1000) }), parts[`${id}/floor`]);
      const past = range(inPlay.past).map((place) => parts[`${id}/past/${place}`]);
      return { ...inPlay, id, game: parts[`${id}/game`], past };
    }
    const { tables, practice, ...others } = v.parse(indexSchema, index);
    return { ...others, tables: tables.map(logOf), practice: practice && logOf(practice) };
  },
};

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
