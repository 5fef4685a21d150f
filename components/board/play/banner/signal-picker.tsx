import type { VNode } from 'preact';
import { lookOf } from '../../../../engine/board/position/geometry.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { t } from '../../../shared/texts/text.ts';
import { Shape } from '../heatmap/shape.tsx';
import type { BoardProps } from '../model/board-model.ts';
import { treasureName } from '../names.ts';
import './call.css';
import './signal-picker.css';

export function SignalPicker({ model: { floor, signals } }: BoardProps): VNode {
  const { game, treasures } = floor.state.value;
  const look = lookOf(game.grid, game.pointy);
  const picked = signals.picked.value ?? [];
  const title = t('board.signals.ask', { count: game.signals ?? 0 });
  return (
    <section class="call signal-picker" aria-label={title}>
      <div class="signal-picker-head">
        <strong>{title}</strong>
        <span role="img" aria-label={t('board.signals.picked', { count: picked.length })}>
          {Array.from({ length: game.signals ?? 0 }, (_, slot) => (
            <span key={slot} class="signal-picker-slot">
              {slot < picked.length && (
                <Shape look={look} cells={treasures[picked[slot]].shape} tileSize={7} />
              )}
            </span>
          ))}
        </span>
      </div>
      <div class="signal-picker-shapes">
        {treasures.map((treasure, kind) => (
          <Button
            key={kind}
            aria-label={treasureName(game, treasure)}
            aria-keyshortcuts={String(kind + 1)}
            title={`${treasureName(game, treasure)} (${kind + 1})`}
            onClick={() => signals.pick(kind)}
          >
            <Shape look={look} cells={treasure.shape} tileSize={13} />
          </Button>
        ))}
      </div>
    </section>
  );
}
