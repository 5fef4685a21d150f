import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { loadImage } from '@napi-rs/canvas';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { defaultPrintSettings } from '../../../../engine/cards/print/settings.ts';
import { makeZip } from '../../../../engine/cards/print/zip/make-zip.ts';
import { ringDeck } from './decks.ts';
import { plainImage } from './plain-image.ts';

const CARD = { shape: 'rectangle', width: 50.8, height: 76.2 };
const paint = async (_, { width, height }) => plainImage('png', 'white', width, height);
const zipOf = (deck, changes) =>
  makeZip(deck, { ...defaultPrintSettings('a4'), dpi: 100, ...changes }, paint);
const filesOf = async (deck, changes) => unzipSync(await zipOf(deck, changes));
const rowsOf = (bytes, delimiter = ',') =>
  Papa.parse(strFromU8(bytes), { delimiter, skipEmptyLines: true }).data;

test('holds one PNG a card, with its bleed, that knows its resolution', async () => {
  const files = await filesOf(ringDeck(CARD, { kind: 'classic', symbolsPerCard: 4 }), { bleed: 2.54 });
  const pictures = Object.keys(files).filter((name) => name.endsWith('.png'));
  expect([pictures.length, pictures[0], pictures.at(-1)]).toEqual([13, 'card-01.png', 'card-13.png']);
  const png = Buffer.from(files['card-01.png']);
  expect(await loadImage(png)).toMatchObject({ width: 220, height: 320 });
  const at = png.indexOf('pHYs');
  expect(png.readUInt32BE(at + 4)).toBe(3937);
  expect(png.readUInt32BE(at + 13)).toBe(crc32(png.subarray(at, at + 13)));
});

test.each([
  ['classic', 5, 210, 2, 1],
  ['twin', 4, 21, 2, 2],
  ['triple', 7, 56, 3, 1],
])('lists what the cards of a %s deck share', async (kind, symbolsPerCard, groups, size, shared) => {
  const files = await filesOf(ringDeck(CARD, { kind, symbolsPerCard }));
  const cards = rowsOf(files['cards.csv']);
  const [, ...matches] = rowsOf(files['matches.csv']);
  expect(new Set(matches.map((row) => `${row.slice(0, size)}`)).size).toBe(groups);
  for (const row of matches) {
    expect(row).toHaveLength(size + shared);
    for (const card of row.slice(0, size))
      expect(cards[card]).toEqual(expect.arrayContaining(row.slice(size)));
  }
});

test('names stay text, also where a spreadsheet splits at semicolons', async () => {
  const names = ['=1+1', ' @SUM(A1)', '-2\n+3', 'a;=B1', 'say "hi", <b>', 'ねこ', ''];
  const files = await filesOf({ ...ringDeck(CARD, { kind: 'classic', symbolsPerCard: 3 }), names });
  expect([...files['cards.csv'].subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const cells = rowsOf(files['matches.csv'])
    .slice(1)
    .map((row) => row[2]);
  expect(new Set(cells)).toEqual(
    new Set(["'=1+1", "'@SUM(A1)", "'-2 +3", "a;'=B1", 'say "hi", <b>', 'ねこ', '#7']),
  );
});

test('keeps the files and columns of the version 1 sample', async () => {
  const sample = unzipSync(readFileSync(new URL('../../../fixtures/formats/cards-1.zip', import.meta.url)));
  const files = await filesOf(ringDeck(CARD, { kind: 'classic', symbolsPerCard: 3 }));
  expect(Object.keys(files)).toEqual(Object.keys(sample));
  for (const table of ['cards.csv', 'matches.csv'])
    expect(rowsOf(files[table])[0]).toEqual(rowsOf(sample[table])[0]);
  const about = (zip) => JSON.parse(strFromU8(zip['about.json']));
  expect(about(files)).toEqual(about(sample));
});

test('refuses pictures too large to paint before it paints one', async () => {
  const deck = ringDeck({ shape: 'circle', width: 280 });
  await expect(zipOf(deck, { dpi: 1200 })).rejects.toMatchObject({ code: 'pictures-too-large' });
});
