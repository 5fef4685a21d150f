import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { createCanvas, Path2D } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { cardBox, cardCorners } from '../../../../engine/cards/layout/outline.ts';
import {
  deckPages,
  indexPages,
  testPages,
  wordListPages,
} from '../../../../engine/cards/print/pages/pages.ts';
import { outlinePath, pathData } from '../../../../engine/cards/print/paths.ts';
import { migratePrintSettings } from '../../../../engine/cards/print/settings.ts';
import { countCards, countSheets } from '../../../../engine/cards/print/sheet-count.ts';
import { readSheets } from '../../../support/pdf-cards.ts';
import { renderPdf } from '../../../support/render-pdf.ts';
import { blockArtwork, designOf, pileDeck, print, printWithTexts, ringDeck, settings } from './decks.ts';
import { plainImage } from './plain-image.ts';

const CIRCLE = { shape: 'circle', width: 85 };
const SQUARE = { shape: 'rectangle', width: 60 };
/** Ten pixels a millimetre. */
const FINE = 254;

const few = (card, cards) => ringDeck(card, { kind: 'classic', symbolsPerCard: 8, cards });
const near = (lengths) =>
  Object.fromEntries(Object.entries(lengths).map(([key, mm]) => [key, expect.closeTo(mm, 0)]));
const isRed = ([red, green, blue]) => red > 200 && green < 80 && blue < 80;
const isBlack = (colour) => Math.max(...colour) < 130;

