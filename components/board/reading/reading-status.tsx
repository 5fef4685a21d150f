import type { ComponentChildren, VNode } from 'preact';
import { tileName } from '../../../engine/board/game/tile-name.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import type { ReadingModel, ReadingReport } from './reading-model.ts';

interface ReadingStatusProps {
  readonly model: ReadingModel;
  /** "Treasure here", for a find that the player accepts. */
  readonly onTreasure: (tile: number) => void;
}

/** How the latest reading ended, and the first find that it offers. Empty when there is neither. */
export function ReadingStatus(props: ReadingStatusProps): VNode {
  const report = props.model.report.value;
  return (
    <>
      {report && <ReportNotice model={props.model} report={report} />}
      <Offer {...props} />
    </>
  );
}

function ReportNotice({ model, report }: { model: ReadingModel; report: ReadingReport }): VNode {
  const notice = (
    tone: 'success' | 'info' | 'warning' | 'error',
    text: string,
    actions?: ComponentChildren,
  ) => (
    <Notice tone={tone} actions={actions} onDismiss={() => model.dismiss()}>
      {text}
    </Notice>
  );
  switch (report.status) {
    case 'read': {
      const unsure = model.floor.state.value.unsure.length;
      const changed =
        report.changed > 0 ? t('reading.changed', { count: report.changed }) : t('reading.unchanged');
      if (unsure === 0) return notice('success', changed);
      return notice('warning', `${changed} ${t('reading.unsure', { count: unsure })}`);
    }
    case 'failed':
      return notice('error', describeFault(report.fault));
    case 'otherFloor':
      return notice(
        'info',
        t('reading.status.otherFloor'),
        <Button onClick={() => model.readNextFloor()}>{t('reading.nextFloor')}</Button>,
      );
    case 'blank':
    case 'covered':
    case 'unwatchable':
      return notice('warning', t(`reading.status.${report.status}`));
    default:
      return notice('info', t(`reading.status.${report.status}`));
  }
}

function Offer({ model: { floor }, onTreasure }: ReadingStatusProps): VNode | null {
  const { game, offered } = floor.state.value;
  const tile = offered.at(0);
  if (tile === undefined) return null;
  const actions = (
    <>
      <Button variant="primary" onClick={() => onTreasure(tile)}>
        {t('reading.offer.accept')}
      </Button>
      <Button onClick={() => floor.play([{ type: 'grade', tile, grade: 'dug' }])}>
        {t('reading.offer.decline')}
      </Button>
    </>
  );
  return <Notice actions={actions}>{t('reading.offer', { tile: tileName(game, tile) })}</Notice>;
}
