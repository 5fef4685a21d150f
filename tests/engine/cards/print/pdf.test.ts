import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { describe, expect, test } from 'vitest';
import { makePdf, makeTestSheet } from '../../../../engine/cards/print/pdf/make-pdf.ts';
import { defaultPrintSettings } from '../../../../engine/cards/print/settings.ts';
import { countSheets } from '../../../../engine/cards/print/sheet-count.ts';
import { readSheets } from '../../../support/pdf-cards.ts';
import { renderPdf } from '../../../support/render-pdf.ts';
import { ringDeck } from './decks.ts';
import { plainImage } from './plain-image.ts';

const CIRCLE = { shape: 'circle', width: 85 };
const SQUARE = { shape: 'rectangle', width: 60 };
/** Ten pixels a millimetre. */
const FINE = 254;

/** The frame's top right quarter, which shows both mirroring and turning. */
const QUARTER = [['M', 128, 0], ['L', 256, 0], ['L', 256, 128], ['L', 128, 128], ['Z']];
const supplies = {
  artwork: async () => ({ kind: 'paths', paths: [{ fill: '#ff0000', evenOdd: false, steps: QUARTER }] }),
  letter: async ({ width, size }) => ({ png: plainImage('png', '#0000ff', 4), width, height: size }),
  texts: {
    back: 'Pets',
    scaleBar: '100 mm',
    rules: { title: 'Rules', sections: [{ heading: 'A', body: 'B' }] },
  },
};
const settings = (changes) => ({ ...defaultPrintSettings('a4'), ...changes });
const print = (deck, changes, own) => makePdf(deck, settings(changes), { ...supplies, ...own });
const few = (card, cards) => ringDeck(card, { kind: 'classic', symbolsPerCard: 8, cards });
const near = (lengths) =>
  Object.fromEntries(Object.entries(lengths).map(([key, mm]) => [key, expect.closeTo(mm, 0)]));
const isRed = ([red, green, blue]) => red > 200 && green < 80 && blue < 80;
const isBlue = ([red, , blue]) => blue > 200 && red < 80;
const isBlack = (colour) => Math.max(...colour) < 130;

test.each([
  ['a4', 595.28, 841.89],
  ['a3', 841.89, 1190.55],
  ['letter', 612, 792],
])('%s has its own size, and the same 60 mm card', async (paper, width, height) => {
  const bytes = await print({ ...few(SQUARE, 2), cards: [[]] }, { paper });
  const pdf = await PDFDocument.load(bytes);
  expect(pdf.getPage(0).getSize()).toEqual({
    width: expect.closeTo(width, 2),
    height: expect.closeTo(height, 2),
  });
  expect(pdf.catalog.getViewerPreferences().getPrintScaling()).toBe('None');
  const box = (await renderPdf(bytes, FINE))[0].inkBox();
  // From the outside of a 0.2 mm line, to a pixel.
  for (const side of [box.width, box.height]) expect(Math.abs(side - 60.2)).toBeLessThan(0.21);
});

test('a symbol lies where it was placed, turned clockwise, and the outline can be left off', async () => {
  const cards = [[{ symbol: 0, x: 10, y: -30, scale: 40 / 256, rotation: Math.PI / 2 }]];
  const deck = { ...few({ shape: 'circle', width: 190 }, 2), cards };
  const [page] = await renderPdf(await print(deck, { outline: false }));
  expect(page.inkBox()).toMatchObject(near({ left: 115, top: 118.5, width: 20, height: 20 }));
});

test('each picture is stored once, at 300 dpi of its largest use, and a photo is clipped to its circle', async () => {
  const deck = ringDeck(CIRCLE);
  deck.cards[9][0].scale = 25.4 / 256;
  const artwork = async (_, pixels) => ({
    kind: 'jpeg',
    bytes: plainImage('jpeg', 'red', pixels),
    clip: { shape: 'circle' },
  });
  const bytes = await print(deck, {}, { artwork });
  const pdf = await PDFDocument.load(bytes);
  const widths = pdf.context
    .enumerateIndirectObjects()
    .flatMap(([, { dict }]) => dict?.get?.(PDFName.of('Width'))?.asNumber() ?? []);
  expect(widths.sort((a, b) => a - b)).toEqual([...Array(56).fill(118), 300]);
  expect(pdf.getPageCount()).toBe(10);

  const single = { ...deck, cards: [[{ symbol: 0, x: 0, y: 0, scale: 40 / 256, rotation: 0 }]] };
  const [page] = await renderPdf(await print(single, {}, { artwork }));
  const photo = page.inkBox({}, isRed);
  expect(photo).toMatchObject(near({ width: 40, height: 40 }));
  expect(page.colourAt(photo.left + 3, photo.top + 3)).toEqual([255, 255, 255]);
});

