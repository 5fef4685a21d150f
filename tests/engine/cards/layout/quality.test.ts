import { beforeAll, describe, expect, test } from 'vitest';
import { buildDeck, layoutDeck } from '../../../../engine/index.ts';
import { mean } from '../../../bench/measure.ts';
import {
  BENCHMARK_NAMES,
  BENCHMARK_OPTIONS,
  emojiMask,
  heldOutNames,
} from '../../../fixtures/emoji-masks.ts';
import { checkDeck, countCrossing, measureCards, sizeSpans } from './checker.ts';
import { AWKWARD } from './masks.ts';

const DECK = buildDeck({ kind: 'classic', symbolsPerCard: 8 });
const MASKS = BENCHMARK_NAMES.map((name) => emojiMask(name));

function expectDense(cards, masks) {
  const { inks, ratios } = measureCards(cards, masks, BENCHMARK_OPTIONS);
  expect(mean(inks)).toBeGreaterThan(0.59);
  expect(Math.min(...inks)).toBeGreaterThan(0.44);
  expect(mean(ratios)).toBeGreaterThan(1.7);
}

describe.each(['packed', 'power', 'voronoi', 'random'])('the benchmark deck, %s', (method) => {
  let cards = [];
  beforeAll(() => {
    cards = layoutDeck(DECK, MASKS, { ...BENCHMARK_OPTIONS, method });
  }, 60_000);

  if (method === 'packed') test('is dense, with sizes that differ', () => expectDense(cards, MASKS));

  test('keeps gap and margin on the full masks', () => {
    const { gap, margin, nested } = checkDeck(cards.slice(0, 12), MASKS, BENCHMARK_OPTIONS);
    expect(gap).toBeGreaterThan(1.49);
    expect(margin).toBeGreaterThan(1.99);
    expect(nested).toBe(0);
  });

  test('shows each symbol both large and small', () => {
    expect(Math.min(...sizeSpans(cards, MASKS))).toBeGreaterThan(1.4);
    // Sizes may stray from their plan, and how far varies with the JavaScript engine's rounding.
    expect(countCrossing(cards, MASKS)).toBeGreaterThanOrEqual(55);
  });

  test('gives no hint of the match by place or turn', () => {
    const pairs = cards.flatMap((card, at) =>
      cards
        .slice(at + 1)
        .flat()
        .flatMap((b) => card.map((a) => [a, b])),
    );
    const matches = pairs.filter(([a, b]) => a.symbol === b.symbol);
    const apart = (list) => mean(list.map(([a, b]) => Math.hypot(a.x - b.x, a.y - b.y)));
    expect(matches).toHaveLength((57 * 56) / 2);
    expect(Math.abs(apart(matches) / apart(pairs) - 1)).toBeLessThan(0.04);
    expect(Math.abs(mean(matches.map(([a, b]) => Math.cos(a.rotation - b.rotation))))).toBeLessThan(0.06);
  });
});

test('symbols that the packer was not tuned on pack as densely', () => {
  const masks = heldOutNames(57).map((name) => emojiMask(name));
  expectDense(
    layoutDeck(buildDeck({ kind: 'classic', symbolsPerCard: 8, cards: 10 }), masks, BENCHMARK_OPTIONS),
    masks,
  );
});

test.each(['packed', 'power', 'random'])('more variation gives sizes that differ more: %s', (method) => {
  const deck = buildDeck({ kind: 'classic', symbolsPerCard: 4, cards: 6 });
  const masks = Array(13).fill(AWKWARD.disc);
  const [none, half, full] = [0, 0.5, 1].map((variation) => {
    const cards = layoutDeck(deck, masks, { ...BENCHMARK_OPTIONS, method, variation });
    return mean(measureCards(cards, masks, BENCHMARK_OPTIONS).ratios);
  });
  expect(none).toBeLessThan(1.2);
  expect(half).toBeGreaterThan(none + 0.3);
  expect(full).toBeGreaterThan(half + 0.3);
});

test('one solid symbol does not swallow a card of hollow ones', () => {
  const masks = [AWKWARD.disc, ...Array(19).fill(AWKWARD.frame)];
  const [placed] = layoutDeck({ symbols: 20, cards: [[...masks.keys()]] }, masks, BENCHMARK_OPTIONS);
  const widths = placed.map(({ symbol, scale }) => scale * masks[symbol].width);
  expect(Math.max(...widths) / Math.min(...widths)).toBeLessThan(5);
});
