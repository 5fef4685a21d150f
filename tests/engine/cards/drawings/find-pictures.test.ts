import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BUILTIN_IDS } from '../../../../assets/symbols/builtins.ts';
import { EVERYDAY_NAMES } from '../../../../assets/symbols/everyday.ts';
import { WORD_LANGUAGES } from '../../../../assets/symbols/grammars.ts';
import { createCatalogue } from '../../../../engine/cards/drawings/catalogue.ts';
import { catalogue, names, picturesFor, tryNouns } from './nouns.ts';

const listOf = (text) =>
  text
    .split(';')
    .map((row) => row.split('='))
    .map(([word, translation]) => ({ word, translation }));

test('every drawing has paths, and a name in every language', () => {
  const more = JSON.parse(
    readFileSync(new URL('../../../../assets/symbols/catalogue/more-drawings.json', import.meta.url), 'utf8'),
  );
  const ids = new Set(names.drawings.map(([id]) => id));
  expect(ids.size).toBeGreaterThan(1590);
  expect(new Set([...BUILTIN_IDS, ...Object.keys(more)])).toEqual(ids);
  expect(Object.keys(more).filter((id) => more[id].length === 0)).toEqual([]);
  expect(Object.values(EVERYDAY_NAMES).filter((id) => !ids.has(id))).toEqual([]);
  for (const language of WORD_LANGUAGES)
    expect(names[language].filter((text) => /^[^;|]/.test(text))).toHaveLength(ids.size);
});

describe('Find pictures', () => {
  test.each(['en', 'de', 'ja', 'es', 'ru'])(
    'in %s gives four nouns in five their drawing, and few a wrong one',
    (language) => {
      const { told, nouns } = tryNouns(language);
      const given = nouns.filter((noun) => noun.given);
      const right = given.filter((noun) => noun.right.includes(noun.given));
      expect(told).toBe(language);
      expect(right.length / nouns.length).toBeGreaterThanOrEqual(0.8);
      expect(right.length / given.length).toBeGreaterThanOrEqual(0.9);
    },
  );

  test.each([
    [
      'fr',
      "l’éléphant;les POMMES;une clé (f.);l'oeil / œil",
      ['elephant', 'red-apple', expect.stringMatching(/key$/), 'eye'],
    ],
    [
      'de',
      'der Hund, -e;die Kartoffeln;Nase, die;das Messer (-)',
      ['dog', 'potato', 'nose', 'kitchen-knife'],
    ],
    ['it', 'il gatto;le banane;lo squalo;la chitarra', ['cat', 'banana', 'shark', 'guitar']],
    [
      'es',
      'el leon;la arana;el camaron;los tomates',
      ['lion', 'spider', expect.stringMatching(/shrimp/), 'tomato'],
    ],
    ['zh', '苹果;老师;土豆;鼻子', ['red-apple', 'teacher', 'potato', 'nose']],
  ])('passes over articles, endings, notes and missing accents in %s', (language, list, ids) => {
    expect(picturesFor(listOf(list))).toMatchObject({ languages: { word: language }, ids });
  });

  test('goes by the translation where the words are in a language that it lacks', () => {
    const found = picturesFor(listOf('kedi=cat;köpek=dog;elma=apple;balık=fish;ağaç=tree;kapı=door'));
    expect(found.languages).toEqual({ word: null, translation: 'en' });
    expect(found.ids.slice(0, 3)).toEqual(['cat', expect.stringMatching(/^dog/), 'red-apple']);
  });

  test('lets the translation settle a word with two meanings', () => {
    const languages = { word: 'en', translation: 'de' };
    expect(picturesFor(listOf('mouse=Computermaus'), { languages }).ids).toEqual(['computer-mouse']);
    expect(picturesFor(listOf('mouse'), { languages }).ids).toEqual(['mouse']);
  });

  test('takes no drawing that word and translation only have as a keyword', () => {
    const list = listOf("le cou=neck;la pince=pliers;l'oeil=eye;le nez=nose");
    expect(picturesFor(list).ids).toEqual([undefined, undefined, 'eye', 'nose']);
  });

  test('takes the language that the user chose', () => {
    const inLanguage = (word) => picturesFor(listOf('pan'), { languages: { word, translation: null } }).ids;
    expect(inLanguage('es')).toEqual(['bread']);
    expect(inLanguage('en')).not.toEqual(['bread']);
  });

  test('gives no drawing twice, nor one that the deck has, and leaves a weak match empty', () => {
    const { ids, words } = picturesFor(listOf('potato;potatoes;nose;kitchen;although'), { taken: ['nose'] });
    expect(ids[0]).toBe('potato');
    expect(ids.slice(1, 3)).not.toContain('potato');
    expect(ids).not.toContain('nose');
    expect(ids.slice(3)).toEqual([undefined, undefined]);
    expect(words[3].candidates.map(({ id }) => id)).toContain('kitchen-knife');
  });
});

describe('the search', () => {
  test.each(['Cactus', 'cact', 'サボテン', 'さぼてん', '仙人掌', '선인장', 'Kaktus', 'кактус', '🌵'])(
    'for %s finds the cactus first',
    (text) => {
      expect(catalogue.search(text, 'en')[0]).toBe('cactus');
    },
  );

  test('finds the drawings that ship with the page before any name is loaded', () => {
    expect(createCatalogue().search('さぼ', 'en')).toEqual(['cactus']);
  });

  test('names a drawing that the page has no name for', () => {
    expect(catalogue.symbol('potato', 'ja').name).toBe('ジャガイモ');
    expect(catalogue.symbol('cactus', 'ja').name).toBe('');
  });
});
