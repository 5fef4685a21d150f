// A broken tile counts as empty unless it is certain to hold treasure. One that the player called a miss or
// empty always does.
//
// Idea: a tile is certain when the floor has layouts, but none with that tile empty. This is decided where
// the step is logged, not from the odds on screen, which may lag behind quick clicks.
// Invariant: a tile becomes a find only on proof. Where counting would take long, it stays empty.
// Cost: a short search for one layout a step. Only if that fails, a bounded sweep, and one more a broken tile
// in the rare case that no layout is left.

import { Backtracking } from '../odds/backtrack.ts';
import { splitForced } from '../odds/forced.ts';
import { buildModel } from '../odds/model.ts';
import { sweepForward } from '../odds/sweep/forward.ts';
import type { FullPosition } from '../position/position.ts';
import { isFound } from './finds.ts';
import { type Floor, type FloorState, isCovered, positionOf } from './floor.ts';
import { clickMeansMiss, type Game } from './game.ts';
import type { Move, Step } from './move.ts';
import { applyStep, replay } from './reduce.ts';

/** A few milliseconds. Tiles become certain late in a floor, when little is left to count. */
const BUDGET = 1e6;
/** Far less work than a sweep, and enough to meet a layout wherever there are many. */
const SEARCH_STEPS = 2000;

/** The finds among the tiles that broke between two states. */
export function certainFinds(before: FloorState, after: FloorState): Move[] {
  const broken = after.tiles.flatMap(({ hits, origin }, tile) =>
    hits === 0 && origin !== 'set' && isCovered(before, tile) && !isFound(after, tile) ? [tile] : [],
  );
  if (broken.length === 0 || after.awaitsSignals || clickMeansMiss(after.game)) return [];
  const position = uncalled(after);
  if (!isImpossible(position)) return [];
  const withOnlyEmpty = (empty?: number): FullPosition => ({
    ...position,
    hits: position.hits.map((hits, tile) => (broken.includes(tile) && tile !== empty ? 1 : hits)),
  });
  if (isImpossible(withOnlyEmpty())) return [];
  return broken
    .filter((tile) => isImpossible(withOnlyEmpty(tile)))
    .map((tile) => ({ type: 'find', cells: [tile], deduced: true }));
}

export function isDeduced(move: Move): boolean {
  return move.type === 'find' && move.deduced === true;
}

/** The log with its finds deduced afresh, from the treasures and the marks as they stand at its end. */
export function deduceAgain(game: Game, floor: Floor): Step[] {
  // Finds that were deduced under earlier rules stay, or their clicks would turn into misses.
  if (clickMeansMiss(game)) return floor.steps;
  const told = floor.steps.map((step) => step.filter((move) => !isDeduced(move)));
  const end = replay(game, { ...floor, steps: told });
  // If layouts fit the end with every unmarked tile empty, they fitted every step before it.
  if (end.awaitsSignals || !isImpossible(uncalled(end))) return told;
  const withHindsight = (state: FloorState): FloorState =>
    applyStep(state, [
      { type: 'treasures', treasures: end.treasures },
      ...state.tiles.flatMap(({ hits }, tile): Move[] => {
        if (hits > 0) return [];
        if (isFound(end, tile)) return [{ type: 'find', cells: [tile] }];
        return end.tiles[tile].origin === 'set' ? [{ type: 'grade', tile, grade: 'dug' }] : [];
      }),
    ]);
  let state = replay(game, { ...floor, steps: [] });
  return told.map((step) => {
    const after = applyStep(state, step);
    const finds = certainFinds(state, withHindsight(after));
    state = applyStep(after, finds);
    return [...step, ...finds];
  });
}

/** A sinking is marked after its hit, so a call that is missing proves nothing. */
function uncalled(state: FloorState): FullPosition {
  return { ...positionOf(state), callsSunk: false };
}

function isImpossible(position: FullPosition): boolean {
  const { rest } = splitForced(buildModel(position));
  const search = new Backtracking(rest);
  for (let steps = 0; steps < SEARCH_STEPS && search.layouts === 0; steps++) search.step();
  return search.layouts === 0 && sweepForward(rest, BUDGET)?.layouts === 0;
}
