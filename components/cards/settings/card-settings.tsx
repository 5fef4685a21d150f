import { Circle, Hexagon, Square } from 'lucide-preact';
import type { VNode } from 'preact';
import { setLayout } from '../../../engine/cards/document/edits.ts';
import { CARD_SHAPES } from '../../../engine/cards/layout/outline.ts';
import { NumberField } from '../../shared/controls/number-field.tsx';
import { Segmented } from '../../shared/controls/segmented.tsx';
import { t } from '../../shared/texts/text.ts';
import type { CardsModel } from '../tab/cards-model.ts';

const ICONS = { circle: Circle, rectangle: Square, hexagon: Hexagon };
/** In mm: from a coin to what an A3 sheet holds. */
const SIDE = { min: 20, max: 400, step: 0.5 };

/** The shape and size of one card. */
export function CardSettings({ model }: { readonly model: CardsModel }): VNode {
  const { shape, width, height = width } = model.library.deck.value.layout;
  const choices = CARD_SHAPES.map((value) => {
    const Icon = ICONS[value];
    return { value, label: t(`cards.shape.${value}`), picture: <Icon size={14} aria-hidden="true" /> };
  });
  const unit = t('cards.unit.mm');
  return (
    <>
      <Segmented
        label={t('cards.shape')}
        value={shape}
        choices={choices}
        onChange={(chosen) => model.change(setLayout({ shape: chosen }))}
      />
      <div class="cards-pair">
        <NumberField
          label={t(`cards.width.${shape}`)}
          unit={unit}
          value={width}
          {...SIDE}
          onChange={(mm) =>
            model.change(setLayout(shape === 'rectangle' ? { width: mm, height } : { width: mm }))
          }
        />
        {shape === 'rectangle' && (
          <NumberField
            label={t('cards.height')}
            unit={unit}
            value={height}
            {...SIDE}
            onChange={(mm) => model.change(setLayout({ height: mm }))}
          />
        )}
      </div>
    </>
  );
}
