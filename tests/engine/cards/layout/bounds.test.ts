import { describe, expect, test } from 'vitest';
import { buildDeck, layoutDeck } from '../../../../engine/index.ts';
import { mean } from '../../../bench/measure.ts';
import { BENCHMARK_NAMES, BENCHMARK_OPTIONS, emojiMask } from '../../../fixtures/emoji-masks.ts';
import { checkDeck, measureCards } from './checker.ts';
import { AWKWARD } from './masks.ts';

const MASKS = BENCHMARK_NAMES.map((name) => emojiMask(name));
const FEW = buildDeck({ kind: 'classic', symbolsPerCard: 8, cards: 3 });
const degreesOf = ({ rotation }) =>
  Math.abs((Math.atan2(Math.sin(rotation), Math.cos(rotation)) * 180) / Math.PI);
const refusal = (code, field) => expect.objectContaining({ code, message: expect.stringContaining(field) });

const INK_SIDES = MASKS.map(({ width, alpha }) => {
  const inked = [...alpha.keys()].filter((pixel) => alpha[pixel] >= 128);
  const columns = [...new Set(inked.map((pixel) => pixel % width))];
  const rows = Math.floor(inked.at(-1) / width) - Math.floor(inked[0] / width);
  return Math.max(rows, Math.max(...columns) - Math.min(...columns)) + 1;
});

describe.each(['packed', 'power', 'voronoi', 'random'])('%s', (method) => {
  test.each([
    { maxTurn: 0 },
    { maxTurn: 30, minSize: 16, maxSize: 24 },
    { maxTurn: 120, maxSize: 10 },
    { minSize: 15, maxSize: 15 },
  ])('keeps to %j, with gap and margin', (bounds) => {
    const { maxTurn = 180, minSize = 0, maxSize = 95 } = bounds;
    const cards = layoutDeck(FEW, MASKS, { ...BENCHMARK_OPTIONS, method, ...bounds });
    const sizes = cards.flat().map(({ symbol, scale }) => scale * INK_SIDES[symbol]);
    const widest = Math.max(...cards.flat().map(degreesOf));
    expect(widest).toBeLessThan(maxTurn + 1e-6);
    expect(widest).toBeGreaterThanOrEqual(0.7 * maxTurn);
    expect(Math.min(...sizes)).toBeGreaterThan(minSize - 1e-6);
    expect(Math.max(...sizes)).toBeLessThan(maxSize + 1e-6);
    const { gap, margin, nested } = checkDeck(cards, MASKS, BENCHMARK_OPTIONS);
    expect([gap > 1.49, margin > 1.99, nested]).toEqual([true, true, 0]);
  });

  test('keeps the padding of a mask clear, beyond the gap', () => {
    const masks = MASKS.map(() => ({ ...AWKWARD.wide, padding: 25, minScale: 0.05 }));
    const options = { ...BENCHMARK_OPTIONS, method };
    expect(checkDeck(layoutDeck(FEW, masks, options), masks, { ...options, gap: 5 }).gap).toBeGreaterThan(
      3.9,
    );
  });
});

test('with turns held to 30°, packed still inks 52% of the benchmark deck', () => {
  const deck = buildDeck({ kind: 'classic', symbolsPerCard: 8, cards: 8 });
  const cards = layoutDeck(deck, MASKS, { ...BENCHMARK_OPTIONS, maxTurn: 30 });
  expect(mean(measureCards(cards, MASKS, BENCHMARK_OPTIONS).inks)).toBeGreaterThan(0.52);
});

test.each([
  [{ minSize: 20, maxSize: 10 }, 'invalid-layout', 'minSize'],
  [{ maxTurn: -1 }, 'invalid-layout', 'maxTurn'],
  [{ minSize: 60 }, 'min-size-too-large', 'minSize'],
  [{ maxSize: 0.2 }, 'max-size-too-small', 'maxSize'],
])('refuses %j', (bounds, code, field) => {
  expect(() => layoutDeck(FEW, MASKS, { ...BENCHMARK_OPTIONS, ...bounds })).toThrow(refusal(code, field));
});

test('refuses a mask 20 million pixels high', () => {
  const tall = { width: 1, height: 2e7, alpha: new Uint8Array(2e7).fill(255) };
  const layOut = () => layoutDeck({ symbols: 1, cards: [[0]] }, [tall], BENCHMARK_OPTIONS);
  expect(layOut).toThrow(refusal('invalid-layout', 'masks[0].height'));
});
