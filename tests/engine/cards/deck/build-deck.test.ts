import { describe, expect, test } from 'vitest';
import { buildDeck } from '../../../../engine/cards/deck/build-deck.ts';
import { checkRule, sharedSymbols } from '../../../../engine/cards/deck/rule.ts';
import { deckSizes, decksFor } from '../../../../engine/cards/deck/sizes.ts';

// Symbols a card → cards (symbols), from the parameters of the designs.
const KNOWN = {
  classic: '3→7 4→13 5→21 6→31 8→57 9→73 10→91 12→133 14→183 17→273 18→307 20→381 26→651 28→757 30→871',
  twin: '3→4 4→7 5→11 6→16 9→37 11→56 13→79 8→13(26) 10→21(42) 12→31(62) 28→183(366)',
  triple: '6→5(10) 7→8(14) 12→10(30) 20→17(68) 30→26(130)',
};
const known = Object.entries(KNOWN).flatMap(([kind, list]) =>
  list.split(' ').map((entry) => {
    const [symbolsPerCard, cards, symbols = cards] = entry.match(/\d+/g).map(Number);
    return { kind, symbolsPerCard, cards, symbols };
  }),
);

/** The different numbers of symbols that groups of `size` cards share, counted without the rule check. */
function sharedCounts(cards, size, common = null, counts = new Set()) {
  if (size === 0) return counts.add(common.size);
  cards.forEach((card, index) => {
    const shared = new Set(card.filter((symbol) => common?.has(symbol) ?? true));
    sharedCounts(size > 1 ? cards.slice(index + 1) : [], size - 1, shared, counts);
  });
  return counts;
}

const refusal = (code, text) => expect.objectContaining({ code, message: expect.stringContaining(text) });

describe('buildDeck', () => {
  test.each(known)('$kind, $symbolsPerCard a card: $cards cards keep the rule', (size) => {
    const { kind, symbolsPerCard, cards, symbols } = size;
    const deck = buildDeck({ kind, symbolsPerCard });
    expect([deck.cards.length, deck.symbols]).toEqual([cards, symbols]);
    expect(new Set(deck.cards.map((card) => new Set(card).size))).toEqual(new Set([symbolsPerCard]));
    expect([...new Set(deck.cards.flat())].sort((a, b) => a - b)).toEqual([...Array(symbols).keys()]);
    expect([...sharedCounts(deck.cards, kind === 'triple' ? 3 : 2)]).toEqual([kind === 'twin' ? 2 : 1]);
    expect(deckSizes(kind)).toContainEqual(expect.objectContaining(size));
  });

  test('fewer cards keep the rule, need fewer symbols and do not all share one', () => {
    const deck = buildDeck({ kind: 'classic', symbolsPerCard: 8, cards: 6 });
    expect([...sharedCounts(deck.cards, 2)]).toEqual([1]);
    // 48 places, and each of the 15 pairs shares a symbol of its own.
    expect(deck.symbols).toBe(48 - 15);
    expect(Math.max(...deck.cards.flat())).toBe(32);
  });

  test.each([
    [{ kind: 'classic', symbolsPerCard: 7 }, 'deck-impossible', '6 or 8'],
    [{ kind: 'classic', symbolsPerCard: 11 }, 'deck-impossible', '10 or 12'],
    [{ kind: 'classic', symbolsPerCard: 13 }, 'deck-unknown', '12 or 14'],
    [{ kind: 'twin', symbolsPerCard: 7 }, 'deck-unavailable', '6 or 8'],
    [{ kind: 'triple', symbolsPerCard: 3 }, 'deck-unavailable', 'choose 6'],
    [{ kind: 'classic', symbolsPerCard: 32 }, 'over-limit', '30 symbols a card'],
    [{ kind: 'classic', symbolsPerCard: 8, cards: 58 }, 'too-many-cards', 'at most 57'],
    [{ kind: 'classic', symbolsPerCard: 2.5 }, 'invalid-deck', 'symbolsPerCard'],
    [{ kind: 'quad', symbolsPerCard: 8 }, 'invalid-deck', 'kind'],
  ])('refuses %j', (options, code, text) => {
    expect(() => buildDeck(options)).toThrow(refusal(code, text));
  });
});

test('the rule check names the cards that break it', () => {
  const cards = [
    [0, 1, 2],
    [0, 3, 4],
    [1, 3, 5],
  ];
  expect(() => checkRule('classic', cards)).not.toThrow();
  expect(sharedSymbols(cards[1], cards[2])).toEqual([3]);
  expect(() => checkRule('classic', [...cards, [2, 3, 4]])).toThrow(refusal('rule-broken', '2, 4 share 2'));
  expect(() => checkRule('triple', cards)).toThrow(refusal('rule-broken', '1, 2, 3 share 0'));
});

test('the decks nearest to the symbols at hand come first', () => {
  expect(decksFor('classic', 31).fitting[0]).toMatchObject({ cards: 31, symbolsPerCard: 6, appearances: 6 });
  expect(decksFor('classic', 8)).toMatchObject({ fitting: [{ cards: 7 }] });
  expect(decksFor('classic', 8).larger[0].symbols).toBe(13);
  expect(decksFor('twin', 40).fitting[0]).toMatchObject({ symbols: 37, symbolsPerCard: 9 });
});
