import type { Game } from './game.ts';

const LETTERS = 26;

type Named = Pick<Game, 'grid' | 'cells' | 'lettersOnRows'>;

/** What players call a tile: hexes by their number from 1, squares by a letter and a number, such as B3. */
export function tileName(game: Named, tile: number): string {
  const { grid, cells, lettersOnRows } = game;
  if (grid === 'hex') return String(tile + 1);
  const [column, row] = cells[tile].map((value, axis) => lineName(game, axis, value));
  return lettersOnRows ? row + column : column + row;
}

/** The letter or the number of the column (axis 0) or row (axis 1) at a coordinate. */
export function lineName({ cells, lettersOnRows }: Named, axis: number, coordinate: number): string {
  const line = coordinate - Math.min(...cells.map((cell) => cell[axis]));
  return axis === (lettersOnRows ? 1 : 0) ? letters(line) : String(line + 1);
}

function letters(line: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + (line % LETTERS));
  return line < LETTERS ? letter : letters(Math.floor(line / LETTERS) - 1) + letter;
}