describe('backs', () => {
  const boxes = async (changes) =>
    (await renderPdf(await print(few(SQUARE, 2), changes))).map((page) => page.inkBox());

  test('lie behind their fronts on a half-filled sheet, over either edge', async () => {
    const [front, long] = await boxes({ backs: 'long-edge' });
    expect(long).toMatchObject(near({ left: 210 - front.right, right: 210 - front.left, top: front.top }));
    const [, short] = await boxes({ backs: 'short-edge' });
    expect(short).toMatchObject(near({ left: front.left, right: front.right, top: 297 - front.bottom }));
  });

  test('alone move with the offset', async () => {
    const [front, back] = await boxes({ backs: 'long-edge' });
    const moved = await boxes({ backs: 'long-edge', backOffsetX: 3, backOffsetY: -2 });
    expect(moved[0]).toEqual(front);
    expect(moved[1]).toMatchObject(near({ x: back.x + 3, y: back.y - 2 }));
  });

  test('reach past the cut by the bleed', async () => {
    const [front, back] = await boxes({ backs: 'long-edge', bleed: 3 });
    expect([front, back]).toMatchObject([
      near({ width: 126.2, height: 60.2 }),
      near({ width: 132, height: 66 }),
    ]);
  });
});

test('cut marks are at least 0.25 pt wide, carry on the edges, and stay off the cards', async () => {
  const deck = { ...few(SQUARE, 2), cards: Array(12).fill([]) };
  const [page] = await renderPdf(await print(deck, { cutMarks: true, outline: false }), 600);
  // Three by four cards of 60 mm, in the middle of A4.
  expect(page.inkBox({ left: 15, right: 195, top: 28.5, bottom: 268.5 })).toBeNull();
  for (const x of [15, 75, 135, 195]) {
    const mark = page.inkBox({ left: x - 3, right: x + 3, bottom: 28 }, isBlack);
    expect(mark).toMatchObject({ x: expect.closeTo(x, 1), height: expect.closeTo(4, 0) });
    expect((mark.width / 25.4) * 72).toBeGreaterThanOrEqual(0.25);
  }
});

test('the test sheet is one page, whose scale bar is 100 mm long and costs no card of 95 mm', async () => {
  const deck = ringDeck({ shape: 'circle', width: 95 });
  const pages = await renderPdf(
    await makeTestSheet(deck, settings({ rules: 'sheet', outline: false }), supplies),
    FINE,
  );
  expect(pages).toHaveLength(1);
  expect(pages[0].inkBox({}, isBlack).height).toBeCloseTo(100.2, 0);
  expect(pages[0].inkBox({ left: 105, top: 205 }, isRed)).not.toBeNull();
});

test('index cards name every symbol, and the pages are those that the sheet count promised', async () => {
  const deck = ringDeck(CIRCLE);
  const extras = { indexCards: true, rules: 'sheet' };
  const lettered = [];
  const letter = (box) => lettered.push(box.text) && supplies.letter(box);
  const pages = await renderPdf(await print(deck, extras, { letter }), 30);
  expect(lettered).toEqual([...deck.names, 'Rules', 'A', 'B']);
  expect(pages).toHaveLength(countSheets({ card: CIRCLE, cards: 57, symbols: 57 }, settings(extras)).sheets);
  expect(pages.map((page) => page.inkBox({}, isBlue) !== null)).toEqual([
    ...Array(9).fill(false),
    true,
    true,
    true,
  ]);
});

test('no index card is left with a symbol or two', async () => {
  const deck = ringDeck(CIRCLE, { kind: 'classic', symbolsPerCard: 5 });
  const sheets = await readSheets(await print(deck, { indexCards: true }));
  const indexCards = sheets.flatMap(({ cards }) => cards).slice(21);
  // Each entry is a picture and a name.
  expect(indexCards.map(({ symbols }) => symbols.length / 2)).toEqual([7, 7, 7]);
});

test('the rules sheet shows two cards of the deck, and then their match', async () => {
  const sheets = await readSheets(await print(few(CIRCLE, 3), { rules: 'sheet' }));
  const namesOn = ({ symbols }) => symbols.map(({ name }) => name);
  const [one, other] = sheets[0].cards.map(namesOn);
  const drawn = sheets[1].cards.flatMap(namesOn).filter((name) => [...one, ...other].includes(name));
  const match = one.find((name) => other.includes(name));
  expect(drawn.sort()).toEqual([...one, ...other, match].sort());
});

test('a card too large for the paper is refused with its size', async () => {
  await expect(print(few({ shape: 'circle', width: 200 }, 2))).rejects.toMatchObject({
    code: 'card-too-large',
    details: { width: 200 },
  });
});

test('cancelling stops it at the next symbol', async () => {
  const job = new AbortController();
  const reports = [];
  const report = (progress) => reports.push(progress) === 2 && job.abort();
  await expect(
    makePdf(ringDeck(CIRCLE), settings(), supplies, { signal: job.signal, report }),
  ).rejects.toThrow(/abort/);
  expect(reports).toEqual([
    { done: 1, total: 57 },
    { done: 2, total: 57 },
  ]);
});
