import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { mainExport } from '../../../engine/cards/document/export.ts';
import type { PrintSettings } from '../../../engine/cards/print/settings.ts';
import { countCards, countSheets, type PrintedAmount } from '../../../engine/cards/print/sheets/count.ts';
import { Button } from '../../shared/controls/button.tsx';
import { t } from '../../shared/texts/text.ts';
import { PlayButton, type PlayServices } from '../play/play-button.tsx';
import { inUnit } from '../print/length-field.tsx';
import { printOptions } from '../print/options.tsx';
import type { CardsModel } from './cards-model.ts';
import { ExportNotice } from './export-notice.tsx';
import { LibraryNotices } from './library-notices.tsx';
import './save-bar.css';

/** Always in view, and so also the place for notices. */
export function SaveBar({ model, play }: { readonly model: CardsModel; readonly play: PlayServices }): VNode {
  const { settings, amount } = printOptions(model);
  const kind = mainExport(settings);
  return (
    <div class="save-bar stack">
      <LibraryNotices model={model} />
      <ExportNotice exportControls={model.exportControls} />
      <div class="save-bar-main">
        <p>
          <strong>
            {t('cards.size', { cards: amount.cards, each: model.library.deck.value.symbolsPerCard })}
          </strong>
          <span class="hint">{describeOutput(amount, settings)}</span>
        </p>
        <PlayButton model={model} services={play} />
        <Button
          variant="primary"
          icon={Download}
          disabled={model.isExporting.value}
          onClick={() => model.save(kind)}
        >
          {t(kind === 'pdf' || kind === 'servicePdf' ? 'cards.save' : `print.save.${kind}`)}
        </Button>
      </div>
    </div>
  );
}

function describeOutput(amount: PrintedAmount, settings: PrintSettings): string {
  if (settings.target === 'service') return t('print.order', { cards: countCards(amount, settings) });
  const count = countSheets(amount, settings);
  const paper = paperName(settings);
  return count ? t('cards.sheets', { count: count.sheets, paper }) : t('cards.too-large', { paper });
}

function paperName({ paper, customPaper, unit }: PrintSettings): string {
  if (paper !== 'custom') return t(`print.papers.${paper}`);
  return `${inUnit(customPaper.width, unit)} × ${inUnit(customPaper.height, unit)} ${t(`print.units.${unit}`)}`;
}
