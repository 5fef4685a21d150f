// Shares a card out among its symbols, for picking.
//
// Idea: lay a grid over the card, give each cell to the symbol whose ink is there, and let all symbols spread
// into the free cells around them at the same pace.
// Invariant: no symbol's slack covers another's ink.
// Cost: a pass over the grid for each symbol, and for each cell of slack.
import type { PlacedSymbol } from '../layout/layout.ts';
import { cardBox } from '../layout/outline.ts';
import { FRAME } from '../symbols/artwork.ts';
import { INK_SIDE, type Ink, type PlayableDeck } from './playable.ts';

const COLUMNS = 100;
/** In cells: 4 mm on a card of 85 mm. */
const SLACK = 5;
const FREE = -1;

/** By placement, SVG path data in millimetres about the card's centre. */
export function hitAreas({ shape, symbols, cards }: PlayableDeck, card: number): string[] {
  const { placed } = cards[card];
  const { width, height } = cardBox(shape);
  const cell = width / COLUMNS;
  const xOf = (column: number): number => column * cell - width / 2;
  const yOf = (row: number): number => row * cell - height / 2;
  let owners = Array.from({ length: Math.ceil(height / cell) }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) =>
      placed.findIndex((pose) => hasInk(symbols[pose.symbol].ink, pose, xOf(column + 0.5), yOf(row + 0.5))),
    ),
  );
  for (let step = 0; step < SLACK; step++) owners = spread(owners);

  const paths = placed.map(() => '');
  for (const [row, line] of owners.entries()) {
    for (let start = 0, end = 1; end <= COLUMNS; end++) {
      if (line[end] === line[start]) continue;
      const [left, right, top, bottom] = [xOf(start), xOf(end), yOf(row), yOf(row + 1)].map((mm) =>
        mm.toFixed(2),
      );
      if (line[start] !== FREE) paths[line[start]] += `M${left} ${top}H${right}V${bottom}H${left}Z`;
      start = end;
    }
  }
  return paths;
}

function hasInk(ink: Ink, { x, y, scale, rotation }: PlacedSymbol, atX: number, atY: number): boolean {
  const [cos, sin, side] = [Math.cos(rotation), Math.sin(rotation), FRAME * scale];
  const column = Math.floor((((atX - x) * cos + (atY - y) * sin) / side + 0.5) * INK_SIDE);
  const row = Math.floor((((atY - y) * cos - (atX - x) * sin) / side + 0.5) * INK_SIDE);
  return column >= 0 && column < INK_SIDE && (((ink[row] ?? 0) >>> column) & 1) === 1;
}

function spread(owners: readonly (readonly number[])[]): number[][] {
  return owners.map((line, row) =>
    line.map((owner, column) => {
      const around = [
        owner,
        line[column - 1],
        line[column + 1],
        owners[row - 1]?.[column],
        owners[row + 1]?.[column],
      ];
      return around.find((other) => other >= 0) ?? FREE;
    }),
  );
}
