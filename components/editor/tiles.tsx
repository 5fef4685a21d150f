import type { VNode } from 'preact';
import { boundsOf, centreOf, cornersOf, type TileLook } from '../../engine/board/geometry.ts';
import { cellKey } from '../../engine/board/grid.ts';
import type { Cell } from '../../engine/board/position.ts';
import './tiles.css';

/** Leaves a joint between neighbours. */
const TILE_SCALE = 0.92;

export function viewBoxOf(look: TileLook, cells: readonly Cell[]): string {
  const { x, y, width, height } = boundsOf(look, cells);
  return `${x} ${y} ${width} ${height}`;
}

export function pointsOf(look: TileLook, cell: Cell, scale = TILE_SCALE): string {
  const centre = centreOf(look, cell);
  return cornersOf(look, scale)
    .map(({ x, y }) => `${(centre.x + x).toFixed(3)},${(centre.y + y).toFixed(3)}`)
    .join(' ');
}

/** A small picture of some tiles, for beside their name. */
export function Thumbnail({ look, cells }: { look: TileLook; cells: readonly Cell[] }): VNode {
  return (
    <svg
      class="tiles-thumbnail"
      viewBox={cells.length > 0 ? viewBoxOf(look, cells) : undefined}
      aria-hidden="true"
    >
      {cells.map((cell) => (
        <polygon key={cellKey(cell)} points={pointsOf(look, cell, 0.86)} />
      ))}
    </svg>
  );
}
