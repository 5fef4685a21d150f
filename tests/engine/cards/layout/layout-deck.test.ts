import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildDeck, layoutDeck } from '../../../../engine/index.ts';
import { checkCard, checkDeck } from './checker.ts';
import { AWKWARD, drawMask } from './masks.ts';

const METHODS = ['packed', 'power', 'voronoi', 'random'];
const ROUND = { shape: 'circle', width: 85, margin: 3, gap: 2 };
const SEVEN = buildDeck({ kind: 'classic', symbolsPerCard: 3 });
const oneCard = (count) => ({ symbols: count, cards: [[...Array(count).keys()]] });
const refusal = (code, text) =>
  expect.objectContaining({ name: 'DigspotError', code, message: expect.stringContaining(text) });

function expectSound(deck, masks, options) {
  const cards = layoutDeck(deck, masks, options);
  expect(cards.map((placed) => placed.map(({ symbol }) => symbol))).toEqual(deck.cards);
  const { gap, margin, nested } = checkDeck(cards, masks, options);
  expect(gap).toBeGreaterThanOrEqual(options.gap - 0.01);
  expect(margin).toBeGreaterThanOrEqual(options.margin - 0.01);
  expect(nested).toBe(0);
  return cards;
}

test('the checker measures gap and margin, and sees a symbol in a hole', () => {
  const masks = [drawMask(10, 10, () => true), AWKWARD.ring];
  const square = (x, rotation = 0) => ({ symbol: 0, x, y: 0, scale: 1, rotation });
  const options = { shape: 'rectangle', width: 50, height: 40, gap: 5 };
  expect(checkCard([square(0), square(13)], masks, options)).toEqual({
    gap: expect.closeTo(3),
    margin: expect.closeTo(7),
    nested: 0,
  });
  expect(checkCard([square(0, Math.PI / 4), square(13)], masks, options).gap).toBeCloseTo(8 - 5 * Math.SQRT2);
  expect(checkCard([square(0), { ...square(0), symbol: 1, scale: 0.3 }], masks, options).nested).toBe(1);
  expect(checkCard([square(0)], masks, { ...options, shape: 'hexagon' }).margin).toBeCloseTo(
    25 - 2.5 * Math.sqrt(3) - 2.5,
  );
});

describe.each(METHODS)('%s', (method) => {
  test('gap and margin hold for any mix of awkward symbols on any card', () => {
    const millimetres = (least, most) =>
      fc.integer({ min: 2 * least, max: 2 * most }).map((halves) => halves / 2);
    const names = fc.array(fc.constantFrom(...Object.keys(AWKWARD)), {
      minLength: 1,
      maxLength: 14,
      size: 'max',
    });
    const settings = fc.record({
      shape: fc.constantFrom('circle', 'rectangle', 'hexagon'),
      width: millimetres(60, 200),
      height: millimetres(50, 150),
      margin: millimetres(0, 6),
      gap: millimetres(0, 5),
      variation: fc.constantFrom(0, 0.5, 1),
      iterations: fc.nat(15),
      seed: fc.integer(),
    });
    const holds = fc.property(names, settings, (chosen, options) => {
      expectSound(
        oneCard(chosen.length),
        chosen.map((name) => AWKWARD[name]),
        { ...options, method },
      );
    });
    fc.assert(holds, { seed: 1, numRuns: 12 });
  });

  test.each(['hairline', 'cross', 'ring', 'horseshoe', 'dots'])(
    'a card of nothing but %s symbols is laid out',
    (name) => {
      expectSound(oneCard(8), Array(8).fill(AWKWARD[name]), { ...ROUND, method });
    },
  );

  test('pictures of 1000×200 and 200×1000 make a full deck, within a margin of 5 mm on 95 mm', () => {
    const bars = [drawMask(1000, 200, () => true), drawMask(200, 1000, () => true)];
    const masks = Array.from({ length: 7 }, (_, at) => bars[at % 2]);
    const cards = expectSound(SEVEN, masks, { ...ROUND, width: 95, margin: 5, method });
    expect(Math.min(...cards.flat().map(({ scale }) => 1000 * scale))).toBeGreaterThan(15);
  });

  test('symbols on square cards of 60 mm stand at varied turns', () => {
    const deck = buildDeck({ kind: 'classic', symbolsPerCard: 4 });
    const cards = expectSound(deck, Array(13).fill(AWKWARD.star), {
      ...ROUND,
      shape: 'rectangle',
      width: 60,
      method,
    });
    const eighths = new Set(cards.flat().map(({ rotation }) => Math.floor((4 * rotation) / Math.PI)));
    expect(eighths.size).toBe(8);
  });

  test('a seed gives the same cards again, and another seed gives others', () => {
    const lay = (seed) => layoutDeck(oneCard(7), Object.values(AWKWARD), { ...ROUND, method, seed });
    expect(lay(5)).toEqual(lay(5));
    expect(lay(5)).not.toEqual(lay(6));
    expect(lay(0.25)).not.toEqual(lay(0.5));
  });

  test('a word is never smaller than its minScale', () => {
    const masks = [{ ...AWKWARD.wide, minScale: 0.13 }, ...Array(6).fill(AWKWARD.disc)];
    const words = expectSound(SEVEN, masks, { ...ROUND, variation: 1, method })
      .flat()
      .filter(({ symbol }) => symbol === 0);
    expect(Math.min(...words.map(({ scale }) => scale))).toBeGreaterThanOrEqual(0.13);
  });

  test.each([
    [{ gap: 40 }, 'no-room', 'a gap of 40 mm'],
    [{ gap: 1e300 }, 'no-room', 'do not fit'],
    [{ width: 10 }, 'no-room', '8 symbols'],
    [{ width: 1e-300, margin: 0, gap: 0 }, 'no-room', '8 symbols'],
    [{ shape: 'rectangle', width: 500, height: 6.1 }, 'no-room', '8 symbols'],
    [{ margin: 42.5 }, 'margin-too-wide', 'options.margin'],
  ])('%j cannot be met', (options, code, text) => {
    const lay = () => layoutDeck(oneCard(8), Array(8).fill(AWKWARD.disc), { ...ROUND, method, ...options });
    expect(lay).toThrow(refusal(code, text));
  });

  test('words that cannot be read at any size that fits are refused', () => {
    const masks = Array(7).fill({ ...AWKWARD.wide, minScale: 0.4 });
    expect(() => layoutDeck(SEVEN, masks, { ...ROUND, method })).toThrow(
      refusal('no-room-for-words', 'minScale'),
    );
  });
});

