import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deckPages, wordListPages, worksheetPages } from '../../../../engine/cards/print/pages/pages.ts';
import { asPresent, inClassFormat, isPresent } from '../../../../engine/cards/print/presets.ts';
import { rulesPicture } from '../../../../engine/cards/print/rules/pictures.ts';
import { countSheets } from '../../../../engine/cards/print/sheets/count.ts';
import { readSheets } from '../../../support/pdf-cards.ts';
import { renderPdf } from '../../../support/render-pdf.ts';
import { CIRCLE, designOf, pileDeck, print, printWithTexts, ringDeck, settings } from './decks.ts';

const sidesIn = (marks) =>
  marks.flatMap((mark) => (mark.drawing ? sidesIn(mark.drawing) : (mark.art?.side ?? [])));

test('the extras name every symbol and give every rule, on the sheets that were promised', async () => {
  const deck = ringDeck(CIRCLE);
  const extras = { indexCards: true, titleCard: true, rules: 'cards' };
  const { bytes, texts } = await printWithTexts(deck, extras);
  expect(texts).toEqual(expect.arrayContaining(['Pets', ...deck.sides.map(({ name }) => name)]));
  expect(texts.join(' ')).toMatch(
    /Treasure dig.*Bury it.*Sandcastle.*Hot rock.*The long tunnel.*win together\./,
  );
  expect(await readSheets(bytes)).toHaveLength(
    countSheets({ card: CIRCLE, cards: 57, symbols: 57 }, settings(extras)).sheets,
  );
});

test('no index card is left with a symbol or two', async () => {
  const deck = ringDeck(CIRCLE, { kind: 'classic', symbolsPerCard: 5 });
  const cards = (await readSheets(await print(deck, { indexCards: true })))
    .flatMap(({ cards }) => cards)
    .slice(21);
  // Each entry is a picture and a name.
  expect(cards.map(({ symbols }) => symbols.length / 2)).toEqual([11, 10]);
});

test('the example shows a card of each pile, and then both sides of their match', async () => {
  const deck = pileDeck(CIRCLE, 3);
  deck.piles = [0, 0, 1, 1, 0, 1, 0];
  deck.cards = ringDeck(CIRCLE, { kind: 'classic', symbolsPerCard: 3 }).cards.map((card, at) =>
    card.map((placed) => ({ ...placed, symbol: placed.symbol + 7 * deck.piles[at] })),
  );
  const shown = sidesIn(rulesPicture(designOf(deck), 'match', '#000000').drawing);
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

test.each([
  ['pictures', ringDeck(CIRCLE), [8, 8]],
  ['words', pileDeck({ shape: 'rectangle', width: 66 }, 6), [4, 4]],
  ['a small deck', ringDeck(CIRCLE, { kind: 'classic', symbolsPerCard: 3 }), [7]],
])(
  'the worksheet of %s asks for a new symbol each time, and its key has the answers in order',
  (_, deck, perPage) => {
    const pages = worksheetPages(designOf(deck));
    const key = sidesIn(pages.pop().drawing);
    const questions = pages.map(({ drawing }) =>
      drawing.map((mark) => sidesIn([mark])).filter((sides) => sides.length > 0),
    );
    expect(questions.map((page) => page.length)).toEqual(perPage);
    const twice = questions.flat().map((sides) => {
      const symbols = sides.map((side) => deck.sides[side].symbol);
      expect(new Set(sides).size).toBe(sides.length - (deck.piles ? 0 : 1));
      return symbols.filter((symbol, at) => symbols.indexOf(symbol) < at);
    });
    expect(twice).toEqual(key.map((symbol) => [symbol]));
    expect(new Set(key).size).toBe(key.length);
  },
);

test.each(['a4', 'letter'])(
  'the class format puts seven sets of 31 on 19 sheets of %s, edge to edge and unshrunk',
  async (paper) => {
    const { layout, print: chosen } = inClassFormat(
      { layout: CIRCLE, print: settings({ paper, sets: 7, bleed: 3, paperMargin: 10 }) },
      true,
    );
    expect(countSheets({ card: layout, cards: 31, symbols: 31 }, chosen)).toEqual({
      sheets: 19,
      cardsPerSheet: 12,
    });
    const deck = { ...ringDeck(layout, { kind: 'classic', symbolsPerCard: 3 }), margin: layout.margin };
    const [{ cards }] = await readSheets(await print(deck, chosen));
    expect([cards[1].x - cards[0].x, cards[3].y - cards[0].y]).toEqual([
      expect.closeTo(66),
      expect.closeTo(66),
    ]);
    expect(cards[0].symbols[0].x - cards[0].x).toBeCloseTo(20);
  },
);

test('a present has backs, a title card and rules, which go on a sheet when the cards are small', () => {
  const rolesOf = (card, chosen) =>
    deckPages(designOf(ringDeck(card, { kind: 'classic', symbolsPerCard: 3 }), chosen)).map(
      ({ role, slots }) => `${role} ${slots?.length ?? ''}`,
    );
  const present = asPresent(settings(), CIRCLE, true);
  expect(rolesOf(CIRCLE, present)).toEqual([
    'fronts 6',
    'backs 6',
    'fronts 6',
    'backs 6',
    'fronts 2',
    'backs 2',
  ]);
  const small = { shape: 'circle', width: 50 };
  expect(rolesOf(small, asPresent(settings(), small, true))).toEqual(['fronts 8', 'backs 8', 'text ']);
  expect(asPresent(present, CIRCLE, false)).toEqual(settings());
  const service = settings({ target: 'service' });
  expect([present, settings(), service, asPresent(service, CIRCLE, false)].map(isPresent)).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test('a typed title that nothing shows any more stays out of the files', () => {
  const titleOf = (changes) => designOf(ringDeck(CIRCLE), { title: 'For Anna', ...changes }).texts.title;
  expect([titleOf({ titleCard: true }), titleOf({})]).toEqual(['For Anna', 'Pets']);
});

test('every face can be drawn on any card, however small or narrow, with any title', () => {
  const side = fc.oneof(fc.constant(20), fc.integer({ min: 20, max: 400 }));
  const cards = fc.record({
    shape: fc.constantFrom('circle', 'rectangle', 'hexagon'),
    width: side,
    height: side,
  });
  const choices = fc.record({
    title: fc.constantFrom('', '🎂', 'W'.repeat(80)),
    style: fc.constantFrom('pattern', 'colour', 'frame'),
    safeMargin: fc.constantFrom(0, 8),
  });
  const isSound = (value, key?) =>
    typeof value === 'object'
      ? Object.entries(value).every(([name, part]) => isSound(part, name))
      : typeof value !== 'number' || (Number.isFinite(value) && (key !== 'scale' || value > 0));
  const property = fc.property(cards, choices, (card, { title, style, safeMargin }) => {
    const { back, service } = settings();
    const chosen = {
      target: 'service',
      title,
      back: { ...back, style },
      service: { ...service, safeMargin },
    };
    return isSound(deckPages(designOf(pileDeck(card, 3), chosen)));
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});
