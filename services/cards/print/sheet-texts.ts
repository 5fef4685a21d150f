import { translate } from '../../../components/shared/texts/translate.ts';
import { RULES } from '../../../engine/cards/deck/rule.ts';
import type { PdfSupplies } from '../../../engine/cards/print/pdf/make-pdf.ts';
import { SCALE_BAR_LENGTH } from '../../../engine/cards/print/pdf/scale-bar.ts';
import type { PrintableDeck } from '../../../engine/cards/print/printable.ts';
import type { Locale } from '../../../engine/shared/settings.ts';

const UNTITLED = 'Digspot';

/** Everything that the sheets say, in the user's language. */
export function sheetTexts({ title, kind, cards }: PrintableDeck, locale: Locale): PdfSupplies['texts'] {
  const name = title.trim() || UNTITLED;
  const shown = RULES[kind].cards;
  const games = (['race', 'table', 'fair'] as const).map((part) => ({
    heading: translate(locale, `print.rules.heading.${part}`),
    body: translate(locale, `print.rules.body.${part}`, { shown, count: shown - 1 }),
  }));
  const idea = {
    heading: translate(locale, 'print.rules.heading.idea'),
    body: translate(locale, `print.rules.idea.${kind}`, { cards: cards.length, symbols: cards[0].length }),
  };
  return {
    back: name,
    scaleBar: translate(locale, 'print.scaleBarCaption', { length: SCALE_BAR_LENGTH }),
    rules: {
      title: translate(locale, 'print.rules.title', { name }),
      sections: [idea, ...games],
    },
  };
}
