// Index cards show the deck's symbols with their names, in rows of square cells that follow the card's outline.

import { range } from '../../shared/numbers.ts';
import { type CardPoint, type CardShape, cardBox, depthInCard } from '../layout/outline.ts';

export interface IndexGrid {
  /** A cell's side in mm. */
  readonly side: number;
  /** The cells' centres in reading order, from the card's centre. Never empty. */
  readonly cells: readonly CardPoint[];
}

/** Room for a recognisable picture above two lines of small type. */
const LEAST_CELL = 19;
const LARGEST_CELL = 30;
const CELL_STEP = 0.5;
const CARD_MARGIN = 2;

export function countIndexCards(card: CardShape, symbols: number): number {
  return Math.ceil(symbols / gridOf(card, LEAST_CELL).cells.length);
}

/** The largest cells that hold an even share of the symbols on each of the fewest cards. */
export function indexGrid(card: CardShape, symbols: number): IndexGrid {
  const share = Math.ceil(symbols / countIndexCards(card, symbols));
  for (let side = LARGEST_CELL; side > LEAST_CELL; side -= CELL_STEP) {
    const grid = gridOf(card, side);
    if (grid.cells.length >= share) return grid;
  }
  return gridOf(card, LEAST_CELL);
}

function gridOf(card: CardShape, wantedSide: number): IndexGrid {
  const { width, height } = cardBox(card);
  const side = Math.min(wantedSide, Math.min(width, height) / 2);
  const grids = range(Math.floor(height / side)).map((rows) =>
    centredSteps(rows + 1, side).flatMap((y) => row(card, side, y)),
  );
  return { side, cells: grids.reduce((best, next) => (next.length > best.length ? next : best), [[0, 0]]) };
}

function row(card: CardShape, side: number, y: number): CardPoint[] {
  let count = 0;
  while (depthInCard(card, ((count + 1) * side) / 2, Math.abs(y) + side / 2) >= CARD_MARGIN) count++;
  return centredSteps(count, side).map((x) => [x, y]);
}

function centredSteps(count: number, step: number): number[] {
  return range(count).map((index) => (index - (count - 1) / 2) * step);
}
