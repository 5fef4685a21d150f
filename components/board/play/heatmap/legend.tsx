import type { ComponentChildren, VNode } from 'preact';
import type { DetailedOdds } from '../../../../engine/board/odds/detailed-odds.ts';
import { formatNumber, t } from '../../../shared/texts/text.ts';
import type { BoardProps } from '../model/board-model.ts';
import { heatOf } from './heat.ts';
import './legend.css';

const STOPS = [0, 0.25, 0.5, 0.75, 1].map(heatOf);

/** From here on a count is shortened, as in "3.1B", and from there on it is a power of ten. */
const LONG_COUNT = 1e9;
const HUGE_COUNT = 1e15;

export function Legend({ model, children }: BoardProps & { readonly children?: ComponentChildren }): VNode {
  const [low, high] = [model.range.value.low, model.range.value.high].map((chance) =>
    formatNumber(chance, { style: 'percent' }),
  );
  const odds = model.odds.latest.value;
  const isUsed = model.faces.value.some(({ chance = 0 }) => chance > 0 && chance < 1);
  return (
    <div class="legend hint">
      <span
        class="legend-scale"
        data-unused={!isUsed}
        role="img"
        aria-label={t('board.legend', { low, high })}
      >
        {low}
        <span class="legend-colours" style={{ background: `linear-gradient(to right, ${STOPS.join()})` }} />
        {high}
      </span>
      <span class="legend-layouts" data-stale={model.odds.isWaiting.value} title={t('board.layouts.hint')}>
        {odds && describeLayouts(odds)}
      </span>
      {children}
    </div>
  );
}

function describeLayouts({ layouts, exact, margin }: DetailedOdds): string {
  const amount = countText(layouts, exact);
  if (exact) return t('board.layouts.exact', { count: layouts, amount });
  return t('board.layouts.sampled', {
    amount,
    margin: formatNumber(margin * 100, { maximumSignificantDigits: 1 }),
  });
}

function countText(count: number, exact: boolean): string {
  if (count < LONG_COUNT && exact) return formatNumber(count);
  if (count < HUGE_COUNT) return formatNumber(count, { notation: 'compact', maximumSignificantDigits: 3 });
  const [digits, power] = count.toExponential(1).split('e+');
  return `${formatNumber(Number(digits))}×10${power.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)])}`;
}
