import { Circle, Hexagon, Square } from 'lucide-preact';
import type { VNode } from 'preact';
import { setLayout } from '../../../engine/cards/document/edits.ts';
import { CARD_SHAPES } from '../../../engine/cards/layout/outline.ts';
import { LENGTH_UNITS, PRINT_RANGES } from '../../../engine/cards/print/settings.ts';
import { Segmented } from '../../shared/controls/segmented.tsx';
import { Select } from '../../shared/controls/select.tsx';
import { t } from '../../shared/texts/text.ts';
import { LengthField } from '../print/length-field.tsx';
import { printOptions } from '../print/options.tsx';
import type { CardsModel } from '../tab/cards-model.ts';

const ICONS = { circle: Circle, rectangle: Square, hexagon: Hexagon };
/** In mm: from a coin to what an A3 sheet holds. */
const SIDE = { min: 20, max: 400 };

export function CardSettings({ model }: { readonly model: CardsModel }): VNode {
  const { shape } = model.library.deck.value.layout;
  const choices = CARD_SHAPES.map((value) => {
    const Icon = ICONS[value];
    return { value, label: t(`cards.shape.${value}`), picture: <Icon size={14} aria-hidden="true" /> };
  });
  return (
    <Segmented
      label={t('cards.shape')}
      value={shape}
      choices={choices}
      onChange={(chosen) => model.change(setLayout({ shape: chosen }))}
    />
  );
}

export function CardSize({ model }: { readonly model: CardsModel }): VNode {
  const { shape, width, height = width } = model.library.deck.value.layout;
  const { settings, bind } = printOptions(model);
  const { unit } = settings;
  const units = LENGTH_UNITS.map((value) => ({ value, label: t(`print.units.${value}`) }));
  return (
    <div class="cards-pair">
      <LengthField
        label={t(`cards.width.${shape}`)}
        unit={unit}
        value={width}
        {...SIDE}
        onChange={(mm) =>
          model.change(setLayout(shape === 'rectangle' ? { width: mm, height } : { width: mm }))
        }
      />
      {shape === 'rectangle' && (
        <LengthField
          label={t('cards.height')}
          unit={unit}
          value={height}
          {...SIDE}
          onChange={(mm) => model.change(setLayout({ height: mm }))}
        />
      )}
      {shape !== 'circle' && (
        <LengthField
          label={t('print.cornerRadius')}
          unit={unit}
          {...PRINT_RANGES.cornerRadius}
          {...bind('cornerRadius')}
        />
      )}
      <Select label={t('print.unit')} choices={units} {...bind('unit')} />
    </div>
  );
}
