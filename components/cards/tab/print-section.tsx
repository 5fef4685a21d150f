import { Printer } from 'lucide-preact';
import type { VNode } from 'preact';
import { setPrint } from '../../../engine/cards/document/edits.ts';
import { t } from '../../shared/texts/text.ts';
import { PrintView } from '../print/print-view.tsx';
import type { CardsModel } from './cards-model.ts';
import { Section } from './section.tsx';

export function PrintSection({ model }: { readonly model: CardsModel }): VNode {
  const { layout, print } = model.library.deck.value;
  const { cards, symbols } = model.preview.plan.value.deck;
  return (
    <Section icon={Printer} title={t('cards.section.print')}>
      <PrintView
        settings={print}
        size={{ card: layout, cards: cards.length, symbols }}
        busy={model.isExporting.value}
        onChange={(settings) => model.change(setPrint(settings))}
        onExport={model.save}
      />
    </Section>
  );
}
