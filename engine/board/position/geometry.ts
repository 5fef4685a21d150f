import type { Cell, Grid } from './position.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How tiles appear on screen. Pointy hexes are the flat-top grid with x and y swapped. */
export type TileLook = 'flat' | 'pointy' | 'square';

export function lookOf(grid: Grid, pointy = false): TileLook {
  if (grid === 'square') return 'square';
  return pointy ? 'pointy' : 'flat';
}

const HEX_RADIUS = 1 / Math.sqrt(3);

/** A cell's centre in board units, y down: neighbouring centres are 1 apart. */
export function centreOf(look: TileLook, [a, b]: Cell): Point {
  if (look === 'square') return { x: a, y: b };
  const across = 1.5 * HEX_RADIUS * a;
  const along = b + a / 2;
  return look === 'flat' ? { x: across, y: along } : { x: along, y: across };
}

/** A tile's corners around its centre, clockwise. At `scale` 1 neighbours meet exactly. */
export function cornersOf(look: TileLook, scale = 1): Point[] {
  const sides = look === 'square' ? 4 : 6;
  const radius = scale * (look === 'square' ? Math.SQRT1_2 : HEX_RADIUS);
  const start = look === 'flat' ? 0 : Math.PI / sides;
  return Array.from({ length: sides }, (_, corner) => {
    const angle = start + (2 * Math.PI * corner) / sides;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** The smallest box around the cells' tiles, in board units. */
export function boundsOf(look: TileLook, cells: readonly Cell[]): Box {
  const centres = cells.map((cell) => centreOf(look, cell));
  const corners = cornersOf(look);
  const extent = (axis: keyof Point): [start: number, length: number] => {
    const reach = Math.max(...corners.map((corner) => corner[axis]));
    const values = centres.map((centre) => centre[axis]);
    return [Math.min(...values) - reach, Math.max(...values) - Math.min(...values) + 2 * reach];
  };
  const [[x, width], [y, height]] = [extent('x'), extent('y')];
  return { x, y, width, height };
}
