import { expect, test } from 'vitest';
import { deckPages, indexPages, wordListPages } from '../../../../engine/cards/print/pages/pages.ts';
import { countSheets } from '../../../../engine/cards/print/sheets/count.ts';
import { readSheets } from '../../../support/pdf-cards.ts';
import { renderPdf } from '../../../support/render-pdf.ts';
import { CIRCLE, designOf, pileDeck, print, printWithTexts, ringDeck, settings } from './decks.ts';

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
