// The one reducer. It never throws: a move that no longer applies, such as a hit on a tile that another
// view has just broken, leaves the floor as it is.
import { dig, isNormal } from '../position/dig.ts';
import type { Find, Treasure } from '../position/position.ts';
import { shovelDamage } from '../skills/skill.ts';
import { dugAfter, type Floor, type FloorState, groundAt, isCovered, untouchedFloor } from './floor.ts';
import type { Durability, Game } from './game.ts';
import { isSameKind, kindIn, withWishes } from './kinds.ts';
import type { Move, MoveOf, Step } from './move.ts';
import { applyReading } from './reading.ts';
import { itemsOfRound } from './rounds.ts';
import { trackSkills } from './skill-states.ts';
import { coverOf, DUG, gradeOf, type Tile } from './tile.ts';

export function replay(game: Game, { setup, steps }: Floor): FloorState {
  return [setup.opening ?? [], ...steps].reduce(applyStep, untouchedFloor(game, setup));
}

/** The floor before its first step, and after each. */
export function statesOf(game: Game, floor: Floor): FloorState[] {
  let state = replay(game, { ...floor, steps: [] });
  return [
    state,
    ...floor.steps.map((step) => {
      state = applyStep(state, step);
      return state;
    }),
  ];
}

export function applyStep(state: FloorState, step: Step): FloorState {
  const digs = step.some(
    (move) => (move.type === 'hit' || move.type === 'break') && isCovered(state, move.tile),
  );
  return step.reduce(applyMove, digs ? { ...state, fresh: [], askFrom: state.digs.length } : state);
}

function applyMove(state: FloorState, move: Move): FloorState {
  if ('tile' in move && move.tile >= state.tiles.length) return state;
  switch (move.type) {
    case 'hit':
      return hit(state, move.tile);
    case 'break':
      return isCovered(state, move.tile) ? applyMove(hit(state, move.tile), move) : state;
    case 'damage':
      return wear(state, move.tile, 1);
    case 'refund':
      return state.spent > 0 ? spend(state, -1) : state;
    case 'grade':
      return regrade(state, move);
    case 'find':
      return addFind(state, move);
    case 'forget':
      return forget(state, move.tile);
    case 'reading':
      return applyReading(state, move);
    case 'answer':
      return { ...state, answers: [...state.answers, move] };
    case 'treasures':
      return setTreasures(state, move.treasures);
    case 'items':
      return {
        ...setTreasures(state, move.treasures),
        items: { ...state.items, [state.number]: move.treasures },
      };
    case 'wish':
      return addWish(state, move);
    case 'number':
      return renumber(state, move.number);
    case 'skills':
      return chooseSkills(state, move);
    case 'stock':
      return { ...state, stock: move.shovels };
    case 'durability':
      return changeDurability(state, move.durability);
  }
}

function hit(state: FloorState, tile: number): FloorState {
  if (!isCovered(state, tile)) return state;
  const worn = wear(state, tile, shovelDamage(trackSkills(state).states));
  const normal = isNormal(groundAt(state), state.durability.hits, tile);
  const shovel = { tile, normal, opened: worn.fresh.slice(state.fresh.length) };
  return spend({ ...worn, digs: [...state.digs, shovel] }, 1);
}

function spend(state: FloorState, shovels: number): FloorState {
  const stock = state.stock === null ? null : Math.max(0, state.stock - shovels);
  return { ...state, spent: state.spent + shovels, stock };
}

function wear(state: FloorState, tile: number, amount: number): FloorState {
  if (!isCovered(state, tile)) return state;
  const { left, opened } = dig(groundAt(state), tile, amount);
  if (left > 0) return setTiles(state, [tile], { ...state.tiles[tile], hits: left, origin: 'played' });
  return { ...setTiles(state, opened, { ...DUG, origin: 'played' }), fresh: [...state.fresh, ...opened] };
}

function setTiles(state: FloorState, targets: readonly number[], tile: Tile): FloorState {
  const tiles = state.tiles.map((other, index) => (targets.includes(index) ? tile : other));
  return { ...withoutDoubt(state, targets), tiles };
}

