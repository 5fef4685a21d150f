import { Shuffle } from 'lucide-preact';
import type { VNode } from 'preact';
import { LAYOUT_METHODS, MOST_ITERATIONS } from '../../../engine/layout/layout.ts';
import type { LayoutSettings as Settings } from '../../../engine/layout/schemas.ts';
import { setLayout } from '../../../engine/studio/edits.ts';
import { Button } from '../../controls/button.tsx';
import { More } from '../../controls/more.tsx';
import { NumberField } from '../../controls/number-field.tsx';
import { Select } from '../../controls/select.tsx';
import { Slider } from '../../controls/slider.tsx';
import { formatNumber, t } from '../../i18n/text.ts';
import type { Studio } from '../model/studio.ts';
import './layout-settings.css';

const MOST_SEED = 999_999_999;
const SPACING = { min: 0, max: 30, step: 0.1 };

/** How the symbols are arranged on each card. */
export function LayoutSettings({ studio }: { readonly studio: Studio }): VNode {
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
