import { Shuffle } from 'lucide-preact';
import type { VNode } from 'preact';
import { setLayout, setWordColours } from '../../../engine/cards/document/edits.ts';
import { continuous } from '../../../engine/cards/document/history.ts';
import { WORD_COLOURINGS } from '../../../engine/cards/document/stored-deck.ts';
import { ANY_TURN, hasCells, LAYOUT_METHODS, MOST_ITERATIONS } from '../../../engine/cards/layout/layout.ts';
import type { LayoutSettings } from '../../../engine/cards/layout/schemas.ts';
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
const SYMBOL_MM = { least: 2, most: 400 };

interface ControlProps {
  readonly layout: LayoutSettings;
  /** `slider` names the control, if it is dragged. */
  readonly set: (change: Partial<LayoutSettings>, slider?: string) => void;
}

/** How the symbols are arranged on each card. What matters for words comes out of the fold when there are some. */
export function LayoutControls({ model }: { readonly model: CardsModel }): VNode {
  const { layout, wordColours } = model.library.deck.value;
  const { symbols } = model.preview.plan.value;
  const hasText = symbols.some(({ kind, caption }) => kind === 'word' || caption);
  const hasWords = symbols.some(({ kind, caption }) => kind === 'word' && !caption);
  const set: ControlProps['set'] = (change, slider) =>
    model.change(slider ? continuous(slider, setLayout(change)) : setLayout(change));
  return (
    <>
      <div class="layout-settings">
        {hasWords && (
          <Select
            label={t('cards.colours')}
            value={wordColours}
            choices={WORD_COLOURINGS.map((value) => ({ value, label: t(`cards.colours.${value}`) }))}
            onChange={(chosen) => model.change(setWordColours(chosen))}
          />
        )}
        {hasText && <Turn layout={layout} set={set} />}
        <Button icon={Shuffle} onClick={() => set({ seed: (layout.seed + 1) % MOST_SEED })}>
          {t('cards.shuffle')}
        </Button>
      </div>
      <More label={t('cards.layout.more')}>
        <div class="layout-settings">
          <Method layout={layout} set={set} />
          {!hasText && <Turn layout={layout} set={set} />}
        </div>
        <div class="fields">
          <Measures layout={layout} set={set} />
        </div>
      </More>
    </>
  );
}

function Turn({ layout: { maxTurn = ANY_TURN }, set }: ControlProps): VNode {
  return (
    <Slider
      label={t('cards.turn')}
      value={maxTurn}
      valueText={maxTurn === ANY_TURN ? t('cards.any') : `±${maxTurn}°`}
      min={0}
      max={ANY_TURN}
      step={5}
      onChange={(degrees) => set({ maxTurn: degrees === ANY_TURN ? undefined : degrees }, 'turn')}
    />
  );
}

function Method({ layout: { method, variation, iterations }, set }: ControlProps): VNode {
  return (
    <>
      <Select
        label={t('cards.method')}
        value={method}
        choices={LAYOUT_METHODS.map((value) => ({ value, label: t(`cards.method.${value}`) }))}
        onChange={(chosen) => set({ method: chosen })}
      />
      {hasCells(method) && (
        <NumberField
          label={t('cards.iterations')}
          value={iterations}
          min={0}
          max={MOST_ITERATIONS}
          onChange={(steps) => set({ iterations: steps })}
        />
      )}
      <Slider
        label={t('cards.variation')}
        value={variation}
        valueText={formatNumber(variation, { style: 'percent' })}
        min={0}
        max={1}
        step={0.05}
        onChange={(share) => set({ variation: share }, 'variation')}
      />
    </>
  );
}

function Measures({ layout, set }: ControlProps): VNode {
  const unit = t('cards.unit.mm');
  const ranges = {
    minSize: { min: SYMBOL_MM.least, max: layout.maxSize ?? SYMBOL_MM.most },
    maxSize: { min: layout.minSize ?? SYMBOL_MM.least, max: SYMBOL_MM.most },
  };
  return (
    <>
      {(['minSize', 'maxSize'] as const).map((bound) => (
        <NumberField
          key={bound}
          label={t(`cards.bound.${bound}`)}
          unit={unit}
          value={layout[bound]}
          {...ranges[bound]}
          step={0.5}
          empty={{ text: t('cards.any'), onClear: () => set({ [bound]: undefined }) }}
          onChange={(mm) => set({ [bound]: mm })}
        />
      ))}
      <NumberField
        label={t('cards.margin')}
        unit={unit}
        value={layout.margin}
        {...SPACING}
        onChange={(margin) => set({ margin })}
      />
      <NumberField
        label={t('cards.gap')}
        unit={unit}
        value={layout.gap}
        {...SPACING}
        onChange={(gap) => set({ gap })}
      />
      <NumberField
        label={t('cards.seed')}
        value={layout.seed}
        min={0}
        max={MOST_SEED}
        onChange={(seed) => set({ seed })}
      />
    </>
  );
}
