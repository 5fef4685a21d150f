// A broken tile counts as empty unless it is certain to hold treasure.
//
// Idea: a tile is certain when the floor has layouts, but none with that tile empty. This is decided where
// the step is logged, not from the odds on screen, which may lag behind quick clicks.
// Invariant: a tile becomes a find only on proof. Where counting would take long, it stays empty.
// Cost: one bounded sweep a step, and one more a broken tile in the rare case that no layout is left.

import { buildModel } from '../odds/model.ts';
import { settle } from '../odds/settle.ts';
import { sweepForward } from '../odds/sweep/forward.ts';
import type { FullPosition } from '../position/position.ts';
import { isFound } from './finds.ts';
import { type FloorState, isCovered, positionOf } from './floor.ts';
import type { Move } from './move.ts';

/** A few milliseconds. Tiles become certain late in a floor, when little is left to count. */
const BUDGET = 1e6;

/** The finds among the tiles that broke between two states. */
export function certainFinds(before: FloorState, after: FloorState): Move[] {
  const broken = after.tiles.flatMap(({ hits, origin }, tile) =>
    hits === 0 && origin !== 'set' && isCovered(before, tile) && !isFound(after, tile) ? [tile] : [],
  );
  const position = positionOf(after);
  if (broken.length === 0 || after.awaitsSignals || !isImpossible(position)) return [];
  const withOnlyEmpty = (empty?: number): FullPosition => ({
    ...position,
    hits: position.hits.map((hits, tile) => (broken.includes(tile) && tile !== empty ? 1 : hits)),
  });
  if (isImpossible(withOnlyEmpty())) return [];
  return broken
    .filter((tile) => isImpossible(withOnlyEmpty(tile)))
    .map((tile) => ({ type: 'find', cells: [tile] }));
}

function isImpossible(position: FullPosition): boolean {
  return sweepForward(settle(buildModel(position)).rest, BUDGET)?.layouts === 0;
}
