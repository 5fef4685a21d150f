import type { VNode } from 'preact';
import { pileOf } from '../../../engine/cards/document/sides.ts';
import { printableDeck } from '../../../engine/cards/document/to-printable.ts';
import type { Art } from '../../../engine/cards/print/drawing.ts';
import { cardBack } from '../../../engine/cards/print/faces/back.ts';
import { tagOf } from '../../../engine/cards/print/faces/tag.ts';
import { titleCard } from '../../../engine/cards/print/faces/title-card.ts';
import { outlinePath } from '../../../engine/cards/print/paths.ts';
import { rulesCard } from '../../../engine/cards/print/rules/rules.ts';
import { locale, t } from '../../shared/texts/text.ts';
import { cardViewBox } from '../card/card-view.tsx';
import { useLoaded } from '../card/use-loaded.ts';
import { usePictureUrl } from '../symbols/pictures/use-picture-url.ts';
import { symbolName } from '../symbols/symbol-name.ts';
import { ClippedDrawing } from './drawing-view.tsx';
import { type OptionsProps, printOptions } from './options.tsx';
import { printTexts } from './print-texts.ts';
import { createMeasure } from './typeface.ts';

/** The first set's backs, title card and first card of rules, as they are cut out. */
export function PresentPreview({ model }: OptionsProps): VNode | null {
  const { settings } = printOptions(model);
  const plan = model.preview.plan.value;
  const { typeface } = model.library.deck.value;
  const ruler = useLoaded(typeface + locale.value, () => createMeasure({ typeface, locale: locale.value }));
  // A missing picture or typeface leaves the preview blank, and saving names the cause.
  const picture = usePictureUrl(settings.back.picture?.id, model.symbols.service.loadPicture);
  if (!ruler || 'fault' in ruler || plan.symbols.length < plan.deck.symbols) return null;

  // A card that is still to be laid out shows empty.
  const cards = plan.deck.cards.map(
    (card, at) =>
      model.preview.faces.value.at(at)?.placed ??
      card.map((symbol) => ({ symbol, x: 0, y: 0, scale: 0, rotation: 0 })),
  );
  const piles = plan.mode === 'piles' ? cards.map((_, card) => pileOf(card)) : undefined;
  const { deck, drawables } = printableDeck({ ...plan, cards, piles }, model.library.deck.value, symbolName);
  const design = { deck, settings, measure: ruler.value, texts: printTexts(deck, settings, locale.value) };
  const backs = settings.backs === 'none' ? [] : piles ? [0, 1] : [undefined];
  const faces = [
    ...backs.map((pile) => ({ label: t('print.backs'), drawing: cardBack(design, tagOf(design, 0, pile)) })),
    ...(settings.titleCard
      ? [{ label: t('print.titleCard'), drawing: titleCard(design, tagOf(design, 0)) }]
      : []),
    ...(settings.rules === 'cards'
      ? [{ label: t('print.rules'), drawing: rulesCard(design, tagOf(design, 0), 0) }]
      : []),
  ];

  function urlOf(art: Art, colour?: string): string | undefined {
    if (art.kind !== 'side') return picture.url;
    const drawable = drawables[art.side];
    return model.symbols.service.previewUrl(
      drawable.kind === 'word' && colour ? { ...drawable, colour } : drawable,
    );
  }

  return (
    <div class="print-previews">
      {faces.map(({ label, drawing }, at) => (
        <svg
          key={at}
          viewBox={cardViewBox(deck.card)}
          role="img"
          aria-label={t('print.preview', { name: label })}
        >
          <ClippedDrawing
            path={outlinePath(deck.card, settings.cornerRadius)}
            drawing={drawing}
            typeface={typeface}
            urlOf={urlOf}
          />
        </svg>
      ))}
    </div>
  );
}
