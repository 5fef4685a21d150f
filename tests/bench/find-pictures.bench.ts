// "Find pictures" on the lists in fixtures/nouns, beside the first drawing that has the noun as a name or keyword.
import { names, tryNouns } from '../engine/cards/drawings/nouns.ts';
import { printTable } from './measure.ts';

const LISTS = { en: 'tuned on', de: 'tuned on', ja: 'tuned on', es: 'not tuned on', ru: 'not tuned on' };

function byName(word, language) {
  const noun = word.toLowerCase().split(',')[0].split(' ').at(-1);
  return names.drawings[
    names[language].findIndex((text) => text.toLowerCase().split(/[|;]/).includes(noun))
  ]?.[0];
}

printTable(
  'Find pictures: % of all nouns (target: 80 right)',
  Object.entries(LISTS).map(([language, use]) => {
    const { nouns } = tryNouns(language);
    const share = (counts) => ((100 * nouns.filter(counts).length) / nouns.length).toFixed(0);
    return {
      List: `${language}, ${use}`,
      Nouns: nouns.length,
      'Have a drawing': share(({ right }) => right.length > 0),
      Right: share(({ right, given }) => right.includes(given)),
      Wrong: share(({ right, given }) => given && !right.includes(given)),
      'Baseline right': share(({ right, word }) => right.includes(byName(word, language))),
    };
  }),
);
