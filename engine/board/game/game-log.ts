import * as v from 'valibot';
import { sameData } from '../../shared/same-data.ts';
import { certainFinds } from './certain.ts';
import { type Floor, type FloorState, floorSchema, type Setup } from './floor.ts';
import { type Game, gameSchema, roundOf } from './game.ts';
import { moveSchema, type Step } from './move.ts';
import { applyStep, replay } from './reduce.ts';

/** Enough for a whole event. Older floors leave the history and can no longer be returned to. */
const FLOORS_KEPT = 25;

export const gameLogSchema = v.object({
  id: v.string(),
  game: gameSchema,
  /** Oldest first. */
  past: v.array(floorSchema),
  floor: floorSchema,
  /** What redo would bring back, the latest last: a step, or a floor that had only been begun. */
  undone: v.array(v.union([v.array(moveSchema), floorSchema])),
});

/** One game's floors. */
export type GameLog = v.InferOutput<typeof gameLogSchema>;

function firstSetup(game: Game): Setup {
  return { number: 1, treasures: game.treasures, durability: game.durability, stock: null };
}

export function openGameLog(id: string, game: Game, setup = firstSetup(game)): GameLog {
  return { id, game, past: [], floor: { setup, steps: [] }, undone: [] };
}

/** Logs the step, unless it changes nothing. */
export function play(table: GameLog, step: Step): GameLog {
  const before = replay(table.game, table.floor);
  const after = applyStep(before, step);
  if (sameData(after, before)) return table;
  const logged = [...step, ...certainFinds(before, after)];
  return { ...table, floor: { ...table.floor, steps: [...table.floor.steps, logged] }, undone: [] };
}

export function nextFloor(table: GameLog): GameLog {
  return begin({ ...table, undone: [] }, { setup: setupAfter(replay(table.game, table.floor)), steps: [] });
}

function setupAfter({ game, number, treasures, durability, stock }: FloorState): Setup {
  const next = roundOf(game, number + 1) ?? treasures;
  return { number: number + 1, treasures: game.signals ? null : next, durability, stock };
}

function begin(table: GameLog, floor: Floor): GameLog {
  return { ...table, past: [...table.past, table.floor].slice(-FLOORS_KEPT), floor };
}

export function canUndo({ floor, past }: GameLog): boolean {
  return floor.steps.length > 0 || past.length > 0;
}

export function undo(table: GameLog): GameLog {
  const { floor, past, undone } = table;
  const step = floor.steps.at(-1);
  if (step)
    return { ...table, floor: { ...floor, steps: floor.steps.slice(0, -1) }, undone: [...undone, step] };
  const previous = past.at(-1);
  return previous
    ? { ...table, past: past.slice(0, -1), floor: previous, undone: [...undone, floor] }
    : table;
}

export function redo(table: GameLog): GameLog {
  const entry = table.undone.at(-1);
  if (!entry) return table;
  const rest = { ...table, undone: table.undone.slice(0, -1) };
  if (!Array.isArray(entry)) return begin(rest, entry);
  return { ...rest, floor: { ...table.floor, steps: [...table.floor.steps, entry] } };
}
