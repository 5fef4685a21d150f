// Turns what the player does into moves, without applying them. A half-finished input, such as a
// treasure of which two tiles are picked, is a draft: it belongs to one view and is never logged.
import type { Correction } from './corrections.ts';
import { breakingMoves, isFound, type Located } from './finds.ts';
import { dugAfter, type FloorState, isCovered } from './floor.ts';
import { GRADES, type Grade, gradesOf } from './game.ts';
import type { Step } from './move.ts';
import { isInLocated, type Placing, placementsOver, tilesDragged, treasureOn } from './placing.ts';
import { firedStep, type SkillQuestion } from './question.ts';
import { applyStep } from './reduce.ts';
import { gradeOf } from './tile.ts';

export type Brush = 'dig' | 'treasure' | 'sunk' | Grade | 'edit';

/** `break` leaves open what the tile held. `empty` breaks it and says that it held nothing. */
export type Gesture = Brush | 'break' | 'empty';

export type PendingInput =
  | ({ readonly kind: 'placing' } & Placing)
  | { readonly kind: 'answering'; readonly tiles: readonly number[] }
  | { readonly kind: 'editing'; readonly tile: number };

export interface InputResult {
  readonly step?: Step;
  readonly correction?: Correction;
  readonly draft?: PendingInput;
}

export function isGrade(gesture: Gesture): gesture is Grade {
  return GRADES.some((grade) => grade === gesture);
}

/** Normal needs no brush, since painting a tile twice takes the paint off. */
export function brushesOf({ game, durability }: FloorState): Brush[] {
  const grades = gradesOf(durability).filter((grade) => grade !== 'normal');
  return ['dig', ...grades, 'treasure', ...(game.reveal === 'hit' ? ['sunk' as const] : []), 'edit'];
}

/** Whether the input would spend a shovel that the game's limit does not allow. */
export function passesLimit(state: FloorState, { step = [], correction }: InputResult): boolean {
  const { limit } = state.game;
  if (limit === undefined) return false;
  const isEmptied = correction && 'is' in correction && correction.is === 'empty';
  const { spent } = applyStep(state, isEmptied ? [{ type: 'break', tile: correction.tile }] : step);
  return spent > Math.max(limit, state.spent);
}

export function paintOver(state: FloorState, tiles: readonly number[], grade: Grade): InputResult {
  const covered = [...new Set(tiles)].filter((tile) => isCovered(state, tile));
  return { step: covered.map((tile) => ({ type: 'grade', tile, grade })) };
}

export function gestureOn(state: FloorState, gesture: Gesture, tile: number): InputResult {
  switch (gesture) {
    case 'dig':
    case 'break':
      if (!isCovered(state, tile)) return { draft: { kind: 'editing', tile } };
      return { step: [{ type: gesture === 'dig' ? 'hit' : 'break', tile }] };
    case 'empty':
      return {
        step: [
          { type: 'break', tile },
          { type: 'grade', tile, grade: 'dug' },
        ],
      };
    case 'treasure':
      return findAt(state, tile, isStruck(state, tile));
    case 'sunk':
      return findAt(state, tile, true);
    case 'edit':
      return { draft: { kind: 'editing', tile } };
    default:
      if (!isCovered(state, tile)) return { correction: { tile, is: gesture } };
      return { step: [{ type: 'grade', tile, grade: paintedGrade(state, gesture, tile) }] };
  }
}

/** Painting a tile with its own grade takes the paint off, unless that grade was in doubt. */
function paintedGrade({ tiles, durability, unsure }: FloorState, grade: Grade, tile: number): Grade {
  const isPainted = tiles[tile].origin === 'set' && gradeOf(tiles[tile], durability) === grade;
  return isPainted && !unsure.includes(tile) ? 'normal' : grade;
}

/** Where a game shows only hits, calling a hit a second time calls it sunk. */
function isStruck(state: FloorState, tile: number): boolean {
  return state.game.reveal === 'hit' && isFound(state, tile) && !isCovered(state, tile);
}

