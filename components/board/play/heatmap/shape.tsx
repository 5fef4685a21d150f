import type { VNode } from 'preact';
import type { TileLook } from '../../../../engine/board/position/geometry.ts';
import type { Cell } from '../../../../engine/board/position/position.ts';
import { tilesPath, UNIT, viewBoxOf } from './paths.ts';
import './shape.css';

const TILE_SCALE = 0.88;
const ANCHOR_SCALE = 0.36;

interface ShapeProps {
  readonly look: TileLook;
  readonly cells: readonly Cell[];
  /** Tiles drawn faintly behind the shape. */
  readonly around?: readonly Cell[];
  /** A tile of the shape that gets a dot. */
  readonly anchor?: Cell;
  /** A tile's size in px. The shape shrinks further if its box is too small. */
  readonly tileSize?: number;
}

/** A thumbnail of a treasure. */
export function Shape({ look, cells, around = [], anchor, tileSize = 10 }: ShapeProps): VNode {
  const viewBox = viewBoxOf(look, [...cells, ...around]);
  const [width, height] = viewBox.slice(2).map((length) => (length / UNIT) * tileSize);
  return (
    <svg class="shape" viewBox={viewBox.join(' ')} width={width} height={height} aria-hidden="true">
      <path class="shape-around" d={tilesPath(look, around, TILE_SCALE)} />
      <path class="shape-tiles" d={tilesPath(look, cells, TILE_SCALE)} />
      {anchor && <path class="shape-anchor" d={tilesPath(look, [anchor], ANCHOR_SCALE)} />}
    </svg>
  );
}
