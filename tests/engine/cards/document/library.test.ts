import { expect, test } from 'vitest';
import { EMPTY_HISTORY } from '../../../../engine/cards/document/history.ts';
import { listDecks } from '../../../../engine/cards/document/library.ts';
import { deckWith } from './support.ts';

const starter = { deck: deckWith(), history: EMPTY_HISTORY, revision: 0 };
const record = (id, data, deleted = undefined) => ({
  id,
  data,
  history: EMPTY_HISTORY,
  revision: 0,
  deleted,
});

test('damaged and newer records are set aside, each with its cause', () => {
  const records = [
    record('a', deckWith({ version: 4 })),
    record('b', deckWith()),
    record('c', deckWith({ symbolsPerCard: 7 })),
  ];
  const listing = listDecks(records, 'a', starter);
  expect(listing.openId).toBe('b');
  expect(listing.setAside.map(({ id, fault }) => [id, fault.code])).toEqual([
    ['a', 'deck-newer'],
    ['c', 'deck-damaged'],
  ]);
});

test('the starter deck never takes the id of a record that is set aside or deleted', () => {
  const first = listDecks([], undefined, starter).openId;
  expect(listDecks([record(first, 'junk')], first, starter).openId).not.toBe(first);
  const listing = listDecks([record(first, deckWith({ name: 'Gone' }), 5)], first, starter);
  expect(listing.openId).not.toBe(first);
  expect(listing.deleted).toEqual([{ id: first, name: 'Gone', time: 5 }]);
});
