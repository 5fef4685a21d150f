import type { VNode } from 'preact';
import type { ExportKind, ExportProgress } from '../../../engine/cards/document/export.ts';
import { Notice } from '../../shared/controls/notice.tsx';
import { Progress } from '../../shared/controls/progress.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import type { ExportControls } from '../print/export-controls.ts';
import { LinkButton } from './link-button.tsx';

/** Where each stage starts and ends on the bar. Most exports have no photos to cut, so those get a pass of their own. */
const STAGE_SPANS = { cutting: [0, 1], layout: [0, 0.7], drawing: [0.7, 0.97], saving: [0.97, 1] };

/** The files that the user prints, and must not let the printer shrink. */
const TRUE_SIZE: readonly ExportKind[] = ['pdf', 'testSheet'];

/** The export's progress, or how it ended. */
export function ExportNotice({ exportControls }: { readonly exportControls: ExportControls }): VNode | null {
  const status = exportControls.status.value;
  switch (status.state) {
    case 'idle':
      return null;
    case 'running':
      return (
        <Progress
          label={labelOf(status.progress)}
          share={shareOf(status.progress)}
          onCancel={exportControls.cancel}
        />
      );
    case 'cancelled':
      return <Notice onDismiss={exportControls.dismiss}>{t('cards.export.cancelled')}</Notice>;
    case 'failed':
      return (
        <Notice tone="error" onDismiss={exportControls.dismiss}>
          {t('cards.export.failed', { cause: describeFault(status.fault) })}
        </Notice>
      );
    case 'saved':
      return (
        <Notice tone={status.uncut ? 'warning' : 'success'} onDismiss={exportControls.dismiss}>
          {t(TRUE_SIZE.includes(status.kind) ? 'cards.export.saved-pdf' : 'cards.export.saved', {
            file: status.fileName,
          })}{' '}
          {exportControls.reveal && (
            <LinkButton onClick={exportControls.reveal}>{t('cards.export.reveal')}</LinkButton>
          )}
          {status.uncut && (
            <p>
              {t('symbols.uncut', { count: status.uncut.count })} {describeFault(status.uncut.fault)}
            </p>
          )}
        </Notice>
      );
  }
}

function labelOf({ stage, done, total }: ExportProgress): string {
  return stage === 'cutting'
    ? t('symbols.cutting', { number: done + 1, total })
    : t(`cards.export.stage.${stage}`);
}

function shareOf({ stage, done, total }: ExportProgress): number {
  const [start, end] = STAGE_SPANS[stage];
  return start + (end - start) * (total > 0 ? done / total : 0);
}
