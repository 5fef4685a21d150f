import type { VNode } from 'preact';
import type { DetailedOdds } from '../../../../engine/board/odds/detailed-odds.ts';
import { formatNumber, t } from '../../../shared/texts/text.ts';
import type { BoardProps } from '../model/board-model.ts';
import { heatOf } from './heat.ts';
import './legend.css';

const GRADIENT = `linear-gradient(to right, ${[0, 0.25, 0.5, 0.75, 1].map((share) => heatOf(share).fill).join()})`;

/** From here on a count is shortened, as in "3.1 billion". */
const LONG_COUNT = 1e9;

export function Legend({ model }: BoardProps): VNode {
  const [low, high] = [model.range.value.low, model.range.value.high].map((chance) =>
    formatNumber(chance, { style: 'percent' }),
  );
  const odds = model.odds.latest.value;
  return (
    <div class="legend hint">
      <span class="legend-scale" role="img" aria-label={t('board.legend', { low, high })}>
        {low}
        <span class="legend-colours" style={{ background: GRADIENT }} />
        {high}
      </span>
      <span class="legend-layouts" data-stale={model.odds.isWaiting.value} title={t('board.layouts.hint')}>
        {odds && describeLayouts(odds)}
      </span>
    </div>
  );
}

function describeLayouts({ layouts, exact, margin }: DetailedOdds): string {
  const isShort = layouts >= LONG_COUNT || !exact;
  const amount = formatNumber(layouts, isShort ? { notation: 'compact', maximumSignificantDigits: 3 } : {});
  if (exact) return t('board.layouts.exact', { count: layouts, amount });
  return t('board.layouts.sampled', {
    amount,
    margin: formatNumber(margin * 100, { maximumSignificantDigits: 1 }),
  });
}
