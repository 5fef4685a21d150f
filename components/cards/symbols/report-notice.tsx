import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { DeckSymbol } from '../../../engine/symbols/symbol.ts';
import { Button } from '../../controls/button.tsx';
import { Notice } from '../../controls/notice.tsx';
import { symbolName } from '../../i18n/symbol-name.ts';
import { describeFault, t } from '../../i18n/text.ts';
import type { AddedReport } from './report.ts';
import type { SymbolsModel } from './symbols-model.ts';
import './report-notice.css';

/** A name list may hold thousands of rows for other pictures. */
const MOST_UNMATCHED = 20;

export function ReportNotice({ model }: { readonly model: SymbolsModel }): VNode | null {
  const report = model.report.value;
  if (!report || model.progress.value) return null;
  if (report.kind === 'added') return <AddedNotice report={report} onDismiss={model.dismiss} />;
  if (report.kind === 'failed') {
    return (
      <Notice tone="error" onDismiss={model.dismiss}>
        {describeFault(report.fault)}
      </Notice>
    );
  }
  const undo = (
    <Button icon={Undo2} onClick={model.undoRemoval}>
      {t('symbols.undo')}
    </Button>
  );
  return (
    <Notice actions={undo} onDismiss={model.dismiss}>
      {t('symbols.removed', { count: report.symbols.length })}
    </Notice>
  );
}

const labelOf = (symbol: DeckSymbol): string =>
  symbol.kind === 'picture' ? symbol.file : symbolName(symbol);

function AddedNotice({ report, onDismiss }: { report: AddedReport; onDismiss: () => void }): VNode {
  const { count, refused, duplicates, naming } = report;
  const skipped = [
    ...refused.map(({ file, fault }) => ({ file, cause: describeFault(fault) })),
    ...duplicates.map(({ symbol, of }) => ({
      file: labelOf(symbol),
      cause: t('symbols.duplicate', { name: symbolName(of) }),
    })),
  ];
  const unmatched = naming?.unmatched ?? [];
  const isClean = skipped.length + unmatched.length === 0 && (count > 0 || naming);
  return (
    <Notice tone={isClean ? 'success' : 'warning'} onDismiss={onDismiss}>
      {count > 0 && <p>{t('symbols.added', { count })}</p>}
      {count === 0 && !naming && <p>{t('symbols.added-none')}</p>}
      {naming && <p>{t('symbols.named', { count: naming.named })}</p>}
      {unmatched.length > 0 && (
        <p>
          {t('symbols.unmatched', {
            files: unmatched.slice(0, MOST_UNMATCHED).join(', ') + (unmatched[MOST_UNMATCHED] ? ', …' : ''),
          })}
        </p>
      )}
      {skipped.length > 0 && <p>{t('symbols.skipped', { count: skipped.length })}</p>}
      {skipped.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a long list.
        <ul class="report-notice-files" tabIndex={0}>
          {skipped.map(({ file, cause }) => (
            <li>
              <bdi>{file}</bdi>
              {cause}
            </li>
          ))}
        </ul>
      )}
    </Notice>
  );
}
