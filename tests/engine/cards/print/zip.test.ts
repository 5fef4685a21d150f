import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { loadImage } from '@napi-rs/canvas';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { pngFiles } from '../../../../engine/cards/print/zip/png-files.ts';
import { writeZip } from '../../../../engine/cards/print/zip/write-zip.ts';
import { encodePng } from '../../../../services/cards/print/png.ts';
import { designOf, pileDeck, ringDeck } from './decks.ts';

const CARD = { shape: 'rectangle', width: 50.8, height: 76.2 };
const painter = () => (_, size) => encodePng(size, 100, whiteBands(size));
async function* whiteBands({ width, height }) {
  for (const rows of [1, height - 1]) yield new Uint8ClampedArray(4 * width * rows).fill(255);
}
async function zipped(files) {
  const pieces = [];
  await writeZip(files, (piece) => pieces.push(piece));
  return Buffer.concat(pieces);
}
const zipOf = (deck, changes) => zipped(pngFiles(designOf(deck, { dpi: 100, ...changes }), painter));
const sample = (name) =>
  unzipSync(readFileSync(new URL(`../../../fixtures/formats/${name}`, import.meta.url)));
const about = (zip) => JSON.parse(strFromU8(zip['about.json']));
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
  const files = await filesOf({
    ...ringDeck(CARD, { kind: 'classic', symbolsPerCard: 3 }),
    sides: names.map((name, symbol) => ({ name, symbol })),
  });
  expect([...files['cards.csv'].subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const cells = rowsOf(files['matches.csv'])
    .slice(1)
    .map((row) => row[2]);
  expect(new Set(cells)).toEqual(
    new Set(["'=1+1", "'@SUM(A1)", "'-2 +3", "a;'=B1", 'say "hi", <b>', 'ねこ', '#7']),
  );
});

test('keeps the files, columns and fields of the version 1 sample', async () => {
  const old = sample('cards-1.zip');
  const files = await filesOf(ringDeck(CARD, { kind: 'classic', symbolsPerCard: 3 }));
  expect(Object.keys(files)).toEqual(Object.keys(old));
  for (const table of ['cards.csv', 'matches.csv'])
    expect(rowsOf(files[table])[0]).toEqual(rowsOf(old[table])[0]);
  expect(about(files)).toMatchObject({ ...about(old), version: 2 });
});

test('has the backs, extra cards, sets and piles of the version 2 sample', async () => {
  const expected = sample('cards-2.zip');
  const files = await filesOf(pileDeck(CARD, 3), { target: 'service', sets: 2, dpi: 72 });
  // The sample had four cards of rules.
  expect(Object.keys(files).filter((name) => !/rules-[56]/.test(name))).toEqual(Object.keys(expected));
  for (const table of ['cards.csv', 'matches.csv'])
    expect(rowsOf(files[table])[0]).toEqual(rowsOf(expected[table])[0]);
  expect(about(files)).toEqual(about(expected));
});

test('the tables of two piles list the pairs across them, with both sides of each match', async () => {
  const files = await filesOf(pileDeck(CARD, 4));
  const [cards, [, ...matches]] = ['cards.csv', 'matches.csv'].map((name) => rowsOf(files[name]));
  expect(matches).toHaveLength(7 * 6);
  for (const [one, other, first, second] of matches) {
    const byPile = Object.fromEntries([cards[one], cards[other]].map((row) => [row.at(-1), row]));
    expect([byPile.A, byPile.B]).toEqual([expect.arrayContaining([first]), expect.arrayContaining([second])]);
    expect(second).toBe(first.replace('name', 'word'));
  }
});

test('each card is handed on before the next is painted', async () => {
  const [written, seen] = [[], []];
  const spying = () => (drawing, size) => seen.push(written.length) && painter()(drawing, size);
  const design = designOf(ringDeck(CARD, { kind: 'classic', symbolsPerCard: 3 }), { dpi: 72 });
  await writeZip(
    pngFiles(design, spying),
    (piece) => piece.length === 8 && piece[1] === 0x50 && written.push(piece),
  );
  expect(seen).toEqual([0, 1, 2, 3, 4, 5, 6]);
});

test('refuses pictures too large to paint before it paints one', async () => {
  const deck = ringDeck({ shape: 'circle', width: 280 });
  await expect(zipOf(deck, { dpi: 1200 })).rejects.toMatchObject({ code: 'pictures-too-large' });
});
