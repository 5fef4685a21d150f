import type { VNode } from 'preact';
import { boundsOf } from '../../../engine/board/position/geometry.ts';
import { type Alignment, boxOnScreen } from '../../../engine/board/reading/alignment.ts';
import type { Tiling } from '../../../engine/board/reading/tiling.ts';
import { t } from '../../shared/texts/text.ts';
import { TileOutlines } from './tile-outlines.tsx';
import './board-choices.css';

interface BoardChoicesProps {
  readonly tiling: Tiling;
  readonly places: readonly Alignment[];
  readonly onPick: (place: Alignment) => void;
}

const PERCENT = { x: 0, y: 0, width: 100, height: 100 };

/** A button on each board that was found. Their positioned parent must be exactly the picture. */
export function BoardChoices({ tiling, places, onPick }: BoardChoicesProps): VNode {
  const bounds = boundsOf(tiling.look, tiling.cells);
  const choices = places
    .toSorted((one, other) => one.x + one.y - other.x - other.y)
    .map((place, index) => {
      const { x, y, width, height } = boxOnScreen(place, PERCENT, bounds);
      return (
        <button
          key={`${x} ${y}`}
          type="button"
          class="board-choice"
          style={{ left: `${x}%`, top: `${y}%`, width: `${width}%`, height: `${height}%` }}
          aria-label={t('reading.pick.board', { number: index + 1 })}
          onClick={() => onPick(place)}
        >
          <svg
            viewBox={`${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`}
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <TileOutlines class="board-choice-tiles" tiling={tiling} />
          </svg>
          <span>{index + 1}</span>
        </button>
      );
    });
  return <>{choices}</>;
}
