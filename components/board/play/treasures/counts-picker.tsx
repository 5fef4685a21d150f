import type { VNode } from 'preact';
import type { FloorState } from '../../../../engine/board/game/floor.ts';
import { isSameKind, isSameShape } from '../../../../engine/board/game/kinds.ts';
import { isGameOver, setItemCount, toggleWanted } from '../../../../engine/board/game/rounds.ts';
import { lookOf } from '../../../../engine/board/position/geometry.ts';
import type { Treasure } from '../../../../engine/board/position/position.ts';
import { LIMITS } from '../../../../engine/shared/limits.ts';
import { range } from '../../../../engine/shared/numbers.ts';
import { bringIntoView } from '../../../shared/bring-into-view.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { Segmented } from '../../../shared/controls/segmented.tsx';
import { t } from '../../../shared/texts/text.ts';
import { Shape } from '../heatmap/shape.tsx';
import type { BoardProps } from '../model/board-model.ts';
import { treasureName } from '../names.ts';
import { styleOf } from '../wordings.ts';
import './counts-picker.css';

/** Every row goes at least this far. */
const LEAST_RANGE = 4;

/** A row of counts for each shape, so that one press sets it. */
export function CountsPicker({ model }: BoardProps): VNode {
  const { floor } = model;
  const state = floor.state.value;
  const { game, treasures } = state;
  const total = treasures.reduce((sum, { count }) => sum + count, 0);
  const listed = [game.treasures, ...(game.rounds ?? [])].flat();
  const most = Math.max(
    LEAST_RANGE,
    ...listed.map(({ count }) => count),
    ...treasures.map(({ count }) => count + 1),
  );

  function set(item: Treasure, count: number): void {
    if (isGameOver(state)) floor.send('next');
    floor.play(setItemCount(floor.state.value, item, count));
  }

  return (
    <section class="counts-picker surface" aria-label={t('board.counts')} ref={bringIntoView}>
      {itemsOnOffer(state).map((item) => {
        const count = treasures.find((other) => isSameKind(game.grid, item, other))?.count ?? 0;
        const name = treasureName(game, item);
        return (
          <div key={String([item.name, item.shape])} class="counts-picker-row" title={name}>
            <Shape look={lookOf(game.grid, game.pointy)} cells={item.shape} tileSize={8} />
            <Segmented
              label={name}
              hideLabel
              value={count}
              choices={range(most + 1).map((value) => ({
                value,
                label: String(value),
                disabled: total - count + value === 0 || total - count + value > LIMITS.treasures,
              }))}
              onChange={(value) => set(item, value)}
            />
          </div>
        );
      })}
      <Wishes model={model} />
    </section>
  );
}

/** Where a hit shows only its tile, all must be sunk, unless the board itself or an earlier wish says otherwise. */
function Wishes({ model: { floor } }: BoardProps): VNode | null {
  const state = floor.state.value;
  const { game, treasures } = state;
  if (game.reveal === 'hit' && treasures.every(({ wanted = true }) => wanted)) return null;
  return (
    <fieldset class="counts-picker-wishes" aria-label={t('board.wanted')}>
      <span class="hint" aria-hidden="true">
        {t('board.wanted')}
      </span>
      {treasures.map(
        (treasure, kind) =>
          treasure.count > 0 && (
            <Button
              key={kind}
              aria-label={t('board.wanted.one', { name: treasureName(game, treasure) })}
              aria-pressed={treasure.wanted !== false}
              onClick={() => floor.play(toggleWanted(state, kind))}
            >
              <Shape look={lookOf(game.grid, game.pointy)} cells={treasure.shape} tileSize={7} />
            </Button>
          ),
      )}
    </fieldset>
  );
}

/** Each kind once, the largest first: the game's own, and the other shapes that such games have. */
function itemsOnOffer({ game, treasures }: FloorState): Treasure[] {
  const { grid } = game;
  const own = [...game.treasures, ...(game.rounds ?? []).flat(), ...treasures];
  const usual = grid === 'square' ? styleOf(game).shapes.map((shape) => ({ shape, count: 0 })) : [];
  const all = [...own, ...usual.filter((item) => !own.some((other) => isSameShape(grid, item, other)))];
  const width = ({ shape }: Treasure): number => new Set(shape.map(([x]) => x)).size;
  return all
    .filter((item, at) => all.findIndex((other) => isSameKind(grid, item, other)) === at)
    .sort((one, other) => other.shape.length - one.shape.length || width(other) - width(one));
}
