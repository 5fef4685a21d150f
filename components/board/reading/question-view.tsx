import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { FloorState } from '../../../engine/board/game/floor.ts';
import { gradeOf } from '../../../engine/board/game/tile.ts';
import { tileName } from '../../../engine/board/game/tile-name.ts';
import type { CutBoard } from '../../../engine/board/reading/cut-board.ts';
import { coverFor, coverLabels, tilingOf } from '../../../engine/board/reading/marks.ts';
import type { TileLabel } from '../../../engine/board/reading/tile-art.ts';
import { fliesOff } from '../../../engine/board/watching/state.ts';
import type { Reply, TileQuestion } from '../../../engine/board/watching/status.ts';
import { Button } from '../../shared/controls/button.tsx';
import { t } from '../../shared/texts/text.ts';
import { CutBoardView } from './cut-board-view.tsx';
import './question-view.css';

interface QuestionViewProps {
  readonly floor: FloorState;
  readonly question: TileQuestion;
  readonly cutBoard?: CutBoard;
  readonly onReply: (reply: Reply) => void;
}

/** An answer for all tiles at once is the risky one, so it comes late, and is quiet unless it is likely. */
interface Choice {
  readonly label: TileLabel;
  readonly text: string;
  readonly isForAll?: boolean;
  readonly isQuiet?: boolean;
}

/** Shows a tile as the game draws it, and asks what it is. */
export function QuestionView({ floor, question, cutBoard, onReply }: QuestionViewProps): VNode {
  const section = useRef<HTMLElement>(null);
  const [tile] = question.tiles;
  useEffect(() => section.current?.scrollIntoView({ block: 'nearest' }), [tile]);
  const title =
    question.kind === 'disputed'
      ? t('reading.question.disputed', { label: labelName(question.label, floor) })
      : t(`reading.question.${question.kind}`);
  const names = { tile: tileName(floor.game, tile), count: question.tiles.length - 1 };
  return (
    <section ref={section} class="tile-question-view" aria-label={title} data-asked={tile}>
      {cutBoard && question.kind !== 'click' && (
        <CutBoardView cutBoard={cutBoard} tiling={tilingOf(floor.game)} tile={tile} />
      )}
      <p role="status">
        <strong>{title}</strong>
        <span class="hint">{t(names.count > 0 ? 'reading.question.tiles' : 'board.tile', names)}</span>
      </p>
      <div class="row">
        {choicesFor(question, floor).map(({ label, text, isForAll, isQuiet }) => (
          <Button
            key={text}
            variant={isQuiet ? 'quiet' : 'plain'}
            data-label={isQuiet ? undefined : label}
            onClick={() => onReply({ type: 'label', label, isForAll })}
          >
            {text}
          </Button>
        ))}
        <Button variant="quiet" onClick={() => onReply({ type: 'skip' })}>
          {t(question.kind === 'disputed' ? 'reading.question.one' : 'reading.question.skip')}
        </Button>
      </div>
    </section>
  );
}

function choicesFor(question: TileQuestion, floor: FloorState): Choice[] {
  const named = (label: TileLabel): Choice => ({ label, text: labelName(label, floor) });
  const forAll = (label: TileLabel, text: string): Choice => ({ label, text, isForAll: true, isQuiet: true });
  if (question.kind === 'disputed') return [{ label: question.label, text: t('reading.question.all') }];
  if (question.kind === 'sunk') {
    return [
      named('finished'),
      { label: 'treasure', text: t('board.correct.afloat') },
      forAll('finished', t('reading.question.sunk.all')),
      forAll('treasure', t('reading.question.sunk.none')),
    ];
  }
  const dug: TileLabel[] = fliesOff(floor.game) ? ['empty', 'treasure'] : ['empty', 'treasure', 'finished'];
  const choices = [...coverLabels(floor), ...dug].map(named);
  if (question.kind !== 'unknown' || !question.untouched) return choices;
  const isFresh = floor.tiles.every(({ hits }) => hits > 0);
  const rest = forAll(question.untouched, t(isFresh ? 'reading.question.fresh' : 'reading.question.rest'));
  if (!question.isLikelyUntouched) return [...choices, rest];
  const alone = { label: question.untouched, text: t('reading.question.alone'), isQuiet: true };
  return [...dug.map(named), { ...rest, isQuiet: false }, alone];
}

export function labelName(label: TileLabel, floor: FloorState): string {
  if (label === 'finished') return t(`games.sunk.${floor.game.words}`);
  if (label === 'empty' || label === 'treasure') return t(`reading.label.${label}.${floor.game.reveal}`);
  if (coverLabels(floor).length === 1) return t('reading.label.covered');
  return t(`board.grade.${gradeOf(coverFor(label, floor), floor.durability)}`);
}
