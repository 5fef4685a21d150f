import { RULES } from '../../../engine/cards/deck/rule.ts';
import type { PrintTexts } from '../../../engine/cards/print/faces/print-design.ts';
import { type PrintableDeck, showsBothSides } from '../../../engine/cards/print/printable.ts';
import type { PrintSettings } from '../../../engine/cards/print/settings.ts';
import type { Details } from '../../../engine/shared/errors.ts';
import type { Locale } from '../../../engine/shared/settings.ts';
import { type TextKey, translate } from '../../shared/texts/translate.ts';

export const UNTITLED = 'Digspot';

export function printTexts(deck: PrintableDeck, settings: PrintSettings, locale: Locale): PrintTexts {
  const title = settings.title.trim() || deck.name.trim() || UNTITLED;
  const shown = RULES[deck.kind].cards;
  const size = { cards: deck.cards.length, symbols: deck.cards[0].length };
  const say = (key: TextKey, values?: Details): string =>
    translate(locale, key, { ...size, name: title, ...values });
  const idea = [
    say(`print.rules.idea.${deck.kind}`),
    ...(deck.piles
      ? [say('print.rules.sides.piles')]
      : showsBothSides(deck)
        ? [say('print.rules.sides.mixed')]
        : []),
  ];
  const games = (['race', 'table'] as const).map((game) => ({
    heading: say(`print.rules.heading.${game}`),
    body: say(`print.rules.${deck.piles ? 'piles' : 'body'}.${game}`, { shown, count: shown - 1 }),
  }));
  return {
    title,
    subtitle: say('print.subtitle'),
    scaleBar: say(`print.scaleBarCaption.${settings.unit}`),
    rulesTitle: say('print.rules.title'),
    rules: [
      { heading: say('print.rules.heading.idea'), body: idea.join('\n') },
      ...games,
      { heading: say('print.rules.heading.fair'), body: say('print.rules.body.fair') },
    ],
    wordListTitle: say('print.wordListTitle'),
  };
}
