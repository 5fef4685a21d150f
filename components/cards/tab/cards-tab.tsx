import { Layers, Shapes } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../shared/texts/text.ts';
import type { PlayServices } from '../play/play-button.tsx';
import { CardSettings } from '../settings/card-settings.tsx';
import { DeckSettings, DeckVariants } from '../settings/deck-settings.tsx';
import { LayoutSection } from '../settings/layout-section.tsx';
import { SymbolsView } from '../symbols/symbols-view.tsx';
import type { CardsModel } from './cards-model.ts';
import { DeckBar } from './deck-bar.tsx';
import { SetAsideNotice } from './library-notices.tsx';
import { MatchPreview } from './match-preview.tsx';
import { PrintSection } from './print-section.tsx';
import { SaveBar } from './save-bar.tsx';
import { Section } from './section.tsx';
import './cards-tab.css';

interface CardsTabProps {
  readonly model: CardsModel;
  readonly play: PlayServices;
  /** Left out where this already is a full tab. */
  readonly onOpenInTab?: () => void;
}

/** One column in the panel. With room for two, the settings are on the left and the cards on the right. */
export function CardsTab({ model, play, onOpenInTab }: CardsTabProps): VNode {
  return (
    <div class="cards-tab">
      <div class="cards-tab-scroller">
        <div class="cards-tab-column">
          <DeckBar model={model} onOpenInTab={onOpenInTab} />
          {model.library.listing.value.setAside.map((record) => (
            <SetAsideNotice key={record.id} record={record} decks={model.decks} />
          ))}
          <SymbolsSection model={model} />
          <Section icon={Layers} title={t('cards.section.deck')}>
            <DeckSettings model={model} />
            <CardSettings model={model} />
            <DeckVariants model={model} />
          </Section>
          <PrintSection model={model} />
        </div>
        <div class="cards-tab-column">
          <MatchPreview model={model} />
          <LayoutSection model={model} />
        </div>
      </div>
      <SaveBar model={model} play={play} />
    </div>
  );
}

function SymbolsSection({ model }: { readonly model: CardsModel }): VNode {
  const have = model.library.deck.value.symbols.length;
  const needed = model.preview.plan.value.design.symbols;
  const aside =
    have === 0
      ? t('cards.symbols.builtin', { count: needed })
      : t('cards.symbols.have', { have: Math.min(have, needed), needed });
  return (
    <Section icon={Shapes} title={t('cards.section.symbols')} aside={aside}>
      <SymbolsView model={model} />
    </Section>
  );
}