const DISCS = Array(7).fill(AWKWARD.disc);

test.each([
  ['options', { options: undefined }],
  ['options.shape', { options: { ...ROUND, shape: 'star' } }],
  ['options.width', { options: { ...ROUND, width: Number.NaN } }],
  ['options.width', { options: { ...ROUND, width: 1e300 } }],
  ['options.height', { options: { ...ROUND, shape: 'rectangle', height: 0 } }],
  ['options.gap', { options: { ...ROUND, gap: -1 } }],
  ['options.margin', { options: { ...ROUND, margin: '3' } }],
  ['options.method', { options: { ...ROUND, method: 'grid' } }],
  ['options.variation', { options: { ...ROUND, variation: 1.5 } }],
  ['options.iterations', { options: { ...ROUND, iterations: 1e9 } }],
  ['options.seed', { options: { ...ROUND, seed: Number.POSITIVE_INFINITY } }],
  ['deck', { deck: null }],
  ['deck.cards[0]', { deck: { symbols: 7, cards: [[0, 7]] } }],
  ['deck.cards[1]', { deck: { symbols: 7, cards: [[0], [1, 1]] } }],
  ['deck.cards[0]', { deck: { symbols: 7, cards: [[]] } }],
  ['deck.cards[0]', { deck: oneCard(31), code: 'over-limit' }],
  ['deck.symbols', { deck: { symbols: 1001, cards: [] }, code: 'over-limit' }],
  ['masks', { masks: DISCS.slice(1) }],
  [
    'masks[1]',
    { masks: DISCS.with(1, { width: 11e3, height: 11e3, alpha: new Uint8Array(121e6) }), code: 'over-limit' },
  ],
  ['masks[2]', { masks: DISCS.with(2, { ...AWKWARD.disc, width: 3 }) }],
  ['masks[2].alpha', { masks: DISCS.with(2, { width: 1, height: 1, alpha: [255] }) }],
  [
    'masks[4]',
    {
      masks: DISCS.with(
        4,
        drawMask(8, 8, () => false),
      ),
      code: 'blank-symbol',
    },
  ],
])('bad %s is refused by name (%#)', (field, change) => {
  const { deck, masks, options, code } = {
    deck: SEVEN,
    masks: DISCS,
    options: ROUND,
    code: 'invalid-layout',
    ...change,
  };
  expect(() => layoutDeck(deck, masks, options)).toThrow(refusal(code, `${field}: `));
});

test.each([
  [{ shape: 'circle' }, 'options.width: is missing'],
  [{ ...ROUND, width: 0 }, 'options.width: must be more than 0, not 0'],
  [{ ...ROUND, variation: 2 }, 'options.variation: must be 1 or less, not 2'],
  [{ ...ROUND, shape: 'star' }, 'options.shape: must be "circle" or "rectangle" or "hexagon", not "star"'],
])('%j is refused in plain words', (options, message) => {
  expect(() => layoutDeck(SEVEN, DISCS, options)).toThrow(message);
});
