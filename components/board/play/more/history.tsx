import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { FLOORS_KEPT } from '../../../../engine/board/game/game-log.ts';
import { historyOf } from '../../../../engine/board/game/history.ts';
import { More } from '../../../shared/controls/more.tsx';
import { formatNumber, t } from '../../../shared/texts/text.ts';
import type { BoardProps } from '../model/board-model.ts';
import './tables.css';

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export function History({ model: { floor } }: BoardProps): VNode | null {
  // A move leaves the past as it is, so it replays no floor here.
  const past = useComputed(() => floor.log.value.past);
  const records = useComputed(() => historyOf({ game: floor.game.value, past: past.value })).value;
  if (records.length === 0) return null;
  return (
    <More label={t('board.history')}>
      <table class="board-table board-history" aria-label={t('board.history')}>
        <thead>
          <tr>
            <th scope="col">{t(`games.number.${floor.game.value.words}`)}</th>
            <th scope="col">{t('board.history.spent')}</th>
            <th scope="col">{t('board.history.expected')}</th>
            <th scope="col">{t('board.history.difference')}</th>
          </tr>
        </thead>
        <tbody>
          {records.map(({ number, spent, count, expected, finished }, index) => (
            <tr key={index}>
              <th scope="row">{number}</th>
              <td>
                {count === 'uncounted' ? t('board.uncounted') : `${count === 'inferred' ? '≈' : ''}${spent}`}
              </td>
              <td>{expected === undefined ? '–' : formatNumber(expected, ONE_DECIMAL)}</td>
              <td>
                {finished
                  ? difference(spent, count === 'uncounted' ? undefined : expected)
                  : t('board.history.unfinished')}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {past.value.length >= FLOORS_KEPT && (
        <p class="hint">{t('board.history.kept', { count: FLOORS_KEPT })}</p>
      )}
    </More>
  );
}

function difference(spent: number, expected?: number): string {
  return expected === undefined
    ? '–'
    : formatNumber(spent - expected, { ...ONE_DECIMAL, signDisplay: 'exceptZero' });
}
