import { Check, type LucideIcon, Pencil, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { lookOf } from '../../../../engine/board/position/geometry.ts';
import type { BoardProps } from '../model/board-model.ts';
import { styleOf } from '../wordings.ts';
import { borderPath, pointOf, tilePath } from './paths.ts';

/** Draws around the tiles that matter now. Each kind of ring has its own badge, so none relies on colour. */
export function Rings({ model, lit }: BoardProps & { readonly lit: readonly number[] }): VNode {
  const game = model.floor.game.value;
  const { grid, pointy, cells } = game;
  const look = lookOf(grid, pointy);
  const { tool } = styleOf(game);
  const badges: Record<string, LucideIcon | undefined> = {
    advised: tool,
    toDig: tool,
    picked: Check,
    conflict: TriangleAlert,
    editing: Pencil,
  };
  const ring = tilePath(look, 0.99);
  return (
    <g class="heatmap-rings">
      {model.faces.value.map(({ role }, tile) => {
        const Badge = role && badges[role];
        if (!Badge) return null;
        const { x, y } = pointOf(look, cells[tile]);
        return (
          <g key={tile} class={`heatmap-ring heatmap-${role}`} transform={`translate(${x} ${y})`}>
            <path class="heatmap-halo" d={ring} />
            <path class="heatmap-line" d={ring} />
            <g transform={look === 'square' ? 'translate(-43 -43)' : 'translate(-35 -36)'}>
              <circle class="heatmap-badge" r={17} />
              <Badge x={-11} y={-11} size={22} strokeWidth={2.5} />
            </g>
          </g>
        );
      })}
      <path
        class="heatmap-lit"
        d={borderPath(
          look,
          cells.filter((_, tile) => lit.includes(tile)),
        )}
      />
    </g>
  );
}