/** Drops all doubt about tiles whose state has just been recorded. */
function withoutDoubt(state: FloorState, tiles: readonly number[]): FloorState {
  const others = (list: readonly number[]): number[] => list.filter((tile) => !tiles.includes(tile));
  return {
    ...state,
    fresh: others(state.fresh),
    unsure: others(state.unsure),
    offered: others(state.offered),
    deduced: others(state.deduced),
  };
}

function regrade(state: FloorState, { tile, grade }: MoveOf<'grade'>): FloorState {
  const set = setTiles(state, [tile], { ...coverOf(grade, state.durability), origin: 'set' });
  if (grade === 'dug') return set;
  const reopen = (find: Find): Find =>
    find.cells.includes(tile) ? { cells: find.cells, treasure: find.treasure } : find;
  return { ...set, finds: set.finds.map(reopen) };
}

function addFind(state: FloorState, move: MoveOf<'find'>): FloorState {
  const { cells, treasure, complete, deduced } = move;
  if (cells.some((tile) => tile >= state.tiles.length)) return state;
  if (treasure !== undefined && treasure >= state.treasures.length) return state;
  const tellsNoMore = (find: Find): boolean => cells.every((tile) => find.cells.includes(tile));
  if (treasure === undefined && !complete && state.finds.some(tellsNoMore)) return withoutDoubt(state, cells);
  const others = state.finds.filter((find) => !find.cells.every((tile) => cells.includes(tile)));
  const isLocated = treasure !== undefined && cells.length === state.treasures[treasure].shape.length;
  const find: Find = {
    cells: [...new Set(cells)].sort((one, other) => one - other),
    treasure,
    complete,
    within: complete && !isLocated ? dugBySinking(state, move) : undefined,
  };
  const found = { ...withoutDoubt(state, cells), finds: [...others, find] };
  return deduced ? { ...found, deduced: [...found.deduced, ...cells] } : found;
}

/** A later hit is no part of a sunk treasure, even if the player tells more about it after that hit. */
function dugBySinking(state: FloorState, { cells, sunkBy }: MoveOf<'find'>): number[] {
  const { finds, tiles } = state;
  const later = sunkBy === undefined ? [] : dugAfter(state, sunkBy);
  const first = finds.find((find) => find.within && find.cells.some((tile) => cells.includes(tile)));
  const wasDug = (tile: number): boolean => first?.within?.includes(tile) ?? tiles[tile].hits === 0;
  return [...tiles.keys()].filter((tile) => cells.includes(tile) || (wasDug(tile) && !later.includes(tile)));
}

function forget(state: FloorState, tile: number): FloorState {
  return { ...withoutDoubt(state, [tile]), finds: state.finds.filter(({ cells }) => !cells.includes(tile)) };
}

/** A find keeps its tiles when the signals are corrected, and its kind if that shape is still listed. */
function setTreasures(state: FloorState, treasures: Treasure[]): FloorState {
  const { grid } = state.game;
  const finds = state.finds.map((find) => {
    if (find.treasure === undefined) return find;
    return { ...find, treasure: kindIn(grid, treasures, state.treasures[find.treasure], find.treasure) };
  });
  return { ...state, treasures: withWishes(grid, treasures, state.wishes), finds, awaitsSignals: false };
}

function addWish(state: FloorState, { wish }: MoveOf<'wish'>): FloorState {
  const { grid } = state.game;
  const wishes = [...state.wishes.filter((other) => !isSameKind(grid, other, wish)), wish];
  return { ...state, wishes, treasures: withWishes(grid, state.treasures, wishes) };
}

function renumber(state: FloorState, number: number): FloorState {
  const round = itemsOfRound(state, number);
  return { ...(round ? setTreasures(state, round) : state), number };
}

function chooseSkills(state: FloorState, { skills }: MoveOf<'skills'>): FloorState {
  const answers = state.answers.flatMap((answer) => {
    const slot = skills.findIndex(({ id }) => id === state.skills[answer.slot]?.id);
    return slot < 0 ? [] : [{ ...answer, slot }];
  });
  return { ...state, skills, answers };
}

function changeDurability(state: FloorState, durability: Durability): FloorState {
  const tiles = state.tiles.map((tile) => ({
    ...tile,
    ...coverOf(gradeOf(tile, state.durability), durability),
  }));
  return { ...state, durability, tiles };
}
