import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { DeckSymbol } from '../../../engine/cards/symbols/symbol.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { Progress } from '../../shared/controls/progress.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import type { AddedReport, SymbolsReport } from './report.ts';
import { symbolName } from './symbol-name.ts';
import type { SymbolsModel } from './symbols-model.ts';
import './report-notice.css';

/** A name list may hold thousands of rows for other pictures. */
const MOST_UNMATCHED = 20;

/** The import under way, or else what the last action did. */
export function ReportNotice({ model }: { readonly model: SymbolsModel }): VNode | null {
  const frame = useRef<HTMLDivElement>(null);
  const progress = model.progress.value;
  const report = progress ? undefined : model.report.value;
  const isImporting = progress !== undefined;

  useEffect(() => {
    // Files can be dropped with the tab scrolled anywhere.
    if (isImporting || report) frame.current?.scrollIntoView({ block: 'nearest' });
    // The button that had the focus went with the symbols, so Undo takes it.
    if (report?.kind === 'removed') frame.current?.querySelector('button')?.focus();
  }, [isImporting, report]);

  if (!progress && !report) return null;
  return (
    <div ref={frame} class="report-notice">
      {progress && (
        <Progress
          label={t('symbols.reading', { number: progress.done + 1, total: progress.total })}
          share={progress.done / progress.total}
          onCancel={model.cancel}
        />
      )}
      {report && <Outcome report={report} model={model} />}
    </div>
  );
}

function Outcome({ report, model }: { report: SymbolsReport; model: SymbolsModel }): VNode {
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
      {t('cards.undo')}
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
