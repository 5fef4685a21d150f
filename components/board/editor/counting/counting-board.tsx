import type { VNode } from 'preact';
import type { Cell } from '../../../../engine/board/position/position.ts';
import { formatNumber, t } from '../../../shared/texts/text.ts';
import { HEAT_INK, heatOf, rangeOf, shareOf } from '../../play/heatmap/heat.ts';
import { borderPath, pointOf, tilePath, tilesPath, viewBoxOf } from '../../play/heatmap/paths.ts';
import { percentText } from '../../play/heatmap/percent.ts';
import type { CountingModel } from './counting-model.ts';

const TILE_SCALE = 0.93;
/** Longer counts are rounded, to fit a tile. */
const LONGEST_COUNT = 9999;

/** The treasures that the search holds down, over each tile's count so far. */
export function CountingBoard({ model }: { readonly model: CountingModel }): VNode {
  const { look, cells, empty, odds } = model;
  const { step, placed, counts, layouts } = model.moment.value;
  const cellsOf = (tiles: readonly number[]): Cell[] => tiles.map((tile) => cells[tile]);
  // At speed, filled treasures would flash, so only their borders are drawn.
  const held = model.isRushing.value ? [] : placed.flatMap(({ tiles }) => tiles);
  const blocked = typeof step === 'object' && step.event === 'blocked' && !model.isRushing.value;
  // The scale starts at 0 like the counts, and ends as the heatmap's own.
  const { low, high } = rangeOf(odds.probability);
  const range = { low: (low * layouts) / odds.layouts, high };
  const face = tilePath(look, TILE_SCALE);
  return (
    <svg
      class="counting-board"
      viewBox={viewBoxOf(look, cells).join(' ')}
      role="img"
      aria-label={t('editor.counting.counts', { counts: counts.join(', ') })}
    >
      <path class="counting-empty" d={tilesPath(look, cellsOf(empty), TILE_SCALE)} />
      {counts.map((count, tile) => {
        const { x, y } = pointOf(look, cells[tile]);
        const fill = heatOf(shareOf(count / odds.layouts, range));
        return (
          !empty.includes(tile) && (
            <g
              key={tile}
              class={held.includes(tile) ? 'counting-held' : undefined}
              transform={`translate(${x} ${y})`}
              style={{ '--fill': fill, '--ink': HEAT_INK }}
            >
              <path class="counting-tile" d={face} />
              <Figures count={count} total={step === 'end' ? layouts : undefined} />
            </g>
          )
        );
      })}
      <path
        class="counting-borders"
        d={placed.map(({ tiles }) => borderPath(look, cellsOf(tiles))).join('')}
      />
      {blocked && <path class="counting-blocked" d={tilesPath(look, cellsOf(step.candidate.tiles), 0.78)} />}
    </svg>
  );
}

/** A tile's count, and once the `total` is known its odds. */
function Figures({ count, total }: { count: number; total: number | undefined }): VNode {
  const counted = formatNumber(
    count,
    count > LONGEST_COUNT ? { notation: 'compact' } : { useGrouping: false },
  );
  if (total === undefined) return <text class="counting-figure">{counted}</text>;
  return (
    <>
      <text class="counting-figure" y={-9}>
        {percentText(count / total)}
      </text>
      <text class="counting-count" y={19}>
        {counted}
      </text>
    </>
  );
}
