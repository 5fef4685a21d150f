import { expect, test } from 'vitest';
import { setLocked } from '../../../../engine/cards/document/edits.ts';
import { finishedDeck } from '../../../../engine/cards/document/finished.ts';
import { planDeck } from '../../../../engine/cards/document/plan.ts';
import { shownDeck } from '../../../../engine/cards/document/shown-deck.ts';
import { parseDeck, picturesOf } from '../../../../engine/cards/document/stored-deck.ts';
import { picture } from '../symbols/support.ts';
import { deckWith, laidOut, missingOf, pair, word } from './support.ts';

const photo = (name) => picture(`secret/${name}.jpg`, { picture: `secret-${name}`, name: '' });
const reductions = {
  symbol: async ({ second, drawing, ...side }) => ({
    ...side,
    picture: side.picture.replace('secret', 'shown'),
  }),
  back: async () => null,
};
const symbols = [
  photo('a'),
  { ...photo('b'), second: photo('beside-b') },
  { ...pair('Hund', 'dog'), drawing: photo('dog') },
  ...['c', 'd', 'e', 'f'].map(photo),
  photo('unused'),
  word('secret word'),
];

test.each([
  [{ mode: 'plain' }, 'a b c d e f'],
  [{ mode: 'piles', pairing: 'word-translation' }, 'a b beside-b c d e f'],
  [{ mode: 'captions', pairing: 'picture-word' }, 'a b beside-b dog c d e f'],
])('a shared deck with %o has the same cards, and only their pictures', async (sides, pictures) => {
  const { print } = deckWith();
  const hidden = {
    ...print,
    title: 'secret title',
    back: { ...print.back, picture: { id: 'secret-back', width: 1, height: 1 } },
  };
  const laid = laidOut(deckWith({ symbolsPerCard: 3, symbols, print: hidden, ...sides }), 4);
  const deck = setLocked(planDeck(laid), 2, true)(laid);

  const shared = parseDeck(JSON.parse(JSON.stringify(await shownDeck(deck, reductions))));

  expect(JSON.stringify(shared)).not.toContain('secret');
  expect(picturesOf(shared)).toEqual(pictures.split(' ').map((name) => `shown-${name}`));
  expect(shared.symbols[2]).toMatchObject({ text: 'Hund', second: { text: 'dog' } });
  expect(missingOf(shared)).toEqual([]);
  expect(finishedDeck(planDeck(shared), shared).cards).toEqual(finishedDeck(planDeck(deck), deck).cards);
  expect(shared.faces.map(({ locked }) => locked)).toEqual(deck.faces.map(({ locked }) => locked));
  expect(shared.handmade).toHaveLength(1);
});

test.each([
  ['plain cards', {}, ''],
  ['captions', { mode: 'captions' }, 'Emma'],
  ['two piles', { mode: 'piles' }, 'Emma'],
  ['index cards', { print: { ...deckWith().print, indexCards: true } }, 'Emma'],
])('a shared deck has a name only where it is printed: %s', async (_, choices, name) => {
  const deck = deckWith({ symbolsPerCard: 3, symbols: [{ ...photo('a'), name: 'Emma' }], ...choices });
  expect((await shownDeck(deck, reductions)).symbols.map((symbol) => symbol.name)).toEqual([name]);
});
