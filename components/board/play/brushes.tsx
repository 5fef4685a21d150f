import { useSignal } from '@preact/signals';
import { Anchor, ChevronUp, Paintbrush, Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Game } from '../../../engine/board/game/game.ts';
import { type Brush, isGrade } from '../../../engine/board/game/input.ts';
import { lookOf } from '../../../engine/board/position/geometry.ts';
import { Button } from '../../shared/controls/button.tsx';
import { t } from '../../shared/texts/text.ts';
import { GradeMarks } from './heatmap/grade-marks.tsx';
import type { BoardProps } from './model/board-model.ts';
import { gestureName } from './names.ts';
import { styleOf } from './wordings.ts';
import './brushes.css';

/**
 * What a click can do besides digging. The brushes are folded away, except those that the floor calls for:
 * the grades before the first shovel, and Correct in a conflict. A brush is put down by a second press.
 */
export function Brushes({ model }: BoardProps): VNode | null {
  const { input, floor } = model;
  const isOpen = useSignal(false);
  const { game, digs, awaitsSignals } = floor.state.value;
  const held = input.brush.value;
  const isConflict = model.outlook.value.kind === 'contradiction';
  if (awaitsSignals || (model.isWatched.value && !isConflict)) return null;
  const isShown = (brush: Brush): boolean =>
    isOpen.value || brush === held || (isGrade(brush) ? digs.length === 0 : brush === 'edit' && isConflict);
  const brushes = input.brushes.value.flatMap((brush, index) =>
    brush !== 'dig' && isShown(brush) ? [{ brush, key: String(index + 1) }] : [],
  );
  return (
    <>
      <Button
        class="brushes-toggle"
        variant="quiet"
        icon={isOpen.value ? ChevronUp : Paintbrush}
        aria-label={t('board.brushes')}
        aria-expanded={isOpen.value}
        onClick={() => {
          isOpen.value = !isOpen.value;
        }}
      >
        <span>{t('board.brushes')}</span>
      </Button>
      {brushes.length > 0 && (
        <fieldset
          class="brushes"
          aria-label={t('board.brushes')}
          disabled={input.mode.value.kind !== 'brush'}
        >
          {brushes.map(({ brush, key }) => (
            <Button
              key={brush}
              aria-pressed={brush === held}
              aria-keyshortcuts={key}
              title={`${gestureName(brush, game)} (${key})`}
              onClick={() => input.chooseBrush(brush === held ? 'dig' : brush)}
            >
              <BrushIcon brush={brush} game={game} />
              {gestureName(brush, game)}
            </Button>
          ))}
        </fieldset>
      )}
    </>
  );
}

function BrushIcon({ brush, game }: { brush: Exclude<Brush, 'dig'>; game: Game }): VNode {
  if (isGrade(brush)) {
    return (
      <svg class="brushes-grade" viewBox="-56 -56 112 112" aria-hidden="true">
        <GradeMarks look={lookOf(game.grid, game.pointy)} grade={brush} />
      </svg>
    );
  }
  const Icon = { treasure: styleOf(game).find, sunk: Anchor, edit: Pencil }[brush];
  return <Icon size={16} aria-hidden="true" />;
}
