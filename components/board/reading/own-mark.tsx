import type { VNode } from 'preact';
import type { Game } from '../../../engine/board/game/game.ts';
import { tilingOf } from '../../../engine/board/reading/marks.ts';
import { OWN_MARK, ownMarkAt } from '../../../engine/board/watching/own-mark.ts';
import { UNIT } from '../play/heatmap/paths.ts';

/** The dot by which a picture of the screen tells Digspot's board from the game's. */
export function OwnMark({ game }: { readonly game: Game }): VNode {
  const { x, y } = ownMarkAt(tilingOf(game));
  const radius = OWN_MARK.radius * UNIT;
  return (
    <g class="own-mark" transform={`translate(${x * UNIT} ${y * UNIT})`} style="forced-color-adjust: none">
      {OWN_MARK.halves.map((colour, sweep) => (
        <path key={colour} d={`M0 ${-radius}A1 1 0 0 ${sweep} 0 ${radius}`} fill={`rgb(${colour})`} />
      ))}
    </g>
  );
}
