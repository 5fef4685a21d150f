import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { baseName } from '../../../../engine/cards/symbols/file-names.ts';
import type { DeckSymbol } from '../../../../engine/cards/symbols/symbol.ts';
import { Notice } from '../../../shared/controls/notice.tsx';
import { Progress } from '../../../shared/controls/progress.tsx';
import { describeFault, t } from '../../../shared/texts/text.ts';
import { CutsNews, CutsProgress } from '../pictures/cuts-news.tsx';
import { symbolName } from '../symbol-name.ts';
import { describeBlocked } from '../words/list-notices.tsx';
import type { FileFault } from './expand-files.ts';
import type { ImportModel } from './import-model.ts';
import type { AddedReport } from './report.ts';
import './report-notice.css';

/** A name list may hold thousands of rows for other pictures. */
const MOST_LISTED = 20;

/** The import and the cuts under way, and what the last ones did. */
export function ReportNotice({ model }: { readonly model: ImportModel }): VNode | null {
  const frame = useRef<HTMLDivElement>(null);
  const { cuts } = model;
  const [reading, cutting] = [model.progress.value, cuts.progress.value];
  const report = model.report.value;
  const hasNews = report !== undefined || cuts.hasNews.value;
  const isReading = reading !== undefined;

  useEffect(() => {
    // Files can be dropped with the tab scrolled anywhere.
    if (isReading || report) frame.current?.scrollIntoView({ block: 'nearest' });
  }, [isReading, report]);

  if (!reading && !cutting && !hasNews) return null;
  return (
    <div ref={frame} class="report-notice stack">
      {reading && (
        <Progress
          label={t('symbols.reading', { number: reading.done + 1, total: reading.total })}
          share={reading.done / reading.total}
          onCancel={model.cancel}
        />
      )}
      {!reading && hasNews && <News model={model} />}
      {!reading && <CutsProgress cuts={cuts} />}
    </div>
  );
}

function News({ model }: { readonly model: ImportModel }): VNode {
  const report = model.report.value;
  if (report?.kind === 'failed') {
    return (
      <Notice tone="error" onDismiss={model.dismiss}>
        {describeFault(report.fault)}
      </Notice>
    );
  }
  return (
    <Notice tone={report ? toneOf(report) : 'info'} onDismiss={model.dismiss}>
      {report && <Additions report={report} model={model} />}
      <CutsNews cuts={model.cuts} />
    </Notice>
  );
}

function toneOf(report: AddedReport): 'success' | 'warning' {
  const { added, named, refused, unread, duplicates, blocked, warnings, alike } = report;
  const isClean = [refused, unread, duplicates, blocked, warnings, alike].every(({ length }) => length === 0);
  return isClean && added.length + named.length > 0 ? 'success' : 'warning';
}

interface FileNote {
  readonly file: string;
  readonly note: string;
}

const faultNote = ({ file, fault }: FileFault): FileNote => ({ file, note: describeFault(fault) });

function pairNote(
  key: 'symbols.duplicate' | 'symbols.alike',
  pair: { symbol: DeckSymbol; of: DeckSymbol },
): FileNote {
  const { symbol, of } = pair;
  return {
    file: symbol.kind === 'picture' ? baseName(symbol.file) : symbolName(symbol),
    note: t(key, { name: symbolName(of) }),
  };
}

function Additions({ report, model }: { readonly report: AddedReport; readonly model: ImportModel }): VNode {
  const { added, refused, duplicates, warnings, alike, named, blocked } = report;
  const count = added.length;
  const skipped = [
    ...refused.map(faultNote),
    ...duplicates.map((pair) => pairNote('symbols.duplicate', pair)),
  ];
  const toCheck = [...warnings.map(faultNote), ...alike.map((pair) => pairNote('symbols.alike', pair))];
  return (
    <>
      {count > 0 && (
        <p>{t(model.isElsewhere.value ? 'symbols.added-elsewhere' : 'symbols.added', { count })}</p>
      )}
      {count + named.length === 0 && <p>{t('symbols.added-none')}</p>}
      {named.length > 0 && <p>{t('symbols.named', { count: named.length })}</p>}
      {describeBlocked(blocked, MOST_LISTED).map((note) => (
        <p>{note}</p>
      ))}
      <FileNotes title={t('symbols.skipped', { count: skipped.length })} notes={skipped} />
      <FileNotes title={t('symbols.to-check')} notes={toCheck} />
      <FileNames title={t('words.unread')} paths={report.unread} />
      <FileNames title={t('words.passed-over')} paths={report.passedOver} />
    </>
  );
}

function FileNotes({ title, notes }: { readonly title: string; readonly notes: FileNote[] }): VNode | null {
  if (notes.length === 0) return null;
  return (
    <>
      <p>{title}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a long list. */}
      <ul class="report-notice-files" tabIndex={0}>
        {notes.map(({ file, note }) => (
          <li>
            <bdi>{file}</bdi>
            {note}
          </li>
        ))}
      </ul>
    </>
  );
}

function FileNames({ title, paths }: { readonly title: string; readonly paths: string[] }): VNode | null {
  if (paths.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a long list.
    <p class="report-notice-names" tabIndex={0}>
      {title} <span dir="auto">{paths.map(baseName).join(', ')}</span>
    </p>
  );
}
