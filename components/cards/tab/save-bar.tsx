import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { countSheets } from '../../../engine/cards/print/sheet-count.ts';
import { Button } from '../../shared/controls/button.tsx';
import { t } from '../../shared/texts/text.ts';
import type { CardsModel } from './cards-model.ts';
import { ExportNotice } from './export-notice.tsx';
import { LibraryNotices } from './library-notices.tsx';
import './save-bar.css';

/** Always in view, and so also the place for news. */
export function SaveBar({ model }: { readonly model: CardsModel }): VNode {
  const { layout, print, symbolsPerCard } = model.library.deck.value;
  const { cards, symbols } = model.preview.plan.value.deck;
  const count = countSheets({ card: layout, cards: cards.length, symbols }, print);
  const paper = t(`print.papers.${print.paper}`);
  return (
    <div class="save-bar stack">
      <LibraryNotices model={model} />
      <ExportNotice exporter={model.exporter} />
      <div class="save-bar-main">
        <p>
          <strong>{t('cards.size', { cards: cards.length, each: symbolsPerCard })}</strong>
          <span class="hint">
            {count ? t('cards.sheets', { count: count.sheets, paper }) : t('cards.too-large', { paper })}
          </span>
        </p>
        <Button
          variant="primary"
          icon={Download}
          disabled={model.isExporting.value}
          onClick={() => model.save('pdf')}
        >
          {t('cards.save')}
        </Button>
      </div>
    </div>
  );
}
