import { expect, test } from 'vitest';
import { listDecks } from '../../../../engine/cards/document/library.ts';
import { deckWith } from './support.ts';

const starter = deckWith();

test('damaged and newer records are set aside, each with its cause', () => {
  const records = new Map([
    ['a', { ...starter, version: 3 }],
    ['b', deckWith({ name: 'Sound' })],
    ['c', deckWith({ symbolsPerCard: 7 })],
  ]);
  const shelf = listDecks(records, 'a', starter);
  expect(shelf.open.deck.name).toBe('Sound');
  expect(shelf.setAside.map(({ id, fault }) => [id, fault.code])).toEqual([
    ['a', 'deck-newer'],
    ['c', 'deck-damaged'],
  ]);
});

test('the starter deck never takes the id of a record that is set aside', () => {
  const first = listDecks(new Map(), undefined, starter).open.id;
  expect(listDecks(new Map([[first, 'junk']]), first, starter).open.id).not.toBe(first);
});
