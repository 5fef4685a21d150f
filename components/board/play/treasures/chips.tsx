import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Game } from '../../../../engine/board/game/game.ts';
import { lookOf } from '../../../../engine/board/position/geometry.ts';
import type { Treasure } from '../../../../engine/board/position/position.ts';
import { Shape } from '../heatmap/shape.tsx';
import { treasureName } from '../names.ts';
import './chips.css';

interface ChipsProps {
  readonly game: Game;
  readonly treasures: readonly Treasure[];
  /** Per kind, the copies still to find. By default all are. */
  readonly left?: readonly number[];
}

/** Each kind that is hidden, as its shape and its count. */
export function Chips({ game, treasures, left }: ChipsProps): VNode {
  return (
    <span class="chips">
      {treasures.map((treasure, kind) => {
        const count = left?.[kind] ?? treasure.count;
        return (
          treasure.count > 0 && (
            <span key={kind} data-wanted={treasure.wanted !== false}>
              <Shape look={lookOf(game.grid, game.pointy)} cells={treasure.shape} tileSize={7} />
              <span class="visually-hidden">{` ${treasureName(game, treasure)} ×${count} `}</span>
              <span aria-hidden="true">{count > 0 ? `×${count}` : <Check size={13} />}</span>
            </span>
          )
        );
      })}
    </span>
  );
}
