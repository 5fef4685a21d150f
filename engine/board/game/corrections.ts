import { isFound } from './finds.ts';
import { type FloorState, isCovered } from './floor.ts';
import { gestureOn, type InputResult } from './input.ts';

export type Correction = 'treasure' | 'direction' | 'forget' | 'break' | 'damage' | 'mark';

/** What can be recorded or corrected on a tile besides its grade, without undoing anything else. */
export function correctionsOf(state: FloorState, tile: number): Correction[] {
  const found = isFound(state, tile);
  const finds: Correction[] = found ? ['direction', 'forget'] : ['treasure'];
  if (!isCovered(state, tile)) return finds;
  return [...finds, 'break', 'damage', ...(found ? [] : ['mark' as const])];
}

export function correct(state: FloorState, correction: Correction, tile: number): InputResult {
  switch (correction) {
    case 'treasure':
    case 'break':
      return gestureOn(state, correction, tile);
    case 'direction':
      return placeAgain(state, tile);
    case 'mark':
      return { step: [{ type: 'find', cells: [tile] }] };
    default:
      return { step: [{ type: correction, tile }] };
  }
}

/** Keeps the tile and the find's dug tiles as treasure, and asks how the rest lies. */
function placeAgain(state: FloorState, tile: number): InputResult {
  const kept = state.finds
    .flatMap(({ cells }) => (cells.includes(tile) ? cells : []))
    .filter((each) => each === tile || !isCovered(state, each));
  return {
    step: [{ type: 'forget', tile }, ...kept.map((each) => ({ type: 'find' as const, cells: [each] }))],
    draft: { kind: 'placing', tiles: [tile], sunk: false },
  };
}
