import type { Board, Cell, Grid } from './position.ts';

// biome-ignore format: one direction reads best as one pair
const SIDES: Record<Grid, Cell[]> = {
  hex: [[0, -1], [1, -1], [1, 0], [0, 1], [-1, 1], [-1, 0]],
  square: [[0, -1], [1, 0], [0, 1], [-1, 0]],
};

// biome-ignore format: one direction reads best as one pair
const CORNERS: Record<Grid, Cell[]> = {
  hex: [],
  square: [[1, -1], [1, 1], [-1, 1], [-1, -1]],
};

export function cellKey([a, b]: Cell): string {
  return `${a},${b}`;
}

/** Returns a look-up from a cell to its tile, which gives undefined off the board. */
export function tileFinder(cells: readonly Cell[]): (cell: Cell) => number | undefined {
  const lines = new Map<number, Map<number, number>>();
  for (const [tile, [a, b]] of cells.entries()) lines.set(a, (lines.get(a) ?? new Map()).set(b, tile));
  return (cell) => lines.get(cell[0])?.get(cell[1]);
}

/** Per tile, the tiles that share a side with it. */
export function neighbours(board: Board): number[][] {
  return tilesAround(board.cells, SIDES[board.grid]);
}

/** Per tile, the tiles that share a side or a corner with it. */
export function touching(board: Board): number[][] {
  return tilesAround(board.cells, [...SIDES[board.grid], ...CORNERS[board.grid]]);
}

/** Whether the tiles are one piece, joined by their sides. */
export function isConnected(board: Board): boolean {
  const around = neighbours(board);
  const reached = new Set([0]);
  for (const tile of reached) for (const next of around[tile]) reached.add(next);
  return reached.size === board.cells.length;
}

function tilesAround(cells: readonly Cell[], steps: readonly Cell[]): number[][] {
  const tileAt = tileFinder(cells);
  return cells.map(([a, b]) => steps.flatMap(([da, db]) => tileAt([a + da, b + db]) ?? []));
}
