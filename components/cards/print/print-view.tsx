import { FileCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { PAPERS, type PrintSettings } from '../../../engine/cards/print/settings.ts';
import { cardTooLarge } from '../../../engine/cards/print/sheet.ts';
import { countSheets, type PrintedAmount } from '../../../engine/cards/print/sheet-count.ts';
import { Button } from '../../shared/controls/button.tsx';
import { More } from '../../shared/controls/more.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { Select } from '../../shared/controls/select.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import { BackOptions, type Bind, CuttingOptions, ExtraOptions, PictureOptions } from './print-options.tsx';
import './print-view.css';

interface PrintViewProps {
  readonly settings: PrintSettings;
  readonly size: PrintedAmount;
  /** True while no export can start. */
  readonly busy: boolean;
  readonly onChange: (settings: PrintSettings) => void;
  readonly onExport: (kind: 'testSheet' | 'zip') => void;
}

export function PrintView({ settings, size, busy, onChange, onExport }: PrintViewProps): VNode {
  const bind: Bind = (key) => ({
    value: settings[key],
    onChange: (value) => onChange({ ...settings, [key]: value }),
  });
  const count = countSheets(size, settings);
  const papers = PAPERS.map((paper) => ({ value: paper, label: t(`print.papers.${paper}`) }));
  return (
    <div class="stack">
      <Select label={t('print.paper')} choices={papers} {...bind('paper')} />
      {count ? (
        <div class="print-summary">
          <div role="status">
            <p class="print-count">
              {t('print.sheets', { count: count.sheets, cards: count.cardsPerSheet })}
            </p>
            <p class="hint">{t('print.trueSize')}</p>
            {settings.backs !== 'none' && <p class="hint">{t(`print.duplex.${settings.backs}`)}</p>}
          </div>
          <Button icon={FileCheck} disabled={busy} onClick={() => onExport('testSheet')}>
            {t('print.testSheet')}
          </Button>
        </div>
      ) : (
        <Notice tone="error">{describeFault(cardTooLarge(size.card))}</Notice>
      )}
      <More label={t('print.more')}>
        <div class="print-options">
          <CuttingOptions bind={bind} />
          <ExtraOptions bind={bind} />
          <BackOptions bind={bind} />
          <PictureOptions bind={bind} busy={busy} onSave={() => onExport('zip')} />
        </div>
      </More>
    </div>
  );
}