/** "Treasure here" includes the hit, and then asks how the treasure lies if the game shows that. */
function findAt(state: FloorState, tile: number, sunk: boolean): InputResult {
  if (isInLocated(state, tile)) return gestureOn(state, 'break', tile);
  const step: Step = [
    { type: 'break', tile },
    { type: 'find', cells: [tile], ...(sunk && { complete: true }) },
  ];
  if (state.game.reveal === 'hit' && !sunk) return { step };
  const next = continuePlacing(applyStep(state, step), { tiles: [tile], sunk });
  return { step: [...step, ...(next.step ?? [])], draft: next.draft };
}

/** Picks one more of the treasure's tiles, or takes a pick back. */
export function pickPlacing(state: FloorState, placing: Placing, tile: number): InputResult {
  const isFixed = tile === placing.tiles[0] || isInLocated(state, tile);
  if (isFixed || (placing.sunk && !isFound(state, tile))) return { draft: { kind: 'placing', ...placing } };
  return continuePlacing(state, { ...placing, tiles: toggled(placing.tiles, tile) });
}

/**
 * Nothing is asked if the find can lie only one way. Once the player is picking, it ends when the picks
 * are one whole treasure, so that no click is left over to count as a hit.
 */
function continuePlacing(state: FloorState, placing: Placing): InputResult {
  const [only, ...others] = placementsOver(state, placing);
  const picks = placing.tiles.length;
  const isSettled =
    only && others.length === 0 && (placing.sunk || picks === 1 || picks === only.cells.length);
  return isSettled ? place(placing, only) : { draft: { ...placing, kind: 'placing' } };
}

export function place({ sunk }: Pick<Placing, 'sunk'>, find: Located): InputResult {
  return {
    step: [{ type: 'find', cells: find.cells, treasure: find.treasure, ...(sunk && { complete: true }) }],
  };
}

/** Keeps what has been picked, and leaves the rest of the treasure unknown. */
export function leavePlacing({ tiles, sunk }: Placing): InputResult {
  return { step: [{ type: 'find', cells: [...tiles], ...(sunk && { complete: true }) }] };
}

/**
 * The answer that the picked tile was the shot that sank it. There is none unless that rules out a way for it to lie:
 * the player may equally have picked an early hit of a ship that a later one sank.
 */
export function sunkByPick(state: FloorState, placing: Placing): InputResult | undefined {
  const [sunkBy] = placing.tiles;
  const later = placing.sunk ? dugAfter(state, sunkBy) : [];
  if (later.length === 0) return undefined;
  const ways = placementsOver(state, placing);
  const left = ways.filter(({ cells }) => !cells.some((tile) => later.includes(tile)));
  if (left.length === 0 || left.length === ways.length) return undefined;
  if (left.length === 1) return place(placing, left[0]);
  return { step: [{ type: 'find', cells: [...placing.tiles], complete: true, sunkBy }] };
}

/**
 * A drag over a treasure that has just shown itself where the drag began, or over a ship that has sunk.
 * Tiles that are `picked` already are part of it.
 */
export function dragOver(
  state: FloorState,
  path: readonly number[],
  picked: readonly number[] = [],
): InputResult | undefined {
  const cells = new Set([...picked, ...tilesDragged(state, path)]);
  const find = treasureOn(
    state,
    [...cells].sort((one, other) => one - other),
  );
  if (!find) return undefined;
  const sunk = state.game.reveal === 'hit';
  const covered = find.cells.filter((tile) => isCovered(state, tile));
  const opening = covered.length === find.cells.length ? [path[0]] : [];
  return { step: [...breakingMoves(state, sunk ? covered : opening), ...(place({ sunk }, find).step ?? [])] };
}

/** Picks one of the tiles that a skill has touched. The last pick answers the question. */
export function pickAnswer(question: SkillQuestion, picked: readonly number[], tile: number): InputResult {
  const tiles = question.candidates.includes(tile) ? toggled(picked, tile) : picked;
  return tiles.length < question.count
    ? { draft: { kind: 'answering', tiles } }
    : { step: firedStep(question, tiles) };
}

function toggled(tiles: readonly number[], tile: number): number[] {
  return tiles.includes(tile) ? tiles.filter((other) => other !== tile) : [...tiles, tile];
}
