import { Anchor, Crosshair, Gem, Pencil, Shovel, Waves, X } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Game } from '../../../engine/board/game/game.ts';
import { type Brush, isGrade } from '../../../engine/board/game/input.ts';
import { lookOf } from '../../../engine/board/position/geometry.ts';
import { t } from '../../shared/texts/text.ts';
import { GradeMarks } from './heatmap/grade-marks.tsx';
import type { BoardProps } from './model/board-model.ts';
import { brushName } from './names.ts';
import './brushes.css';

const ICONS = {
  dig: { dig: Shovel, treasure: Gem },
  open: { dig: Crosshair, treasure: Gem },
  shoot: { dig: Waves, treasure: X },
  sploosh: { dig: Waves, treasure: X },
};

/** Shows what a click on a tile will do. While the banner asks for tiles, no brush is pressed. */
export function Brushes({ model: { input, floor } }: BoardProps): VNode {
  const game = floor.game.value;
  const mode = input.mode.value;
  return (
    <fieldset class="brushes" aria-label={t('board.brushes')} disabled={mode.kind !== 'brush'}>
      {input.brushes.value.map((brush, index) => (
        <button
          key={brush}
          type="button"
          aria-pressed={mode.kind === 'brush' && mode.brush === brush}
          aria-keyshortcuts={String(index + 1)}
          title={`${brushName(brush, game.words)} (${index + 1})`}
          onClick={() => input.chooseBrush(brush)}
        >
          <BrushIcon brush={brush} game={game} />
          {brushName(brush, game.words)}
        </button>
      ))}
    </fieldset>
  );
}

function BrushIcon({ brush, game }: { brush: Brush; game: Game }): VNode {
  if (isGrade(brush)) {
    return (
      <svg class="brushes-grade" viewBox="-56 -56 112 112" aria-hidden="true">
        <GradeMarks look={lookOf(game.grid, game.pointy)} grade={brush} />
      </svg>
    );
  }
  const Icon = { ...ICONS[game.words], sunk: Anchor, edit: Pencil }[brush];
  return <Icon size={18} aria-hidden="true" />;
}
