import { Layers, Printer, Shapes } from 'lucide-preact';
import type { VNode } from 'preact';
import { setPrint } from '../../../engine/cards/document/edits.ts';
import { t } from '../../shared/texts/text.ts';
import { PrintView } from '../print/print-view.tsx';
import { CardSettings } from '../settings/card-settings.tsx';
import { DeckSettings } from '../settings/deck-settings.tsx';
import { LayoutSection } from '../settings/layout-section.tsx';
import { Proposals } from '../settings/proposals.tsx';
import { SymbolsView } from '../symbols/symbols-view.tsx';
import type { CardsModel } from './cards-model.ts';
import { DeckBar } from './deck-bar.tsx';
import { SetAsideNotice } from './library-notices.tsx';
import { MatchPreview } from './match-preview.tsx';
import { SaveBar } from './save-bar.tsx';
import { Section } from './section.tsx';
import './cards-tab.css';

interface CardsTabProps {
  readonly studio: CardsModel;
  /** Left out where this already is a full tab. */
  readonly onOpenInTab?: () => void;
}

/** One column in the panel. With room for two, the settings are on the left and the cards on the right. */
export function CardsTab({ studio, onOpenInTab }: CardsTabProps): VNode {
  return (
    <div class="cards-tab">
      <div class="cards-tab-scroller">
        <div class="cards-tab-column">
          <DeckBar studio={studio} onOpenInTab={onOpenInTab} />
          {studio.shelf.shelf.value.setAside.map((record) => (
            <SetAsideNotice key={record.id} record={record} decks={studio.decks} />
          ))}
          <SymbolsSection studio={studio} />
          <Section icon={Layers} title={t('cards.section.deck')}>
            <DeckSettings studio={studio} />
            <CardSettings studio={studio} />
          </Section>
          <PrintSection studio={studio} />
        </div>
        <div class="cards-tab-column">
          <MatchPreview studio={studio} />
          <LayoutSection studio={studio} />
        </div>
      </div>
      <SaveBar studio={studio} />
    </div>
  );
}

function SymbolsSection({ studio }: { readonly studio: CardsModel }): VNode {
  const have = studio.shelf.deck.value.symbols.length;
  const needed = studio.preview.plan.value.deck.symbols;
  const placements = studio.preview.faces.value.flatMap((face) => face?.placed ?? []);
  const aside =
    have === 0
      ? t('cards.symbols.builtin', { count: needed })
      : t('cards.symbols.have', { have: Math.min(have, needed), needed });
  return (
    <Section icon={Shapes} title={t('cards.section.symbols')} aside={aside}>
      <SymbolsView model={studio.symbols} used={needed} placements={placements}>
        <Proposals studio={studio} />
      </SymbolsView>
    </Section>
  );
}

function PrintSection({ studio }: { readonly studio: CardsModel }): VNode {
  const { layout, print } = studio.shelf.deck.value;
  const { cards, symbols } = studio.preview.plan.value.deck;
  return (
    <Section icon={Printer} title={t('cards.section.print')}>
      <PrintView
        settings={print}
        size={{ card: layout, cards: cards.length, symbols }}
        busy={studio.isExporting.value}
        onChange={(settings) => studio.change(setPrint(settings))}
        onExport={studio.save}
      />
    </Section>
  );
}
