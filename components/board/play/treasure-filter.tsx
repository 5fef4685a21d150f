import { useSignal } from '@preact/signals';
import { Boxes, Check, Radar } from 'lucide-preact';
import type { VNode } from 'preact';
import { copiesLeft } from '../../../engine/board/game/progress.ts';
import { lookOf } from '../../../engine/board/position/geometry.ts';
import { Button } from '../../shared/controls/button.tsx';
import { t } from '../../shared/texts/text.ts';
import { Shape } from './heatmap/shape.tsx';
import { ItemsPicker } from './items-picker.tsx';
import type { BoardProps } from './model/board-model.ts';
import { treasureName } from './names.ts';
import './treasure-filter.css';

/** The floor's treasures as chips that choose whose odds show, and the way to say which the floor hides. */
export function TreasureFilter({ model }: BoardProps): VNode {
  const state = model.floor.state.value;
  const { game, treasures } = state;
  const left = copiesLeft(state, model.odds.current.value);
  const canWish = model.canWish.value;
  const isReal = !model.floor.isPractice.value;
  const hasItems = isReal && !game.signals && (game.words === 'open' || game.rounds !== undefined);
  const pickingOn = useSignal<string | undefined>(undefined);
  const isPicking = hasItems && pickingOn.value === model.floor.id.value;
  const togglePicker = (): void => {
    pickingOn.value = isPicking ? undefined : model.floor.id.value;
  };
  return (
    <div class="treasure-filter">
      <fieldset aria-label={t(canWish ? 'board.wanted' : 'board.filter')}>
        {canWish && (
          <span class="hint" aria-hidden="true">
            {t('board.wanted')}
          </span>
        )}
        {treasures.map((treasure, kind) => {
          const values = { name: treasureName(game, treasure), count: left[kind] };
          const label = t(canWish ? 'board.wanted.one' : 'board.filter.only', values);
          return (
            treasure.count > 0 && (
              <Button
                key={kind}
                aria-label={label}
                title={label}
                aria-pressed={canWish ? treasure.wanted !== false : model.filter.value === kind}
                data-wanted={treasure.wanted !== false}
                onClick={() => model.toggleTreasure(kind)}
              >
                <Shape look={lookOf(game.grid, game.pointy)} cells={treasure.shape} tileSize={7} />
                {left[kind] > 0 ? `×${left[kind]}` : <Check size={14} aria-hidden="true" />}
              </Button>
            )
          );
        })}
      </fieldset>
      {isReal && game.signals && (
        <Button
          variant="quiet"
          icon={Radar}
          aria-expanded={model.signals.picked.value !== undefined}
          onClick={() => model.signals.toggle()}
        >
          {t('board.signals')}
        </Button>
      )}
      {hasItems && (
        <Button variant="quiet" icon={Boxes} aria-expanded={isPicking} onClick={togglePicker}>
          {t('board.items')}
        </Button>
      )}
      {isPicking && <ItemsPicker model={model} onDone={togglePicker} />}
    </div>
  );
}
