import { useSignal } from '@preact/signals';
import { equal } from '@wry/equality';
import { CalendarDays } from 'lucide-preact';
import type { VNode } from 'preact';
import { EVENTS } from '../../../assets/games/presets.ts';
import type { Game } from '../../../engine/board/game/game.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Checkbox } from '../../shared/controls/checkbox.tsx';
import { Dialog } from '../../shared/controls/dialog.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { formatDate, t } from '../../shared/texts/text.ts';
import { Shape } from './heatmap/shape.tsx';
import type { BoardProps } from './model/board-model.ts';
import { treasureName } from './names.ts';
import './event-note.css';
import './side-row.css';

/** Events differ, so a preset says which one it describes, and offers the others that are known. */
export function EventNote({ model, onEdit }: BoardProps & { readonly onEdit: () => void }): VNode | null {
  const isChoosing = useSignal(false);
  const { id, date } = model.floor.game.value;
  if (!date) return null;
  const toggle = (): void => {
    isChoosing.value = !isChoosing.value;
  };
  return (
    <div class="side-row">
      <CalendarDays size={16} aria-hidden="true" />
      <p>{t('board.event', { month: monthName(date, 'long') })}</p>
      {EVENTS.some(({ game }) => game.id === id) && (
        <Button variant="quiet" aria-haspopup="dialog" onClick={toggle}>
          {t('board.event.other')}
        </Button>
      )}
      <Button variant="quiet" onClick={onEdit}>
        {t('board.event.edit')}
      </Button>
      {isChoosing.value && <EventDialog model={model} onClose={toggle} />}
    </div>
  );
}

function EventDialog({ model: { floor }, onClose }: BoardProps & { readonly onClose: () => void }): VNode {
  const { game: current, number, items, spent } = floor.state.value;
  const startsOver = useSignal(false);
  const setRounds = Object.keys(items);
  const choose = (game: Game): void => {
    if (startsOver.value) {
      floor.send('next');
      floor.play([{ type: 'number', number: 1 }]);
    }
    floor.openEvent(game);
    onClose();
  };
  return (
    <Dialog title={t('board.event.title')} onClose={onClose}>
      {setRounds.length > 0 && (
        <Notice tone="warning">{t('board.event.replaces', { rounds: setRounds.join(', ') })}</Notice>
      )}
      {(number > 1 || spent > 0) && (
        <Checkbox
          label={t('board.event.restart')}
          value={startsOver.value}
          onChange={(isOn) => {
            startsOver.value = isOn;
          }}
        />
      )}
      {EVENTS.filter(({ game }) => game.id === current.id).map(({ months, game }) => (
        <Button
          key={game.date}
          class="event-set"
          aria-pressed={game.date === current.date}
          onClick={() => choose(game)}
        >
          <strong>
            {months.map((month) => monthName(month, 'short').replaceAll(' ', '\u00a0')).join(' · ')}
          </strong>
          <Rounds game={game} />
        </Button>
      ))}
    </Dialog>
  );
}

/** Rounds that hide the same items share a line. */
function Rounds({ game }: { readonly game: Game }): VNode {
  const rounds = game.rounds ?? [];
  const numbersOf = (items: Game['treasures']): string[] =>
    rounds.flatMap((other, at) =>
      equal(other, items) ? `${at + 1}${at === rounds.length - 1 ? '+' : ''}` : [],
    );
  const distinct = rounds.filter((items, at) => rounds.findIndex((other) => equal(other, items)) === at);
  return (
    <span class="event-rounds">
      {distinct.map((items, at) => (
        <span key={at}>
          <span class="hint">{t(`games.floor.${game.words}`, { number: numbersOf(items).join(', ') })}</span>
          {items.map((item, kind) => (
            <span key={kind} class="event-item">
              <Shape look="square" cells={item.shape} tileSize={6} />
              <span class="visually-hidden"> {treasureName(game, item)} </span>×{item.count}
            </span>
          ))}
        </span>
      ))}
    </span>
  );
}

/** `month` is YYYY-MM. */
function monthName(month: string, length: 'long' | 'short'): string {
  return formatDate(month, { year: 'numeric', month: length, timeZone: 'UTC' });
}
