import * as v from 'valibot';
import type { StoreDefinition } from '../../shared/store.ts';
import type { Setup } from './floor.ts';
import type { Game } from './game.ts';
import { type GameLog, gameLogSchema, nextFloor, openGameLog, play, redo, undo } from './game-log.ts';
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

/** Commands say what to do, not what the result is, so those from several views compose. */
export type FloorsCommand =
  | { type: 'play'; table: string; step: Step }
  /** Notes what the advice foresaw before the floor's first shovel. */
  | { type: 'expect'; table: string; expected: number }
  | { type: 'next' | 'undo' | 'redo'; table: string }
  /** Switches to a game. If it has been edited since its last floor, it starts afresh. */
  | { type: 'open'; game: Game }
  /** Drops a game's floors, and makes way for `fallback` if no other game is left. */
  | { type: 'remove'; table: string; fallback: Game }
  | { type: 'practise'; game: Game; setup: Setup }
  | { type: 'stopPractice' | 'taught' };

/** A new profile starts on `firstGame`. */
export function floorsStore(firstGame: Game): StoreDefinition<Floors, FloorsCommand> {
  return {
    key: 'floors',
    schema: floorsSchema,
    initial: () => ({ tables: [openGameLog(firstGame.id, firstGame)], practice: null, taught: false }),
    reduce: reduceFloors,
  };
}

export function activeTable({ tables, practice }: Floors): GameLog {
  return practice ?? tables[0];
}

function reduceFloors(floors: Floors, command: FloorsCommand): Floors {
  switch (command.type) {
    case 'play':
      return change(floors, command.table, (table) => play(table, command.step));
    case 'expect':
      return change(floors, command.table, (table) => ({
        ...table,
        floor: { ...table.floor, expected: command.expected },
      }));
    case 'next':
      return change(floors, command.table, nextFloor);
    case 'undo':
      return change(floors, command.table, undo);
    case 'redo':
      return change(floors, command.table, redo);
    case 'open':
      return open(floors, command.game);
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

function change(floors: Floors, id: string, update: (table: GameLog) => GameLog): Floors {
  const pick = (table: GameLog): GameLog => (table.id === id ? update(table) : table);
  return { ...floors, tables: floors.tables.map(pick), practice: floors.practice && pick(floors.practice) };
}

function open(floors: Floors, game: Game): Floors {
  const known = floors.tables.find(({ id }) => id === game.id);
  const table =
    known && rulesOf(known.game) === rulesOf(game) ? { ...known, game } : openGameLog(game.id, game);
  return { ...floors, tables: [table, ...floors.tables.filter((other) => other !== known)], practice: null };
}

/** Compares by value, in an order of its own: storage returns an object's keys in any order. */
function rulesOf({ grid, cells, treasures, rounds = [], mayTouch, reveal, durability }: Game): string {
  const { hits, chains } = durability;
  const kinds = [treasures, ...rounds].map((round) =>
    round.map(({ shape, count, rotate, mirror, wanted }) => [shape, count, rotate, mirror, wanted]),
  );
  const grades = [hits.fragile, hits.normal, hits.hard, hits.superHard];
  return JSON.stringify([grid, cells, kinds, mayTouch, reveal, grades, chains]);
}
