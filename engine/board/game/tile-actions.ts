import { isFound } from './finds.ts';
import { type FloorState, isCovered } from './floor.ts';
import { gradesOf } from './game.ts';
import { gestureOn, type InputResult } from './input.ts';
import type { Step } from './move.ts';

const ACTIONS = ['direction', 'sunk', 'afloat', 'forget', 'break', 'damage', 'mark'] as const;
export type TileAction = (typeof ACTIONS)[number];

/** What a tile's menu offers besides saying what the tile is. */
export function actionsOn(state: FloorState, tile: number): TileAction[] {
  const { game, finds, durability } = state;
  const [covered, found] = [isCovered(state, tile), isFound(state, tile)];
  const isSunk = finds.some(({ cells, complete }) => complete && cells.includes(tile));
  const isPlaced = finds.some(({ cells }) => cells.length > 1 && cells.includes(tile));
  const hasSkills = game.skillSlots !== undefined || gradesOf(durability).length > 1;
  const applies: Record<TileAction, boolean> = {
    direction: found && game.reveal === 'placement',
    sunk: found && !covered && !isSunk && game.reveal === 'hit',
    afloat: isSunk,
    forget: found && !isSunk && (covered || isPlaced),
    break: state.tiles[tile].hits > 1,
    damage: covered && hasSkills,
    mark: covered && hasSkills && !found,
  };
  return ACTIONS.filter((action) => applies[action]);
}

export function actOn(state: FloorState, action: TileAction, tile: number): InputResult {
  switch (action) {
    case 'sunk':
    case 'break':
      return gestureOn(state, action, tile);
    case 'direction':
      return {
        step: [...unplace(state, tile), { type: 'find', cells: [tile] }],
        draft: { kind: 'placing', tiles: [tile], sunk: false },
      };
    case 'afloat':
    case 'forget':
      return { step: unplace(state, tile) };
    case 'mark':
      return { step: [{ type: 'find', cells: [tile] }] };
    case 'damage':
      return { step: [{ type: 'damage', tile }] };
  }
}

/** On a tile that is treasure already this only confirms it, where the gesture would call a ship sunk. */
export function sayTreasure(state: FloorState, tile: number): InputResult {
  const isKnown = isFound(state, tile) && !isCovered(state, tile);
  return isKnown ? { step: [{ type: 'find', cells: [tile] }] } : gestureOn(state, 'treasure', tile);
}

/** Forgets how the treasure on the tile lies, and that it is finished. Its dug tiles stay treasure. */
function unplace(state: FloorState, tile: number): Step {
  const dug = state.finds
    .flatMap(({ cells }) => (cells.includes(tile) ? cells : []))
    .filter((each) => !isCovered(state, each));
  return [{ type: 'forget', tile }, ...dug.map((each) => ({ type: 'find' as const, cells: [each] }))];
}
