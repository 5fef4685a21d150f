import { computed, signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { createFinderModel } from '../../../components/cards/symbols/builtins/finder-model.ts';
import { setSides } from '../../../engine/cards/document/edits.ts';
import { planDeck } from '../../../engine/cards/document/plan.ts';
import { editSymbols } from '../../../engine/cards/document/symbol-edits.ts';
import { findPictures } from '../../../engine/cards/drawings/find-pictures.ts';
import { builtinSymbol } from '../../../engine/cards/symbols/symbol.ts';
import { adding, pair, word } from '../../engine/cards/document/support.ts';
import { catalogue } from '../../engine/cards/drawings/nouns.ts';

const GERMAN = { word: 'de', translation: 'en' };
const PAIRS = [
  'Kartoffel potato',
  'Nase nose',
  'Tisch table',
  'Bär bear',
  'Ei egg',
  'Bett bed',
  'Tür door',
].map((row) => pair(...row.split(' ')));

function setUp(symbols) {
  const deck = signal(adding(symbols));
  const finder = createFinderModel(
    {
      findPictures: async (question) =>
        findPictures({ ...question, languages: question.languages ?? GERMAN }, catalogue),
    },
    {
      id: signal('deck'),
      symbols: computed(() => deck.value.symbols),
      editSymbols(_id, edit) {
        deck.value = editSymbols(edit)(deck.value);
      },
    },
    () => {},
  );
  return { deck, finder, drawings: () => deck.value.symbols.map(({ drawing }) => drawing?.id) };
}

/** What the two piles show of the first and the third symbol. */
function piles(deck) {
  const { symbols } = planDeck(deck);
  return [0, 7, 2, 9].map((at) => symbols[at].id ?? symbols[at].text).join(' ');
}

test('words keep their translations, and the deck chooses what is matched with what', async () => {
  const { deck, finder } = setUp(PAIRS);
  expect(piles(deck.value)).toBe('Kartoffel potato Tisch table');
  await finder.find();
  expect(deck.value.symbols[1]).toMatchObject({
    text: 'Nase',
    second: { text: 'nose' },
    drawing: { id: 'nose' },
  });
  const kinds = (pairing) => [1, 8].map((at) => planDeck(setSides({ pairing })(deck.value)).symbols[at]);
  expect(piles(deck.value)).toBe('potato Kartoffel table Tisch');
  expect(kinds('picture-word')).toMatchObject([{ id: 'nose' }, { text: 'Nase' }]);
  expect(kinds('picture-translation')).toMatchObject([{ id: 'nose' }, { text: 'nose' }]);
  expect(kinds('word-translation')).toMatchObject([{ text: 'Nase' }, { text: 'nose' }]);
});

test('another language replaces the drawings that were found, and not those that the user chose', async () => {
  const { finder, drawings } = setUp(['Kartoffel', 'Nase', 'gato'].map(word));
  await finder.find();
  finder.choose(finder.words.value[1], builtinSymbol('pig-nose'));
  expect(drawings()).toEqual(['potato', 'pig-nose', undefined]);
  await finder.find({ word: 'es', translation: null });
  expect(drawings()).toEqual([undefined, 'pig-nose', 'cat']);
});

test('a drawing that is chosen for one word leaves the other, and the last one takes its pairing along', async () => {
  const { deck, finder, drawings } = setUp(['Kartoffel', 'Knolle'].map(word));
  await finder.find();
  expect(deck.value.mode).toBe('piles');
  finder.choose(finder.words.value[1], builtinSymbol('potato'));
  expect(drawings()).toEqual([undefined, 'potato']);
  finder.choose(finder.words.value[1], undefined);
  expect(deck.value).toMatchObject({ mode: 'plain', pairing: undefined });
});
