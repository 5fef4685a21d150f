import type { VNode } from 'preact';
import { cornersOf } from '../../../engine/board/position/geometry.ts';
import { centresOf, type Tiling } from '../../../engine/board/reading/tiling.ts';

interface TileOutlinesProps {
  readonly tiling: Tiling;
  /** Every tile, if left out. */
  readonly tiles?: readonly number[];
  readonly scale?: number;
  readonly class: string;
}

/** One SVG path, in board units. */
export function TileOutlines({ tiling, tiles, scale, class: name }: TileOutlinesProps): VNode {
  const corners = cornersOf(tiling.look, scale);
  const outlines = centresOf(tiling)
    .filter((_, tile) => tiles?.includes(tile) ?? true)
    .map((centre) => `M${corners.map(({ x, y }) => `${centre.x + x} ${centre.y + y}`).join('L')}Z`);
  return <path class={name} d={outlines.join('')} />;
}
