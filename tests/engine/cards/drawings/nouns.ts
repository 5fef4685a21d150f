import { readFileSync } from 'node:fs';
import { createCatalogue } from '../../../../engine/cards/drawings/catalogue.ts';
import { findPictures } from '../../../../engine/cards/drawings/find-pictures.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

export const names = JSON.parse(read('../../../../assets/symbols/catalogue/drawing-names.json'));
export const catalogue = createCatalogue(names);

/** What "Find pictures" gives a list, told nothing of its languages. */
export function picturesFor(words, more = {}) {
  const found = findPictures({ words, taken: [], usual: 'en', ...more }, catalogue);
  return { ...found, ids: found.words.map(({ given }) => given?.id) };
}

/** Each noun of a list in fixtures/nouns, with the drawings that show it and the one that it was given. */
export function tryNouns(language) {
  const rows = read(`../../../fixtures/nouns/${language}.tsv`)
    .split('\n')
    .filter(Boolean)
    .map((row) => row.split('\t'));
  const { languages, ids } = picturesFor(rows.map(([word]) => ({ word })));
  return {
    told: languages.word,
    nouns: rows.map(([word, right], at) => ({
      word,
      right: right.split(' ').filter(Boolean),
      given: ids[at],
    })),
  };
}
