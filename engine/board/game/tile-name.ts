import type { Board } from '../position/position.ts';

const LETTERS = 26;

/** What players call a tile: hexes by their number from 1, squares by column and row, such as B3. */
export function tileName({ grid, cells }: Board, tile: number): string {
  if (grid === 'hex') return String(tile + 1);
  const [column, row] = cells[tile].map(
    (value, axis) => value - Math.min(...cells.map((cell) => cell[axis])),
  );
  return `${columnName(column)}${row + 1}`;
}

export function columnName(column: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + (column % LETTERS));
  return column < LETTERS ? letter : columnName(Math.floor(column / LETTERS) - 1) + letter;
}
