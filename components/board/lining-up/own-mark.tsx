import type { VNode } from 'preact';
import { tilingOf } from '../../../engine/board/reading/marks.ts';
import { OWN_MARK, ownMarkAt } from '../../../engine/board/watching/own-mark.ts';
import { t } from '../../shared/texts/text.ts';
import { UNIT } from '../play/heatmap/paths.ts';
import type { BoardProps } from '../play/model/board-model.ts';

/** The dot by which a picture of the screen tells Digspot's board from the game's, while there is such a picture. */
export function OwnMark({ model }: BoardProps): VNode | null {
  if (!model.isWatched.value) return null;
  const { x, y } = ownMarkAt(tilingOf(model.floor.game.value));
  return (
    <g class="own-mark" transform={`translate(${x * UNIT} ${y * UNIT})`} style="forced-color-adjust: none">
      <title>{t('overlay.ownMark')}</title>
      {OWN_MARK.halves.map((colour, side) => (
        // biome-ignore lint/a11y/noSvgWithoutTitle: it only cuts the dot in half
        <svg key={colour} x={(side - 1) * UNIT} y={-UNIT / 2} width={UNIT} height={UNIT} overflow="hidden">
          {/* A line's round end is the one shape whose size does not follow the board's. */}
          <path
            d={`M${(1 - side) * UNIT} ${UNIT / 2}h0.01`}
            stroke={`rgb(${colour})`}
            stroke-width={2 * OWN_MARK.radius}
            stroke-linecap="round"
            vector-effect="non-scaling-stroke"
          />
        </svg>
      ))}
    </g>
  );
}
