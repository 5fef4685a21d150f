import type { VNode } from 'preact';
import type { FloorState } from '../../../engine/board/game/floor.ts';
import type { ReadingReport, ReadingStatus, Reply } from '../../../engine/board/watching/status.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import type { BoardModel } from '../play/model/board-model.ts';
import { tileNames } from '../play/names.ts';
import { PlacementOffer, SinkingOffer, UndoOffer } from './offers.tsx';
import { QuestionView } from './question-view.tsx';

const MOST_NAMED = 3;

interface ReadingNoticeProps {
  readonly board: BoardModel;
  readonly status: ReadingStatus;
  readonly onReply: (reply: Reply) => void;
  /** For a notice that no later reading will replace. */
  readonly onDismiss?: () => void;
}

/** What reading needs the player to know or to answer, and what they may add. Empty while all is well. */
export function ReadingNotice({ board, status, onReply, onDismiss }: ReadingNoticeProps): VNode {
  const { report, question, cutBoard, undoable } = status;
  const isRead = report?.status === 'read' && !question;
  return (
    <>
      {question && <QuestionView floor={board.floor.state.value} {...{ question, cutBoard, onReply }} />}
      {(!question || question.kind === 'click') && <ReportNotice {...{ report, onReply, onDismiss }} />}
      {isRead && <SinkingOffer board={board} />}
      {isRead && <PlacementOffer board={board} />}
      {undoable && <UndoOffer board={board} answer={undoable} onUndo={() => onReply({ type: 'undo' })} />}
    </>
  );
}

type ReportNoticeProps = Pick<ReadingNoticeProps, 'onReply' | 'onDismiss'> & Pick<ReadingStatus, 'report'>;

function ReportNotice({ report, onReply, onDismiss }: ReportNoticeProps): VNode | null {
  if (!report) return null;
  switch (report.status) {
    case 'read':
      return report.doubtsTreasures ? <Notice tone="warning">{t('reading.status.treasures')}</Notice> : null;
    case 'searching':
      return null;
    case 'failed':
      return (
        <Notice tone="error" onDismiss={onDismiss}>
          {describeFault(report.fault)}
        </Notice>
      );
    case 'otherFloor': {
      const actions = [true, false].map((isNext) => (
        <Button key={isNext} onClick={() => onReply({ type: 'floor', isNext })}>
          {t(isNext ? 'reading.floor.next' : 'reading.floor.same')}
        </Button>
      ));
      return <Notice actions={actions}>{t('reading.status.otherFloor')}</Notice>;
    }
    case 'oldFloor':
    case 'practice':
      return <Notice>{t(`reading.status.${report.status}`)}</Notice>;
    default:
      return (
        <Notice tone="warning" onDismiss={onDismiss}>
          {t(`reading.status.${report.status}`)}
        </Notice>
      );
  }
}

/** A reading that went well, in a few words. A stream is always up to date, so its changes are not counted. */
export function summaryOf({ game }: FloorState, report: ReadingReport | undefined, isLive: boolean): string {
  if (report?.status === 'searching') return t('reading.status.searching');
  if (report?.status !== 'read') return '';
  const { changed, isNewFloor, unclear, isInStep } = report;
  const change = changed > 0 ? t('reading.changed', { count: changed }) : t('reading.unchanged');
  const doubt =
    unclear.length > MOST_NAMED
      ? t('reading.unclear.many', { count: unclear.length })
      : t('reading.unclear', { tiles: tileNames(game, unclear) });
  const parts = isLive
    ? [unclear.length === 0 && t(isInStep ? 'reading.inStep' : 'reading.following')]
    : [isNewFloor && t('reading.newFloor'), change];
  return [...parts, unclear.length > 0 && doubt].filter(Boolean).join(' ');
}
