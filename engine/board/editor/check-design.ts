import { DigspotError, type Fault, toFault } from '../../shared/errors.ts';
import { checkLimit } from '../../shared/limits.ts';
import { GRADES } from '../game/game.ts';
import type { TileLook } from '../position/geometry.ts';
import { cellKey } from '../position/grid.ts';
import type { Cell } from '../position/position.ts';
import { type Design, type Kind, tidy } from './design.ts';
import { areaAround } from './paint-area.ts';

/** The most columns, and the most rows. Past this no tile could be told apart in a side panel. */
export const LONGEST_SIDE = 40;
export const MOST_ROUNDS = 30;
export const MOST_SKILLS = 4;

/** Refuses a design that is past a limit. One that passes may still be unfinished. */
export function checkLimits({ cells, rounds, durability, signals = 0 }: Design): void {
  checkLimit('tiles', cells.length, 'cells');
  checkRoundCount(rounds.length);
  for (const kinds of rounds) {
    checkLimit('kinds', kinds.length, 'treasures');
    checkLimit(
      'treasures',
      kinds.reduce((sum, { count }) => sum + count, 0),
      'treasures[].count',
    );
    for (const { shape } of kinds) checkLimit('shapeTiles', shape.length, 'treasures[].shape');
  }
  for (const grade of GRADES) checkLimit('hits', durability.hits[grade] ?? 0, `durability.hits.${grade}`);
  checkLimit('treasures', signals, 'signals');
}

/** What `checkLimits` would refuse the design for. */
export function brokenLimit(design: Design): Fault | undefined {
  try {
    checkLimits(design);
    return undefined;
  } catch (error) {
    return toFault(error);
  }
}

function checkRoundCount(amount: number): void {
  if (amount <= MOST_ROUNDS) return;
  const message = `rounds: ${amount} is over the limit of ${MOST_ROUNDS}`;
  throw new DigspotError('board-too-many-rounds', message, { amount, most: MOST_ROUNDS });
}

/** Gives the design tidied, or says why it cannot be played. */
export function playable(design: Design): Design {
  checkLimits(design);
  if (design.cells.length === 0) throw new DigspotError('board-no-tiles', 'cells: there are none');
  const tidied = tidy(design);
  checkCells(tidied.look, tidied.cells, 'cells');
  for (const [round, kinds] of tidied.rounds.entries()) checkRound(tidied, kinds, round + 1);
  return tidied;
}

/** The design as import will accept it, without the rounds past the limit, or why there is none. */
export function shareable(design: Design): { design: Design; isCut: boolean } | { fault: Fault } {
  const rounds = design.rounds.slice(0, MOST_ROUNDS);
  try {
    return { design: playable({ ...design, rounds }), isCut: rounds.length < design.rounds.length };
  } catch (error) {
    return { fault: toFault(error) };
  }
}

function checkRound({ look, cells }: Design, kinds: readonly Kind[], round: number): void {
  for (const [index, { shape }] of kinds.entries()) {
    const field = round === 1 ? `treasures[${index}].shape` : `laterRounds[${round - 2}][${index}].shape`;
    if (shape.length === 0) {
      throw new DigspotError('board-no-shape', `${field}: has no tiles`, { round, kind: index + 1 });
    }
    checkCells(look, shape, field);
  }
  if (!kinds.some(({ count, wanted }) => count > 0 && wanted)) {
    throw new DigspotError('board-no-treasure', `round ${round}: hides no wanted treasure`, { round });
  }
  const area = kinds.reduce((sum, { count, shape }) => sum + count * shape.length, 0);
  if (area > cells.length) {
    const message = `round ${round}: the treasures need ${area} tiles, and the board has ${cells.length}`;
    throw new DigspotError('board-overfull', message, { round, area, tiles: cells.length });
  }
}

function checkCells(look: TileLook, cells: readonly Cell[], field: string): void {
  if (new Set(cells.map(cellKey)).size < cells.length) {
    throw new DigspotError('board-duplicate', `${field}: lists a tile twice`, { field });
  }
  // Moving hexes by one column shifts the other half of the columns, which can take one more row.
  const sides = [0, 1].map((shift) => {
    const moved = cells.map(([a, b]): Cell => [a + shift, b]);
    const { columns, rows } = areaAround(look, moved);
    return Math.max(columns, rows);
  });
  const amount = Math.min(...sides);
  if (amount > LONGEST_SIDE) {
    const message = `${field}: ${amount} columns or rows is over the limit of ${LONGEST_SIDE}`;
    throw new DigspotError('board-too-wide', message, { amount, most: LONGEST_SIDE });
  }
}
