import { describe, expect, test } from 'vitest';
import { createPaddedBody } from '../../../../engine/cards/layout/body/body.ts';
import { createDeckLayout } from '../../../../engine/cards/layout/deck-layout.ts';
import { buildDeck } from '../../../../engine/index.ts';
import { checkDeck } from './checker.ts';
import { AWKWARD } from './masks.ts';

const DECK = buildDeck({ kind: 'classic', symbolsPerCard: 5, cards: 8 });
const MASKS = Array(21).fill(AWKWARD.disc);
const sharpTo = (millimetres) => ({ sharpScale: millimetres / AWKWARD.disc.width });

describe.each(['packed', 'power', 'random'])('%s', (method) => {
  /** By card, each symbol's width in mm. */
  function widths(wishOf) {
    const options = { shape: 'circle', width: 85, margin: 3, gap: 2, method };
    const layout = createDeckLayout(
      DECK,
      MASKS.map(createPaddedBody),
      options,
      [...MASKS.keys()].map(wishOf),
    );
    const cards = DECK.cards.map((_, card) => layout.layOut(card, 0));
    expect(checkDeck(cards, MASKS, options).gap).toBeGreaterThan(1.99);
    return cards.map((card) =>
      card.map(({ symbol, scale }) => ({ symbol, width: scale * AWKWARD.disc.width })),
    );
  }
  const isOwn = ({ symbol }) => symbol % 4 === 0;

  test("a card's largest symbol is the user's, and its smallest a stand-in", () => {
    const cards = widths((symbol) => ({ isStandIn: !isOwn({ symbol }) })).filter((card) => card.some(isOwn));
    const ends = cards.map((card) => card.sort((a, b) => b.width - a.width).map(isOwn));
    expect(ends.map((card) => [card[0], card.at(-1)])).toEqual(cards.map(() => [true, false]));
  });

  test('a photo is no larger than it is sharp, even among stand-ins', () => {
    const all = widths((symbol) => (isOwn({ symbol }) ? sharpTo(18) : { isStandIn: true })).flat();
    const photos = all.filter(isOwn).map(({ width }) => width);
    expect([Math.max(...photos) <= 18.001, Math.min(...photos) > 12]).toEqual([true, true]);
  });

  test('no stand-in outgrows the photos for being sharper', () => {
    const isStandIn = ({ symbol }) => symbol % 4 === 0;
    const all = widths((symbol) => (isStandIn({ symbol }) ? { isStandIn: true } : sharpTo(27))).flat();
    expect(Math.max(...all.filter(isStandIn).map(({ width }) => width))).toBeLessThan(27.001);
  });

  test('a card of nothing but small photos is filled all the same', () => {
    const sizes = widths(() => sharpTo(13))
      .flat()
      .map(({ width }) => width);
    expect(Math.max(...sizes)).toBeGreaterThan(22);
  });
});
