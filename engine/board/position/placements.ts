import { cellKey, tileFinder } from './grid.ts';
import type { Board, Cell, Grid, Treasure } from './position.ts';

/** The tiles that one treasure covers, in ascending order. */
export type Placement = number[];

type Shape = Pick<Treasure, 'shape' | 'rotate' | 'mirror'>;

const TURNS: Record<Grid, { count: number; turn: (cell: Cell) => Cell }> = {
  hex: { count: 6, turn: ([q, r]) => [-r, q + r] },
  square: { count: 4, turn: ([x, y]) => [-y, x] },
};

/** Left becomes right. */
const MIRROR: Record<Grid, (cell: Cell) => Cell> = {
  hex: ([q, r]) => [-q, q + r],
  square: ([x, y]) => [-x, y],
};

/** The distinct ways that a treasure can lie, each sorted and moved so that it starts at [0, 0]. */
function orientations(grid: Grid, { shape, rotate = true, mirror = false }: Shape): Cell[][] {
  const { count, turn } = TURNS[grid];
  const distinct = new Map<string, Cell[]>();
  for (let cells of mirror ? [shape, shape.map(MIRROR[grid])] : [shape]) {
    for (let turns = 0; turns < (rotate ? count : 1); turns++) {
      const anchored = anchor(cells);
      distinct.set(anchored.map(cellKey).join(' '), anchored);
      cells = cells.map(turn);
    }
  }
  return [...distinct.values()];
}

function anchor(cells: readonly Cell[]): Cell[] {
  const sorted = cells.toSorted((one, other) => one[0] - other[0] || one[1] - other[1]);
  const [a0, b0] = sorted[0];
  // Adding 0 turns -0 into 0.
  return sorted.map(([a, b]) => [a - a0 + 0, b - b0 + 0]);
}

/** Every way to put a treasure on the board, whatever is dug or found. */
export function placementsOf(board: Board, treasure: Shape): Placement[] {
  const tileAt = tileFinder(board.cells);
  return orientations(board.grid, treasure).flatMap((shape) =>
    board.cells
      .map(([a, b]) => shape.flatMap(([da, db]) => tileAt([a + da, b + db]) ?? []))
      .filter((tiles) => tiles.length === shape.length)
      .map((tiles) => tiles.sort((one, other) => one - other)),
  );
}
