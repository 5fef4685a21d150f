import type { VNode } from 'preact';
import { lookOf } from '../../../../engine/board/position/geometry.ts';
import { range } from '../../../../engine/shared/numbers.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { t } from '../../../shared/texts/text.ts';
import { Shape } from '../heatmap/shape.tsx';
import type { BoardProps } from '../model/board-model.ts';
import { treasureName } from '../names.ts';
import { TaskCard } from './task-card.tsx';
import './signal-picker.css';

export function SignalPicker({ model: { floor, signals } }: BoardProps): VNode {
  const { game, treasures } = floor.state.value;
  const look = lookOf(game.grid, game.pointy);
  const picked = signals.picked.value ?? [];
  const count = game.signals ?? 0;
  const slots = (
    <span class="signal-picker" role="img" aria-label={t('board.signals.picked', { count: picked.length })}>
      {range(count).map((slot) => (
        <span key={slot}>
          {slot < picked.length && <Shape look={look} cells={treasures[picked[slot]].shape} tileSize={7} />}
        </span>
      ))}
    </span>
  );
  return (
    <TaskCard title={t('board.signals.ask', { count })} text={slots}>
      {treasures.map((treasure, kind) => (
        <Button
          key={kind}
          aria-label={treasureName(game, treasure)}
          aria-keyshortcuts={String(kind + 1)}
          title={`${treasureName(game, treasure)} (${kind + 1})`}
          onClick={() => signals.pick(kind)}
        >
          <Shape look={look} cells={treasure.shape} tileSize={12} />
        </Button>
      ))}
    </TaskCard>
  );
}
