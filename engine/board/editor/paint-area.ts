import type { TileLook } from '../position/geometry.ts';
import type { Cell } from '../position/position.ts';

/** A cell's place on screen. Every second line of hexes is shifted by half a tile. */
export interface Spot {
  readonly column: number;
  readonly row: number;
}

/** The rectangle of spots in which tiles can be painted, from its top left one. */
export interface PaintArea extends Spot {
  readonly columns: number;
  readonly rows: number;
}

export function spotOf(look: TileLook, [a, b]: Cell): Spot {
  if (look === 'square') return { column: a, row: b };
  const along = b + Math.floor(a / 2);
  return look === 'flat' ? { column: a, row: along } : { column: along, row: a };
}

export function cellAt(look: TileLook, { column, row }: Spot): Cell {
  if (look === 'square') return [column, row];
  const [a, along] = look === 'flat' ? [column, row] : [row, column];
  return [a, along - Math.floor(a / 2)];
}

/** Row by row. */
export function cellsIn(look: TileLook, { column, row, columns, rows }: PaintArea): Cell[] {
  return Array.from({ length: columns * rows }, (_, at) =>
    cellAt(look, { column: column + (at % columns), row: row + Math.floor(at / columns) }),
  );
}

/** The smallest area around the cells, of which there must be one. */
export function areaAround(look: TileLook, cells: readonly Cell[]): PaintArea {
  const spots = cells.map((cell) => spotOf(look, cell));
  const extent = (axis: keyof Spot): [start: number, length: number] => {
    const values = spots.map((spot) => spot[axis]);
    return [Math.min(...values), Math.max(...values) - Math.min(...values) + 1];
  };
  const [[column, columns], [row, rows]] = [extent('column'), extent('row')];
  return { column, row, columns, rows };
}
