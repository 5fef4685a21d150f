import {
  type PrintTexts,
  RULES_TOPICS,
  type RulesTopic,
} from '../../../engine/cards/print/faces/print-design.ts';
import { type PrintableDeck, showsBothSides } from '../../../engine/cards/print/printable.ts';
import type { PrintSettings } from '../../../engine/cards/print/settings.ts';
import type { Locale } from '../../../engine/shared/settings.ts';
import { type TextKey, translate } from '../../shared/texts/translate.ts';

export const UNTITLED = 'Digspot';

export function printTexts(deck: PrintableDeck, settings: PrintSettings, locale: Locale): PrintTexts {
  const title = settings.title.trim() || deck.name.trim() || UNTITLED;
  const say = (key: TextKey): string => translate(locale, key, { name: title });

  /** A step a line. */
  function stepsOf(topic: RulesTopic): string {
    if (topic === 'fair') return say('rules.fair');
    if (topic !== 'match') return say(deck.piles ? `rules.${topic}.piles` : `rules.${topic}`);
    const looks = say(showsBothSides(deck) ? 'rules.match.meaning' : 'rules.match.size');
    return translate(locale, `rules.match.${deck.kind}`, { looks });
  }

  return {
    title,
    subtitle: say('print.subtitle'),
    scaleBar: say(`print.scaleBarCaption.${settings.unit}`),
    rules: RULES_TOPICS.map((topic) => ({
      topic,
      heading: say(`rules.${topic}.heading`),
      steps: stepsOf(topic).split('\n'),
    })),
    wordListTitle: say('print.wordListTitle'),
    worksheet: {
      pupil: say('print.worksheet.pupil'),
      task: say('print.worksheet.task'),
      keyTitle: say('print.worksheet.key'),
    },
  };
}
