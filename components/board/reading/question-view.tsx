import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { FloorState } from '../../../engine/board/game/floor.ts';
import { gradeOf } from '../../../engine/board/game/tile.ts';
import { tileName } from '../../../engine/board/game/tile-name.ts';
import type { Frame } from '../../../engine/board/reading/frame.ts';
import { coverFor, coverLabels, tilingOf } from '../../../engine/board/reading/marks.ts';
import type { TileLabel } from '../../../engine/board/reading/tile-art.ts';
import type { TileQuestion } from '../../../engine/board/watching/tile-question.ts';
import { Button } from '../../shared/controls/button.tsx';
import { t } from '../../shared/texts/text.ts';
import { FrameView } from './frame-view.tsx';
import type { Reply } from './reading-status.ts';
import './question-view.css';

interface QuestionViewProps {
  readonly floor: FloorState;
  readonly question: TileQuestion;
  readonly frame: Frame;
  readonly onReply: (reply: Reply) => void;
}

/** Shows a tile as the game draws it, and asks what it is. */
export function QuestionView({ floor, question, frame, onReply }: QuestionViewProps): VNode {
  const section = useRef<HTMLElement>(null);
  const [tile] = question.tiles;
  useEffect(() => section.current?.scrollIntoView({ block: 'nearest' }), [tile]);
  const title =
    question.kind === 'unknown'
      ? t('reading.question')
      : t('reading.question.disputed', { label: nameOf(question.label, floor) });
  const names = { tile: tileName(floor.game, tile), count: question.tiles.length - 1 };
  const labels: TileLabel[] = [...coverLabels(floor), 'empty', 'treasure'];
  const answer = (label: TileLabel, text: string, isForAll = false): VNode => (
    <Button
      key={text}
      variant={isForAll ? 'primary' : 'plain'}
      data-label={label}
      onClick={() => onReply({ type: 'label', label, isForAll })}
    >
      {text}
    </Button>
  );
  return (
    <section ref={section} class="tile-question-view" aria-label={title} data-asked={tile}>
      <FrameView frame={frame} tiling={tilingOf(floor.game)} tile={tile} />
      <p role="status">
        <strong>{title}</strong>
        <span class="hint">{t(names.count > 0 ? 'reading.question.tiles' : 'board.tile', names)}</span>
      </p>
      <div class="row">
        {question.kind === 'unknown' &&
          question.plain &&
          answer(question.plain, t('reading.question.fresh'), true)}
        {question.kind === 'disputed'
          ? answer(question.label, t('reading.question.all'))
          : labels.map((label) => answer(label, nameOf(label, floor)))}
        <Button variant="quiet" onClick={() => onReply({ type: 'skip' })}>
          {t(question.kind === 'unknown' ? 'reading.question.skip' : 'reading.question.one')}
        </Button>
      </div>
    </section>
  );
}

function nameOf(label: TileLabel, floor: FloorState): string {
  if (label === 'empty' || label === 'treasure') return t(`reading.label.${label}.${floor.game.reveal}`);
  if (coverLabels(floor).length === 1) return t('reading.label.covered');
  return t(`board.grade.${gradeOf(coverFor(label, floor), floor.durability)}`);
}
