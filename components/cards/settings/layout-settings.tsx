import { Shuffle } from 'lucide-preact';
import type { VNode } from 'preact';
import { setLayout } from '../../../engine/cards/document/edits.ts';
import { LAYOUT_METHODS, MOST_ITERATIONS } from '../../../engine/cards/layout/layout.ts';
import type { LayoutSettings as Settings } from '../../../engine/cards/layout/schemas.ts';
import { Button } from '../../shared/controls/button.tsx';
import { More } from '../../shared/controls/more.tsx';
import { NumberField } from '../../shared/controls/number-field.tsx';
import { Select } from '../../shared/controls/select.tsx';
import { Slider } from '../../shared/controls/slider.tsx';
import { formatNumber, t } from '../../shared/texts/text.ts';
import type { CardsModel } from '../tab/cards-model.ts';
import './layout-settings.css';

const MOST_SEED = 999_999_999;
const SPACING = { min: 0, max: 30, step: 0.1 };

/** How the symbols are arranged on each card. */
export function LayoutSettings({ studio }: { readonly studio: CardsModel }): VNode {
  const { method, variation, iterations, margin, gap, seed } = studio.shelf.deck.value.layout;
  const set = (change: Partial<Settings>): void => studio.change(setLayout(change));
  const unit = t('cards.unit.mm');
  const usesLloyd = method === 'voronoi' || method === 'power';
  return (
    <>
      <div class="layout-settings">
        <Select
          label={t('cards.method')}
          value={method}
          choices={LAYOUT_METHODS.map((value) => ({ value, label: t(`cards.method.${value}`) }))}
          onChange={(chosen) => set({ method: chosen })}
        />
        <Slider
          label={t('cards.variation')}
          value={variation}
          valueText={formatNumber(variation, { style: 'percent' })}
          min={0}
          max={1}
          step={0.05}
          onChange={(share) => set({ variation: share })}
        />
        {usesLloyd && (
          <NumberField
            label={t('cards.iterations')}
            value={iterations}
            min={0}
            max={MOST_ITERATIONS}
            onChange={(steps) => set({ iterations: steps })}
          />
        )}
        <Button icon={Shuffle} onClick={() => set({ seed: (seed + 1) % MOST_SEED })}>
          {t('cards.shuffle')}
        </Button>
      </div>
      <More label={t('cards.layout.more')}>
        <div class="fields">
          <NumberField
            label={t('cards.margin')}
            unit={unit}
            value={margin}
            {...SPACING}
            onChange={(mm) => set({ margin: mm })}
          />
          <NumberField
            label={t('cards.gap')}
            unit={unit}
            value={gap}
            {...SPACING}
            onChange={(mm) => set({ gap: mm })}
          />
          <NumberField
            label={t('cards.seed')}
            value={seed}
            min={0}
            max={MOST_SEED}
            onChange={(chosen) => set({ seed: chosen })}
          />
        </div>
      </More>
    </>
  );
}
