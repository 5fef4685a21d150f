import { useSignal } from '@preact/signals';
import { LayoutGrid } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../shared/texts/text.ts';
import { CardDialog } from '../tab/card-dialog.tsx';
import { CardGrid } from '../tab/card-grid.tsx';
import type { CardsModel } from '../tab/cards-model.ts';
import { Section } from '../tab/section.tsx';
import { LayoutControls } from './layout-settings.tsx';

/** The layout's settings, over the cards that they make. */
export function LayoutSection({ model }: { readonly model: CardsModel }): VNode {
  const opened = useSignal<number | null>(null);
  const { faces, missing, fault } = model.preview;
  const total = faces.value.length;
  const isWorking = missing.value > 0 && !fault.value;
  const aside = isWorking ? t('cards.laying-out', { done: total - missing.value, total }) : undefined;
  const open = (card: number | null): void => {
    opened.value = card;
  };
  return (
    <Section icon={LayoutGrid} title={t('cards.section.layout')} aside={aside}>
      <LayoutControls model={model} />
      {total > 0 && <p class="hint">{t('cards.grid.hint')}</p>}
      <CardGrid model={model} opened={opened} />
      {opened.value !== null && opened.value < total && (
        <CardDialog model={model} card={opened.value} onMove={open} onClose={() => open(null)} />
      )}
    </Section>
  );
}
