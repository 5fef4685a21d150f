import { equal } from '@wry/equality';
import * as v from 'valibot';
import { certainFinds, deduceAgain, isDeduced } from './certain.ts';
import { type Correction, correctedSteps } from './corrections.ts';
import {
  type Floor,
  type FloorState,
  floorSchema,
  isCovered,
  type Rewrite,
  rewriteSchema,
  type Setup,
} from './floor.ts';
import { type Game, gameSchema } from './game.ts';
import { resultOf, untouchedPart } from './history.ts';
import { type Move, moveSchema, type Step } from './move.ts';
import { applyStep, replay } from './reduce.ts';
import { itemsOfRound } from './rounds.ts';

/** Enough for a whole event. Older floors leave the history and can no longer be returned to. */
export const FLOORS_KEPT = 25;

export const gameLogSchema = v.object({
  id: v.string(),
  game: gameSchema,
  /** Oldest first. */
  past: v.array(floorSchema),
  floor: floorSchema,
  /** What redo would bring back, the latest last: a step, a floor that had only been begun, or a correction. */
  undone: v.array(v.union([v.array(moveSchema), floorSchema, rewriteSchema])),
});

/** One game's floors. */
export type GameLog = v.InferOutput<typeof gameLogSchema>;

function firstSetup({ treasures, durability, callsSunk }: Game): Setup {
  return { number: 1, treasures, durability, stock: null, callsSunk };
}

export function openGameLog(id: string, game: Game, setup = firstSetup(game)): GameLog {
  return { id, game, past: [], floor: { setup, steps: [] }, undone: [] };
}

/** Logs the step, unless it changes nothing. */
export function play(log: GameLog, step: Step): GameLog {
  const { game, floor } = log;
  const before = replay(game, floor);
  const after = applyStep(before, step);
  if (equal(after, before)) return log;
  const steps = [...floor.steps, [...step, ...certainFinds(before, after)]];
  const mayUnsettle = step.some((move) => changesPremise(before, move)) && floor.steps.flat().some(isDeduced);
  return withSteps(log, mayUnsettle ? deduceAgain(game, { ...floor, steps }) : steps);
}

/** Whether the move changes something that an earlier find may have been deduced from. */
function changesPremise(state: FloorState, move: Move): boolean {
  if (move.type === 'find') return move.cells.some((tile) => !isCovered(state, tile));
  return ['treasures', 'items', 'number', 'forget'].includes(move.type);
}

export function correct(log: GameLog, correction: Correction): GameLog {
  const steps = correctedSteps(log.game, log.floor, correction);
  return equal(steps, log.floor.steps) ? log : withSteps(log, steps);
}

/** One input's new log. Unless it only adds a step, undo gets the way back. */
function withSteps(log: GameLog, steps: Step[]): GameLog {
  const { floor } = log;
  const differing = floor.steps.findIndex((step, at) => !equal(step, steps[at]));
  const from = differing < 0 ? floor.steps.length : differing;
  return differing < 0 && steps.length === from + 1
    ? withFloor(log, { ...floor, steps: [...floor.steps, steps[from]] }, [])
    : rewriteLog(log, { length: floor.steps.length, from, steps: steps.slice(from) }, []);
}

/** Applies the rewrite, and leaves the way back for undo. */
export function rewriteLog(log: GameLog, rewrite: Rewrite, undone: GameLog['undone']): GameLog {
  return rewritten(log, rewrite, [...(log.floor.corrections ?? []), inverseOf(log, rewrite)], undone);
}

function inverseOf({ game, floor }: GameLog, { from, steps, board }: Rewrite): Rewrite {
  const back = { length: from + steps.length, from, steps: floor.steps.slice(from) };
  return board ? { ...back, board: { game, setup: floor.setup } } : back;
}

function rewritten(
  log: GameLog,
  { from, steps, board }: Rewrite,
  corrections: Floor['corrections'],
  undone: GameLog['undone'],
): GameLog {
  const floor = { ...log.floor, steps: [...log.floor.steps.slice(0, from), ...steps], corrections };
  if (!board) return withFloor(log, floor, undone);
  return { ...log, game: board.game, floor: { ...floor, setup: board.setup, expected: undefined }, undone };
}

/** What the advice expected goes when the floor turns out to have begun otherwise. */
function withFloor(log: GameLog, floor: Floor, undone: GameLog['undone']): GameLog {
  const isStale = floor.expected !== undefined && !equal(untouchedPart(floor), untouchedPart(log.floor));
  return { ...log, floor: isStale ? { ...floor, expected: undefined } : floor, undone };
}

export function nextFloor(log: GameLog): GameLog {
  return begin({ ...log, undone: [] }, { setup: setupAfter(replay(log.game, log.floor)), steps: [] });
}

function setupAfter(state: FloorState): Setup {
  const { game, durability, stock, items, wishes } = state;
  const number = state.number + 1;
  const treasures = game.signals ? null : (itemsOfRound(state, number) ?? state.treasures);
  return { number, treasures, durability, stock, callsSunk: game.callsSunk, items, wishes: [...wishes] };
}

function begin(log: GameLog, floor: Floor): GameLog {
  const ended = { ...log.floor, result: resultOf(log.game, log.floor) };
  return { ...log, past: [...log.past, ended].slice(-FLOORS_KEPT), floor };
}

export function canUndo({ floor, past }: GameLog): boolean {
  return floor.steps.length > 0 || Boolean(floor.corrections?.length) || past.length > 0;
}

export function undo(log: GameLog): GameLog {
  const { floor, past, undone } = log;
  const correction = floor.corrections?.at(-1);
  if (correction?.length === floor.steps.length) {
    return rewritten(log, correction, floor.corrections?.slice(0, -1), [
      ...undone,
      inverseOf(log, correction),
    ]);
  }
  const step = floor.steps.at(-1);
  if (step) return withFloor(log, { ...floor, steps: floor.steps.slice(0, -1) }, [...undone, step]);
  const previous = past.at(-1);
  if (!previous) return log;
  return {
    ...log,
    past: past.slice(0, -1),
    floor: { ...previous, result: undefined },
    undone: [...undone, floor],
  };
}

export function redo(log: GameLog): GameLog {
  const { floor } = log;
  const [entry, undone] = [log.undone.at(-1), log.undone.slice(0, -1)];
  if (!entry) return log;
  if (Array.isArray(entry)) return withFloor(log, { ...floor, steps: [...floor.steps, entry] }, undone);
  return 'setup' in entry ? begin({ ...log, undone }, entry) : rewriteLog(log, entry, undone);
}
