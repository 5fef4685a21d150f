import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readDeckFile, writeDeckFile } from '../../../../engine/cards/document/deck-file.ts';
import { finishedDeck } from '../../../../engine/cards/document/finished.ts';
import { missingCards, planDeck } from '../../../../engine/cards/document/plan.ts';
import { parseDeck } from '../../../../engine/cards/document/stored-deck.ts';
import { DigspotError } from '../../../../engine/shared/errors.ts';
import { words } from './support.ts';

const sample = new Uint8Array(
  readFileSync(new URL('../../../fixtures/formats/deck-v1.digspot', import.meta.url)),
);
const files = unzipSync(sample);
const record = JSON.parse(strFromU8(files['deck.json']));
const withRecord = (change) =>
  zipSync({ ...files, 'deck.json': strToU8(JSON.stringify({ ...record, ...change })) });
const readAll = async (bytes) => {
  const { deck, pictures } = await readDeckFile(new Blob([bytes]));
  return {
    deck,
    pictures: new Map(await Promise.all([...pictures].map(async ([id, entry]) => [id, await entry.read()]))),
  };
};

test('a version 1 file opens with its pictures, its lock and every card as it was laid out', async () => {
  const { deck, pictures } = await readAll(sample);
  expect(deck.name).toBe('Sample deck');
  expect(deck.symbols.map(({ kind }) => kind)).toEqual([
    'picture',
    'picture',
    'word',
    'word',
    'builtin',
    'builtin',
    'builtin',
  ]);
  expect(pictures.size).toBe(2);
  for (const [id, bytes] of pictures) expect(createHash('sha256').update(bytes).digest('hex')).toBe(id);
  expect(deck.faces.map((face) => face.locked)).toEqual([false, true, false, false, false, false, false]);
  const plan = planDeck(deck);
  expect(missingCards(plan, deck)).toEqual([]);
  expect(finishedDeck(plan, deck).cards).toEqual(record.faces.map((face) => face.placed));
});

test('a version 2 file opens with its second sides, its piles and its handmade cards', async () => {
  const bytes = new Uint8Array(
    readFileSync(new URL('../../../fixtures/formats/deck-v2.digspot', import.meta.url)),
  );
  const { deck } = await readAll(bytes);
  const { meanings, piles, cards } = finishedDeck(planDeck(deck), deck);
  expect(meanings.slice(2, 4).map(({ second }) => second)).toMatchObject([
    { text: 'いぬ' },
    { id: 'cactus' },
  ]);
  expect(piles).toEqual([0, 1, 0, 1, 0, 1, 0]);
  expect(deck.handmade.find(({ card }) => card === 0).placed).toMatchObject(cards[0]);
});

test('a version 3 file opens with its drawings, its pairing and the card that it keeps', async () => {
  const { deck, pictures } = await readAll(
    readFileSync(new URL('../../../fixtures/formats/deck-v3.digspot', import.meta.url)),
  );
  const { meanings, cards } = finishedDeck(planDeck(deck), deck);
  const potato = meanings.find(({ symbol }) => symbol.text === 'die Kartoffel');
  expect(potato).toMatchObject({ first: { id: 'potato' }, second: { text: 'potato' } });
  expect(meanings.filter(({ first }) => pictures.has(first.picture))).toHaveLength(1);
  expect(cards).toHaveLength(6);
  expect(missingCards(planDeck(deck), deck)).toEqual([]);
  expect(deck.faces[5].locked).toBe(true);
});

test('a record saved as UTF-16 reads the same', async () => {
  const text = Buffer.from(`\uFEFF${JSON.stringify(record)}`, 'utf16le');
  expect(await readAll(zipSync({ ...files, 'deck.json': text }))).toEqual(await readAll(sample));
});

test('what is written reads back the same', async () => {
  const read = await readAll(sample);
  expect(await readAll(writeDeckFile(read.deck, read.pictures))).toEqual(read);
});

test('a file that was unpacked, saved in Notepad and zipped again on a Mac reads the same', async () => {
  const edited = {
    ...files,
    'deck.json': strToU8(`\uFEFF${JSON.stringify(record, null, 2).replaceAll('\n', '\r\n')}`),
  };
  const again = zipSync({
    __MACOSX: { Zoo: { '._deck.json': Uint8Array.of(0, 5) } },
    Zoo: { '.DS_Store': Uint8Array.of(0), ...edited },
  });
  expect(await readAll(again)).toEqual(await readAll(sample));
});

describe('refusals', () => {
  test.each([
    ['an empty file', new Uint8Array(), 'not-a-deck'],
    ['a zip of something else', zipSync({ 'a.txt': strToU8('a') }), 'not-a-deck'],
    ['a file cut short', sample.slice(0, -30), 'zip-damaged'],
    ['a later version', withRecord({ version: 4 }), 'deck-newer'],
    ['a size that does not exist', withRecord({ symbolsPerCard: 7 }), 'deck-damaged'],
    ['more cards than the deck has', withRecord({ cards: 8 }), 'deck-damaged'],
    ['1,001 symbols', withRecord({ symbols: words(1001) }), 'over-limit'],
    ['31 symbols a card', withRecord({ symbolsPerCard: 31 }), 'over-limit'],
    ['a missing picture', zipSync({ 'deck.json': files['deck.json'] }), 'deck-damaged'],
    ['a record of 17 MB', zipSync({ 'deck.json': new Uint8Array(17 << 20) }), 'deck-damaged'],
  ])('%s', async (_name, bytes, code) => {
    await expect(readAll(bytes)).rejects.toMatchObject({ code });
  });
});

describe('fuzzing', () => {
  async function opensOrNamesItsFault(open) {
    try {
      const deck = await open();
      missingCards(planDeck(deck), deck);
    } catch (error) {
      expect(error).toBeInstanceOf(DigspotError);
    }
  }

  const pathsIn = (value) =>
    typeof value === 'object' && value !== null
      ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
      : [];

  test('changed bytes', async () => {
    const changes = fc.array(fc.tuple(fc.nat(sample.length - 1), fc.nat(255)), {
      minLength: 1,
      maxLength: 4,
    });
    const check = (list) =>
      opensOrNamesItsFault(
        async () => (await readAll(list.reduce((bytes, [at, byte]) => bytes.with(at, byte), sample))).deck,
      );
    await fc.assert(fc.asyncProperty(changes, check), { seed: 1, numRuns: 60 });
  });

  test('any value in any field', async () => {
    const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -2, max: 40 }));
    const check = (path, replacement) => {
      const changed = structuredClone(record);
      path.slice(0, -1).reduce((parent, key) => parent[key], changed)[path.at(-1)] = replacement;
      return opensOrNamesItsFault(() => parseDeck(changed));
    };
    await fc.assert(fc.asyncProperty(fc.constantFrom(...pathsIn(record)), value, check), {
      seed: 2,
      numRuns: 200,
    });
  });
});
