import { Check, Radar } from 'lucide-preact';
import type { VNode } from 'preact';
import { copiesLeft } from '../../../engine/board/game/outlook.ts';
import { lookOf } from '../../../engine/board/position/geometry.ts';
import { Button } from '../../shared/controls/button.tsx';
import { t } from '../../shared/texts/text.ts';
import { Shape } from './heatmap/shape.tsx';
import type { BoardProps } from './model/board-model.ts';
import { treasureName } from './names.ts';
import './treasure-filter.css';

/** The floor's treasures. Pressing one limits the heatmap to it. */
export function TreasureFilter({ model }: BoardProps): VNode {
  const state = model.floor.state.value;
  const { game, treasures } = state;
  const left = copiesLeft(state, model.odds.current.value);
  return (
    <fieldset class="treasure-filter" aria-label={t('board.filter')}>
      {treasures.map((treasure, kind) => {
        const label = t('board.filter.only', { name: treasureName(game, treasure), count: left[kind] });
        return (
          treasure.count > 0 && (
            <Button
              key={kind}
              aria-label={label}
              title={label}
              aria-pressed={model.filter.value === kind}
              data-wanted={treasure.wanted !== false}
              onClick={() => model.toggleFilter(kind)}
            >
              <Shape look={lookOf(game.grid, game.pointy)} cells={treasure.shape} tileSize={8} />
              {left[kind] > 0 ? `×${left[kind]}` : <Check size={14} aria-hidden="true" />}
            </Button>
          )
        );
      })}
      {game.signals && !model.floor.isPractice.value && (
        <Button
          variant="quiet"
          icon={Radar}
          class="treasure-filter-signals"
          aria-expanded={model.signals.picked.value !== undefined}
          onClick={() => model.signals.toggle()}
        >
          {t('board.signals')}
        </Button>
      )}
    </fieldset>
  );
}
