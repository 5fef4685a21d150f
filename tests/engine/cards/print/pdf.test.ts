import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { testPages } from '../../../../engine/cards/print/pages/pages.ts';
import { renderPdf } from '../../../support/render-pdf.ts';
import { blockArtwork, CIRCLE, few, print, ringDeck, SQUARE } from './decks.ts';
import { FINE, isBlack, isRed, near } from './ink.ts';
import { plainImage } from './plain-image.ts';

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

test.each([0, 2])(
  'a symbol dragged over the edge ends at a bleed of %d mm, short of the next card',
  async (bleed) => {
    const cards = [[{ symbol: 0, x: 20, y: 0, scale: 50 / 256, rotation: 0 }], []];
    const [page] = await renderPdf(await print({ ...few(SQUARE, 2), cards }, { bleed }));
    expect(page.inkBox({}, isRed)).toMatchObject(
      near({ right: page.inkBox().left + 60 + bleed, width: 10 + bleed }),
    );
  },
);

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
