import type { VNode } from 'preact';
import { ITEM_SHAPES } from '../../../assets/games/presets.ts';
import type { FloorState } from '../../../engine/board/game/floor.ts';
import { isSameShape, kindIn } from '../../../engine/board/game/kinds.ts';
import { setItemCount } from '../../../engine/board/game/rounds.ts';
import { lookOf } from '../../../engine/board/position/geometry.ts';
import type { Treasure } from '../../../engine/board/position/position.ts';
import { LIMITS } from '../../../engine/shared/limits.ts';
import { range } from '../../../engine/shared/numbers.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Segmented } from '../../shared/controls/segmented.tsx';
import { t } from '../../shared/texts/text.ts';
import { bringIntoView } from './bring-into-view.ts';
import { Shape } from './heatmap/shape.tsx';
import type { BoardProps } from './model/board-model.ts';
import { treasureName } from './names.ts';
import './items-picker.css';

/** No event has had more than seven of a shape. */
const COUNTS = range(9);

/** A row of counts for each shape, so that one press sets it. */
export function ItemsPicker({
  model: { floor },
  onDone,
}: BoardProps & { readonly onDone: () => void }): VNode {
  const state = floor.state.value;
  const { game, treasures } = state;
  const total = treasures.reduce((sum, { count }) => sum + count, 0);
  return (
    <section class="items-picker surface" aria-label={t('board.items')} ref={bringIntoView}>
      {itemsOnOffer(state).map((item) => {
        const kind = kindIn(game.grid, treasures, item);
        const count = kind === undefined ? 0 : treasures[kind].count;
        const name = treasureName(game, item);
        return (
          <div key={String(item.shape)} class="items-picker-row" title={name}>
            <Shape look={lookOf(game.grid, game.pointy)} cells={item.shape} tileSize={8} />
            <Segmented
              label={name}
              hideLabel
              value={count}
              choices={[...new Set([...COUNTS, count])].map((value) => ({
                value,
                label: String(value),
                disabled: value > count && total - count + value > LIMITS.treasures,
              }))}
              onChange={(value) => floor.play(setItemCount(state, item, value))}
            />
          </div>
        );
      })}
      <Button variant="primary" onClick={onDone}>
        {t('board.items.done')}
      </Button>
    </section>
  );
}

/** Each shape once: the rectangles of item events, and all that the game's rounds list. */
function itemsOnOffer({ game, treasures }: FloorState): Treasure[] {
  const rectangles = game.grid === 'square' && game.words === 'open' ? ITEM_SHAPES : [];
  const all = [
    ...rectangles.map((shape) => ({ shape, count: 0 })),
    ...(game.rounds ?? []).flat(),
    ...treasures,
  ];
  return all.filter((item, at) => all.findIndex((other) => isSameShape(game.grid, item, other)) === at);
}
