// A correction says what is true of a tile, and rewrites the log to what the right input would have been.
//
// Idea: the moves that concern the tile are changed where they stand, and all others are kept. Shovels, stock,
// chains and skills derive from the log, so they follow.
// Invariant: afterwards the tile is as the player said.
// Cost: a replay of the floor for each way to cut the tile's moves short, and deducing its finds again.
import { range } from '../../shared/numbers.ts';
import { deduceAgain } from './certain.ts';
import { isFound } from './finds.ts';
import { type Floor, type FloorState, isCovered } from './floor.ts';
import { type Game, type Grade, gradesOf } from './game.ts';
import type { Move, Step } from './move.ts';
import { replay, statesOf } from './reduce.ts';
import { coverOf, gradeOf, isSameCover } from './tile.ts';

/** What a tile `is` now, or the grade that it had when the floor began. */
export type Correction =
  { readonly tile: number; readonly is: Grade | 'empty' } | { readonly tile: number; readonly was: Grade };

type Replay = (steps: Step[]) => FloorState;

export function correctedSteps(game: Game, floor: Floor, correction: Correction): Step[] {
  const stateAfter: Replay = (steps) => replay(game, { ...floor, steps });
  const states = statesOf(game, floor);
  const before = states[floor.steps.length];
  const { tile } = correction;
  if (tile >= game.cells.length) return floor.steps;

  const dug = redig(floor.steps, correction, states, stateAfter);
  const after = stateAfter(dug);
  const stillFound = (other: number): boolean => isFound(before, other) && !isCovered(after, other);
  const marked = withoutFinds(dug, tile, firstWrongFind(states, after, correction), stillFound);
  const steps = withAnswersMoved(marked, before, after).filter((step) => step.length > 0);
  return deduceAgain(game, { ...floor, steps });
}

/** The log with the tile's paint and hits put right. Its steps keep their places. */
function redig(steps: Step[], correction: Correction, states: FloorState[], stateAfter: Replay): Step[] {
  const { tile } = correction;
  const state = states[steps.length];
  if ('was' in correction) return repainted(steps, tile, correction.was);
  const { is: grade } = correction;
  if (grade === 'empty') {
    const empty: Move = { type: 'grade', tile, grade: 'dug' };
    if (isCovered(state, tile)) return [...steps, [{ type: 'break', tile }, empty]];
    const opening = openingStep(states, tile);
    return steps.with(opening, [...steps[opening], empty]);
  }

  const cover = coverOf(grade, state.durability);
  const cuts = cutsOf(steps, tile, state.tiles[tile].hits === 0 ? mostHits(state) : 0);
  const unhit = cuts.at(-1) ?? steps;
  const repaints = isCovered(state, tile) ? gradesOf(state.durability) : [];
  const tries = [
    steps,
    ...cuts,
    ...repaints.map((each) => repainted(steps, tile, each)),
    repainted(unhit, tile, grade),
  ];
  const right = tries.find((log) => isSameCover(stateAfter(log).tiles[tile], cover));
  // A tile that a picture has shown wrongly is set, so that the next picture cannot do so again.
  const isRead = steps.flat().some((move) => move.type === 'reading');
  return right && !isRead ? right : [...(right ?? unhit), [{ type: 'grade', tile, grade }]];
}

function mostHits({ durability }: FloorState): number {
  return Math.max(...gradesOf(durability).map((grade) => coverOf(grade, durability).hits));
}

/** The step that opened a dug tile. */
function openingStep(states: readonly FloorState[], tile: number): number {
  return Math.max(
    0,
    states.findLastIndex((state) => isCovered(state, tile)),
  );
}

/** The logs in which the tile's moves stop early, the least changed first. A break may stop at fewer `hits`. */
function cutsOf(steps: Step[], tile: number, hits: number): Step[][] {
  const cutAt = (at: number, instead: Step): Step[] =>
    steps.map((step, index) => {
      if (index < at) return step;
      const rest = step.flatMap((move) => withoutTile(move, tile));
      return index === at ? [...instead, ...rest] : rest;
    });
  return range(steps.length)
    .toReversed()
    .filter((at) => withoutPaint(steps[at], tile).some((move) => changesCover(move, tile)))
    .flatMap((at) => {
      const breaks = steps[at].some((move) => move.type === 'break' && move.tile === tile);
      const counts = range(breaks ? Math.max(1, hits) : 1).toReversed();
      return counts.map((count) => cutAt(at, Array<Move>(count).fill({ type: 'hit', tile })));
    });
}

function changesCover(move: Move, tile: number): boolean {
  if (move.type === 'reading') return move.tiles.some((seen) => seen.tile === tile);
  return 'tile' in move && move.tile === tile && move.type !== 'forget';
}

function withoutTile(move: Move, tile: number): Move[] {
  if (!changesCover(move, tile)) return [move];
  if (move.type !== 'reading') return [];
  const tiles = move.tiles.filter((seen) => seen.tile !== tile);
  return [{ ...move, tiles, struck: move.struck?.filter((each) => each !== tile) }];
}

/** The log with the tile painted before all else. */
function repainted(steps: Step[], tile: number, grade: Grade): Step[] {
  const [first = [], ...rest] = steps.map((step) => withoutPaint(step, tile));
  return [[{ type: 'grade', tile, grade }, ...first], ...rest];
}

/** A grade that a skill gave is no paint. */
function withoutPaint(step: Step, tile: number): Step {
  if (step.some(({ type }) => type === 'answer')) return step;
  return step.filter((move) => move.type !== 'grade' || move.tile !== tile || move.grade === 'dug');
}

/** From which step on the finds on the tile are wrong. A treasure that was located before it opened is not. */
function firstWrongFind(states: readonly FloorState[], after: FloorState, correction: Correction): number {
  const { tile } = correction;
  const before = states[states.length - 1];
  if ('was' in correction) return Infinity;
  if (correction.is === 'empty' || correction.is === gradeOf(before.tiles[tile], before.durability)) return 0;
  return !isCovered(before, tile) && isCovered(after, tile) ? openingStep(states, tile) : Infinity;
}

/** Drops the finds on the tile from step `from` on. Of their other tiles, those that `stay` remain treasure. */
function withoutFinds(steps: Step[], tile: number, from: number, stay: (tile: number) => boolean): Step[] {
  const rest = (move: Move): Move[] =>
    move.type === 'find' && move.cells.includes(tile)
      ? move.cells
          .filter((other) => other !== tile && stay(other))
          .map((other) => ({ type: 'find', cells: [other] }))
      : [move];
  return steps.map((step, index) => (index < from ? step : step.flatMap(rest)));
}

/** An answer follows its shovel to its new number. If the shovel is gone, so are the answer and its refund. */
function withAnswersMoved(steps: Step[], before: FloorState, after: FloorState): Step[] {
  const [old, now] = [before, after].map(({ digs }) =>
    digs.map(({ tile }, dig) =>
      String([tile, digs.slice(0, dig).filter((other) => other.tile === tile).length]),
    ),
  );
  const isLost = (move: Move): boolean =>
    move.type === 'answer' && move.dig >= 0 && !now.includes(old[move.dig]);
  return steps.map((step) =>
    step
      .filter((move) => !isLost(move) && !(move.type === 'refund' && step.some(isLost)))
      .map((move) =>
        move.type === 'answer' && move.dig >= 0 ? { ...move, dig: now.indexOf(old[move.dig]) } : move,
      ),
  );
}
