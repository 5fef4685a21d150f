import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { centreOf } from '../../../engine/board/geometry.ts';
import { formatNumber, t } from '../../i18n/text.ts';
import { pointsOf, viewBoxOf } from '../tiles.tsx';
import type { CountingModel } from './counting-model.ts';

const HUES = 4;

/** The treasures that the search holds down, over each tile's count so far. */
export function CountingBoard({ model }: { readonly model: CountingModel }): VNode {
  const { look, cells, empty, total } = model;
  const { step, placed, counts } = model.moment.value;
  const tiles = useMemo(
    () => cells.map((cell) => ({ ...centreOf(look, cell), points: pointsOf(look, cell) })),
    [model],
  );
  const blocked = typeof step === 'object' && step.event === 'blocked' ? step.candidate.tiles : [];
  const outline = (tile: number, scale: number): VNode => (
    <polygon key={tile} points={pointsOf(look, cells[tile], scale)} />
  );
  return (
    <svg class="counting-board" viewBox={viewBoxOf(look, cells)} role="img" aria-label={labelOf(counts)}>
      {tiles.map(({ points }, tile) => (
        <polygon
          key={points}
          class={empty.includes(tile) ? 'counting-empty' : 'counting-tile'}
          style={{ '--heat': counts[tile] / total }}
          points={points}
        />
      ))}
      {placed.map((candidate, depth) => (
        <g key={candidate} class={`counting-placed counting-hue-${depth % HUES}`}>
          {candidate.tiles.map((tile) => outline(tile, 0.8))}
        </g>
      ))}
      <g class="counting-blocked">{blocked.map((tile) => outline(tile, 0.94))}</g>
      {tiles.map(
        ({ x, y, points }, tile) =>
          !empty.includes(tile) && (
            <g key={points} transform={`translate(${x} ${y}) scale(0.01)`}>
              <text class="counting-figure" y={step === 'end' ? -8 : 0}>
                {step === 'end'
                  ? formatNumber(counts[tile] / total, { style: 'percent' })
                  : short(counts[tile])}
              </text>
              {step === 'end' && (
                <text class="counting-count" y={19}>
                  {short(counts[tile])}
                </text>
              )}
            </g>
          ),
      )}
    </svg>
  );
}

function short(count: number): string {
  return formatNumber(count, count < 10_000 ? { useGrouping: false } : { notation: 'compact' });
}

function labelOf(counts: readonly number[]): string {
  return t('editor.counting.counts', { counts: counts.join(', ') });
}