test.each([
  ['a4', 595.28, 841.89],
  ['a3', 841.89, 1190.55],
  ['letter', 612, 792],
  ['letter', 792, 612, { landscape: true }],
  ['custom', 432, 288, { customPaper: { width: 152.4, height: 101.6 } }],
])('%s of %d by %d points has the same 60 mm card', async (paper, width, height, changes?) => {
  const bytes = await print({ ...few(SQUARE, 2), cards: [[]] }, { paper, ...changes });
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

test('each picture is stored once, for its largest use, and a photo is clipped', async () => {
  const deck = ringDeck(CIRCLE);
  deck.cards[9][0].scale = 25.4 / 256;
  const clip = [['M', 128, 0], ['L', 256, 128], ['L', 128, 256], ['L', 0, 128], ['Z']];
  const artwork = async (use) => {
    if (use.art.kind !== 'side') return blockArtwork(use);
    return {
      kind: 'jpeg',
      bytes: plainImage('jpeg', 'red', Math.round(use.scale * 2560)),
      width: 256,
      height: 256,
      clip,
    };
  };
  const pdf = await PDFDocument.load(await print(deck, { backs: 'long-edge' }, { artwork }));
  const widths = pdf.context
    .enumerateIndirectObjects()
    .flatMap(([, { dict }]) => dict?.get?.(PDFName.of('Width'))?.asNumber() ?? []);
  expect(widths.sort((a, b) => a - b)).toEqual([...Array(56).fill(100), 254]);
  expect(pdf.getPageCount()).toBe(20);

  const single = { ...deck, cards: [[{ symbol: 0, x: 0, y: 0, scale: 40 / 256, rotation: 0 }]] };
  const [page] = await renderPdf(await print(single, {}, { artwork }), FINE);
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

  test('on paper that lies on its side, the long edge is the top one', async () => {
    const [front, back] = await boxes({ backs: 'long-edge', landscape: true });
    expect(back).toMatchObject(near({ left: front.left, right: front.right, top: 210 - front.bottom }));
  });

  test('of a version 1 deck keep their pale frame', async () => {
    const old = migratePrintSettings({ paper: 'a4', backs: 'long-edge', rules: true });
    const [, back, rules] = await renderPdf(await print(few(SQUARE, 2), old));
    const { left, top } = back.inkBox();
    expect(back.colourAt(left + 2, top + 2)).toEqual([0xfb, 0xe7, 0xbd]);
    expect(rules.inkBox()).not.toBeNull();
  });

  test('from a picture cover the card and its bleed, in proportion', async () => {
    const back = {
      ...settings().back,
      style: 'picture',
      picture: { id: 'a', width: 400, height: 100 },
      showsTitle: false,
    };
    const artwork = async (use) =>
      use.art.kind === 'backPicture'
        ? { kind: 'png', bytes: plainImage('png', 'red', 4, 1), width: 256, height: 64 }
        : blockArtwork(use);
    const deck = { ...few(SQUARE, 2), cards: [[]] };
    const [, page] = await renderPdf(
      await print(deck, { backs: 'long-edge', bleed: 3, back }, { artwork }),
      FINE,
    );
    expect(page.inkBox({}, isRed)).toMatchObject(near({ width: 66, height: 66 }));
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
    await print(deck, { rules: 'sheet', outline: false }, { pages: testPages }),
    FINE,
  );
  expect(pages).toHaveLength(1);
  expect(pages[0].inkBox({}, ([red, green]) => red < 130 && green < 130 && red === green).height).toBeCloseTo(
    100.2,
    0,
  );
  expect(pages[0].inkBox({ left: 105, top: 205 }, isRed)).not.toBeNull();
});

test('the extras name every symbol and give every rule, on the sheets that were promised', async () => {
  const deck = ringDeck(CIRCLE);
  const extras = { indexCards: true, titleCard: true, rules: 'cards' };
  const { bytes, texts } = await printWithTexts(deck, extras);
  expect(texts).toEqual(expect.arrayContaining(['Pets', ...deck.sides.map(({ name }) => name)]));
  expect(texts.join(' ')).toContain('let the grown-ups count to five before they look.');
  expect(await readSheets(bytes)).toHaveLength(
    countSheets({ card: CIRCLE, cards: 57, symbols: 57 }, settings(extras)).sheets,
  );
});

test('index cards can be saved alone, and none is left with a symbol or two', async () => {
  const deck = ringDeck(CIRCLE, { kind: 'classic', symbolsPerCard: 5 });
  const [{ cards }] = await readSheets(await print(deck, {}, { pages: indexPages }));
  // Each entry is a picture and a name.
  expect(cards.map(({ symbols }) => symbols.length / 2)).toEqual([11, 10]);
});

test('the example shows a card of each pile, and then both sides of their match', async () => {
  const deck = pileDeck(CIRCLE, 3);
  deck.piles = [0, 0, 1, 1, 0, 1, 0];
  deck.cards = ringDeck(CIRCLE, { kind: 'classic', symbolsPerCard: 3 }).cards.map((card, at) =>
    card.map((placed) => ({ ...placed, symbol: placed.symbol + 7 * deck.piles[at] })),
  );
  const sidesIn = (marks) =>
    marks.flatMap((mark) => (mark.drawing ? sidesIn(mark.drawing) : (mark.art?.side ?? [])));
  const shown = sidesIn(deckPages(designOf(deck, { rules: 'sheet' })).at(-1).drawing);
  const [one, other] = [0, 2].map((card) => deck.cards[card].map(({ symbol }) => symbol));
  const match = one.find((side) => other.includes(side + 7));
  expect(shown).toEqual([...one, ...other, match, match + 7]);
});

test.each([7, 57, 183])('the word list of %d symbols is one page, with every word whole', async (count) => {
  const deck = pileDeck(CIRCLE, { 7: 3, 57: 8, 183: 14 }[count]);
  const { bytes, texts } = await printWithTexts(deck, {}, { pages: wordListPages });
  expect(texts.slice(1)).toEqual(Array.from({ length: count }, (_, symbol) => `word ${symbol}`));
  const pages = await renderPdf(bytes, 50);
  expect(pages).toHaveLength(1);
  const { left, right, bottom } = pages[0].inkBox();
  expect(Math.min(left, 210 - right, 297 - bottom)).toBeGreaterThan(10);
});

test('six sets share their sheets, each with its own colour and number', async () => {
  const deck = ringDeck(CIRCLE, { kind: 'classic', symbolsPerCard: 3 });
  const { bytes, texts } = await printWithTexts(deck, { sets: 6 });
  const sheets = await readSheets(bytes);
  expect(sheets.map(({ cards }) => cards.length)).toEqual(Array(7).fill(6));
  expect(texts).toEqual(['1', '2', '3', '4', '5', '6']);
  const pages = await renderPdf(bytes, 150);
  const marks = sheets.flatMap(({ cards }, at) =>
    cards.map(({ x, y, symbols }) => [symbols.at(-1).name, `${pages[at].colourAt(x, y - 39.5)}`]),
  );
  for (const part of [0, 1]) {
    const values = marks.map((mark) => mark[part]);
    expect(values.map((value) => values.indexOf(value))).toEqual(values.map((_, card) => card - (card % 7)));
  }
});

describe.each([
  [{ shape: 'rectangle', width: 63, height: 88 }, 10],
  [{ shape: 'hexagon', width: 70 }, 6],
  [{ shape: 'circle', width: 50 }, 0],
])('for a print service, a %o', (card, cornerRadius) => {
  test('has a page for each face, bleed to its edges, and nothing in the safe margin', async () => {
    const corners = cardCorners(card).filter((_, at) => card.shape !== 'circle' || at % 12 === 0);
    // Each symbol's square of ink touches the card's edge, as a layout with no margin may.
    const touching = corners.map(([x, y], symbol) => {
      const rotation = Math.atan2(y, x) + Math.PI / 4;
      const pull = 1 - Math.hypot(2, 2) / Math.hypot(x, y);
      return { symbol: symbol % 7, x: x * pull, y: y * pull, scale: 4 / 256, rotation };
    });
    const deck = {
      ...ringDeck(card, { kind: 'classic', symbolsPerCard: 3 }),
      margin: 0,
      // They share one symbol, as the example on the rules card expects.
      cards: [touching, touching.slice(1, 2)],
    };
    const bytes = await print(deck, { target: 'service', cornerRadius });
    const pdf = await PDFDocument.load(bytes);
    expect(pdf.getPageCount()).toBe(
      2 *
        countCards({ card, cards: 2, symbols: Math.min(7, corners.length) }, settings({ target: 'service' })),
    );
    const box = cardBox(card);
    const trim = Object.values(pdf.getPage(0).getTrimBox()).map((points) => (points / 72) * 25.4);
    expect(trim).toEqual([3, 3, box.width, box.height].map((mm) => expect.closeTo(mm)));

    const pages = await renderPdf(bytes, 127);
    expect(pages[1].inkBox()).toMatchObject(near({ width: box.width + 6, height: box.height + 6 }));
    const safe = createCanvas(1, 1).getContext('2d');
    const inside = new Path2D(pathData(outlinePath(card, cornerRadius, -2.7)));
    for (const page of pages.filter((_, at) => at % 2 === 0)) {
      const ground = `${page.colourAt(1, 1)}`;
      const strays = [];
      for (let y = 0.5; y < page.height - 0.5; y += 0.4) {
        for (let x = 0.5; x < page.width - 0.5; x += 0.4) {
          const isInk = `${page.colourAt(x, y)}` !== ground;
          if (isInk && !safe.isPointInPath(inside, x - page.width / 2, y - page.height / 2))
            strays.push([x, y]);
        }
      }
      expect(strays.slice(0, 3), `page ${pages.indexOf(page) + 1}`).toEqual([]);
    }
  });
});

test('rounded corners cut off what their radius says', async () => {
  const [page] = await renderPdf(await print({ ...few(SQUARE, 2), cards: [[]] }, { cornerRadius: 10 }), FINE);
  const { left, top } = page.inkBox();
  // The arc's middle is 10 (1 - cos 45°) = 2.93 mm from both edges.
  const arc = page.inkBox({ left, top, right: left + 3.2, bottom: top + 3.2 });
  expect([arc.x - left, arc.y - top]).toEqual([expect.closeTo(3, 0), expect.closeTo(3, 0)]);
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
  await expect(print(ringDeck(CIRCLE), {}, { control: { signal: job.signal, report } })).rejects.toThrow(
    /abort/,
  );
  expect(reports).toEqual([
    { done: 1, total: 57 },
    { done: 2, total: 57 },
  ]);
});
