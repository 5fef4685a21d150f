// Fits as many equal cards as it can into a rectangle.
//
// Cards stand in rows, across or down the paper, upright or on their side. Rows of circles and hexagons may be
// staggered, and spread out so that the next row sinks deeper between them; rectangles may change direction
// once, along one straight cut. Every such pattern is tried, plainest first, and the first of the fullest wins.
// Invariant: cards stay in the area and `gap` apart. Cost: cards a sheet, times cards a row.

import { range } from '../../../shared/numbers.ts';
import { type CardShape, cardBox, grownCard } from '../../layout/outline.ts';
import type { Dimensions, Slot } from '../drawing.ts';

export interface SheetGrid {
  readonly card: CardShape;
  readonly gap: number;
  readonly stagger: boolean;
}

/** Lets cards that fit exactly do so despite rounding. */
export const TOLERANCE = 1e-6;

/** The slots in reading order, centred in the area. Empty when not even one card fits. */
export function packCards(area: Dimensions, grid: SheetGrid): Slot[] {
  const across = patterns(area, grid);
  const down = patterns({ width: area.height, height: area.width }, grid).map((slots) =>
    slots.map(({ x, y, turn }) => ({ x: y, y: x, turn: grid.card.shape === 'circle' ? 0 : 90 - turn })),
  );
  const fullest = [...across, ...down].reduce((best, next) => (next.length > best.length ? next : best));
  return centred(fullest, area, grid.card).sort((a, b) => a.y - b.y || a.x - b.x);
}

function patterns(area: Dimensions, grid: SheetGrid): Slot[][] {
  const { shape } = grid.card;
  const turns = shape === 'circle' ? [0] : [0, 90];
  const straight = turns.map((turn) => straightRows(area, grid, turn));
  if (shape === 'rectangle') return [...straight, ...twoBlocks(area, grid)];
  if (!grid.stagger) return straight;
  return [...straight, ...turns.flatMap((turn) => staggeredRows(area, grid, turn))];
}

function turnedBox(card: CardShape, turn: number): Dimensions {
  const { width, height } = cardBox(card);
  return turn % 180 === 0 ? { width, height } : { width: height, height: width };
}

/** Places from `first` up to `last`, `step` apart. */
function steps(first: number, last: number, step: number): number[] {
  const count = Math.max(0, Math.floor((last - first + TOLERANCE) / step) + 1);
  return range(count).map((index) => first + index * step);
}

function rows(
  area: Dimensions,
  box: Dimensions,
  turn: number,
  pattern: { pitch: number; shift: number; rise: number },
) {
  return steps(box.height / 2, area.height - box.height / 2, pattern.rise).flatMap((y, row) => {
    const first = box.width / 2 + (row % 2) * pattern.shift;
    return steps(first, area.width - box.width / 2, pattern.pitch).map((x): Slot => ({ x, y, turn }));
  });
}

function straightRows(area: Dimensions, { card, gap }: SheetGrid, turn: number): Slot[] {
  const cell = turnedBox(grownCard(card, gap / 2), turn);
  return rows(area, turnedBox(card, turn), turn, { pitch: cell.width, shift: 0, rise: cell.height });
}

/** Some upright rows, then the rest of the area filled with cards on their side. */
function twoBlocks(area: Dimensions, grid: SheetGrid): Slot[][] {
  const rise = cardBox(grid.card).height + grid.gap;
  return steps(rise, area.height, rise).map((cut) => [
    ...straightRows({ ...area, height: cut - grid.gap }, grid, 0),
    ...straightRows({ ...area, height: area.height - cut }, grid, 90).map((slot) => ({
      ...slot,
      y: slot.y + cut,
    })),
  ]);
}

function staggeredRows(area: Dimensions, { card, gap }: SheetGrid, turn: number): Slot[][] {
  const spaced = grownCard(card, gap / 2);
  const box = turnedBox(card, turn);
  const cell = turnedBox(spaced, turn);
  const span = area.width - box.width;
  const spread = steps(1, (2 * span) / cell.width, 1).map((halves) => span / halves);
  const tight = [cell.width / 2, span % cell.width].filter((shift) => shift > 0 && shift <= cell.width / 2);
  return [...tight, ...spread].map((shift) => {
    // Rows two apart stand straight above each other.
    const rise = Math.max(leastRise(spaced, turn, shift), cell.height / 2);
    return rows(area, box, turn, { pitch: Math.max(cell.width, 2 * shift), shift, rise });
  });
}

/** How far below a circle or hexagon another must stand that is `shift` to its side. */
function leastRise({ shape, width }: CardShape, turn: number, shift: number): number {
  if (shape === 'circle') return Math.sqrt(Math.max(0, width ** 2 - shift ** 2));
  if (turn === 0) return Math.min(width, 2 * width - Math.sqrt(3) * shift);
  return (2 * width - shift) / Math.sqrt(3);
}

/** The box around the cards in these slots. */
export function boxAroundSlots(
  card: CardShape,
  slots: readonly Slot[],
): Dimensions & { x: number; y: number } {
  const span = (axis: 'x' | 'y', side: keyof Dimensions): [middle: number, length: number] => {
    const edges = slots.flatMap((slot) =>
      [-0.5, 0.5].map((half) => slot[axis] + half * turnedBox(card, slot.turn)[side]),
    );
    const [first, last] = [Math.min(...edges), Math.max(...edges)];
    return [(first + last) / 2, last - first];
  };
  const [[x, width], [y, height]] = [span('x', 'width'), span('y', 'height')];
  return { x, y, width, height };
}

function centred(slots: Slot[], area: Dimensions, card: CardShape): Slot[] {
  const middle = boxAroundSlots(card, slots);
  return slots.map(({ x, y, turn }) => ({
    x: x + area.width / 2 - middle.x,
    y: y + area.height / 2 - middle.y,
    turn,
  }));
}
