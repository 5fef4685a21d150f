import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isFinished } from '../../../../engine/board/game/finds.ts';
import { canUndo } from '../../../../engine/board/game/game-log.ts';
import { hasOwnItems, isSameSet } from '../../../../engine/board/game/rounds.ts';
import { Button, type ButtonProps } from '../../../shared/controls/button.tsx';
import { Checkbox } from '../../../shared/controls/checkbox.tsx';
import { Dialog } from '../../../shared/controls/dialog.tsx';
import { formatDate, t } from '../../../shared/texts/text.ts';
import { TaskCard } from '../banner/task-card.tsx';
import type { BoardModel, BoardProps } from '../model/board-model.ts';
import { Chips } from './chips.tsx';
import { areEventsOld, eventsOf, type ItemSet, itemSetsOf } from './item-sets.ts';
import './event-picker.css';

/** Nothing has been played, and the event that Digspot starts on is probably not the player's. */
export function mustAskForItems({ floor, areItemsConfirmed }: BoardModel): boolean {
  const isUntouched = !floor.isPractice.value && !canUndo(floor.log.value);
  return isUntouched && !areItemsConfirmed.value && areEventsOld(floor.game.value, new Date());
}

export function ItemsTask({ model }: BoardProps): VNode {
  const { game, treasures } = model.floor.state.value;
  const confirm = (): void => {
    model.areItemsConfirmed.value = true;
  };
  return (
    <TaskCard title={t('board.items.ask')} text={<Chips game={game} treasures={treasures} />}>
      <Button onClick={confirm}>{t('board.items.these')}</Button>
      <PickItems model={model} variant="primary">
        {t('board.items.pick')}
      </PickItems>
    </TaskCard>
  );
}

/** Says where the items come from, and leads to the other sets that are known. */
export function EventButton({ model }: BoardProps): VNode | null {
  const state = model.floor.state.value;
  const { game } = state;
  if (!game.date || eventsOf(game).length === 0 || mustAskForItems(model)) return null;
  const month = formatDate(game.date, { year: 'numeric', month: 'short', timeZone: 'UTC' });
  const known = areEventsOld(game, new Date()) ? t('board.items.other') : t('board.event', { month });
  return (
    <PickItems model={model} variant="quiet">
      {hasOwnItems(state) ? t('board.items.own') : known}
    </PickItems>
  );
}

function PickItems({ model, ...button }: BoardProps & ButtonProps): VNode {
  const isOpen = useSignal(false);
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };
  return (
    <>
      <Button {...button} aria-haspopup="dialog" onClick={toggle} />
      {isOpen.value && <ItemsDialog model={model} onClose={toggle} />}
    </>
  );
}

function ItemsDialog({ model, onClose }: BoardProps & { readonly onClose: () => void }): VNode {
  const { floor } = model;
  const state = floor.state.value;
  const { game, number, treasures } = state;
  const sets = useMemo(() => itemSetsOf(game), [game]);
  const isMarked = state.tiles.some(({ hits }) => hits === 0);
  const clears = useSignal(isFinished(state));

  function choose(set: ItemSet): void {
    const round = set.rounds.includes(Math.min(number, set.event.rounds?.length ?? 1))
      ? number
      : set.rounds[0];
    if (isMarked && clears.value) floor.send('next');
    floor.openEvent(set.event);
    floor.play([{ type: 'number', number: round }]);
    if (hasOwnItems(floor.state.value)) floor.play([{ type: 'items', treasures: set.treasures }]);
    model.areItemsConfirmed.value = true;
    onClose();
  }

  return (
    <Dialog title={t('board.items.title')} onClose={onClose}>
      {isMarked && (
        <Checkbox
          label={t('board.items.clear')}
          value={clears.value}
          onChange={(isOn) => {
            clears.value = isOn;
          }}
        />
      )}
      <div class="item-sets">
        {sets.map((set) => (
          <Button
            key={String([set.event.date, set.rounds])}
            aria-pressed={isSameSet(game, set.treasures, treasures)}
            onClick={() => choose(set)}
          >
            <Chips game={game} treasures={set.treasures} />
            <span class="item-sets-rounds">
              {t(`games.floor.${game.words}`, { number: roundsText(set) })}
            </span>
          </Button>
        ))}
      </div>
      <p class="hint">{t('board.items.unlisted')}</p>
    </Dialog>
  );
}

/** An event's last round repeats. */
function roundsText({ event, rounds }: ItemSet): string {
  return rounds.map((round) => (round === event.rounds?.length ? `${round}+` : round)).join(', ');
}
