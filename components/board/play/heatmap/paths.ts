import {
  boundsOf,
  centreOf,
  cornersOf,
  type Point,
  type TileLook,
} from '../../../../engine/board/position/geometry.ts';
import type { Cell } from '../../../../engine/board/position/position.ts';

/** SVG units between the centres of neighbouring tiles. */
export const UNIT = 100;

const ORIGIN: Cell = [0, 0];

export function pointOf(look: TileLook, cell: Cell): Point {
  const { x, y } = centreOf(look, cell);
  return { x: x * UNIT, y: y * UNIT };
}

function cornersAt(look: TileLook, cell: Cell, scale: number): string[] {
  const centre = pointOf(look, cell);
  const round = (value: number): number => Math.round(value * 10) / 10;
  return cornersOf(look, scale * UNIT).map(({ x, y }) => `${round(centre.x + x)} ${round(centre.y + y)}`);
}

/** The tiles as one SVG path. At `scale` 1 neighbours meet. */
export function tilesPath(look: TileLook, cells: readonly Cell[], scale: number): string {
  return cells.map((cell) => `M${cornersAt(look, cell, scale).join('L')}Z`).join('');
}

const tilePaths = new Map<string, string>();

/** One tile about the origin. Every tile asks for the same few at each move, so they are kept. */
export function tilePath(look: TileLook, scale: number): string {
  const path = tilePaths.get(look + scale) ?? tilesPath(look, [ORIGIN], scale);
  tilePaths.set(look + scale, path);
  return path;
}

/** The sides that the tiles do not share with each other. */
export function borderPath(look: TileLook, cells: readonly Cell[]): string {
  const sides = cells.flatMap((cell) =>
    cornersAt(look, cell, 1).map((corner, index, all) =>
      [corner, all[(index + 1) % all.length]].sort().join('L'),
    ),
  );
  return sides
    .filter((side) => sides.indexOf(side) === sides.lastIndexOf(side))
    .map((side) => `M${side}`)
    .join('');
}

/** A viewBox around the cells, with `lead` more on the left and top. */
export function viewBoxOf(look: TileLook, cells: readonly Cell[], padding = 0, lead = 0): number[] {
  const { x, y, width, height } = boundsOf(look, cells);
  const start = [x, y].map((value) => value * UNIT - padding - lead);
  return [...start, ...[width, height].map((length) => length * UNIT + 2 * padding + lead)];
}
