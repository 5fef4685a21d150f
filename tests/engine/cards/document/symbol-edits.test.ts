import { describe, expect, test } from 'vitest';
import { LOOK_ALIKES, THEMES, UNCLEAR } from '../../../../assets/symbols/themes.ts';
import { checkRule } from '../../../../engine/cards/deck/rule.ts';
import { findClashes } from '../../../../engine/cards/document/clashes.ts';
import { setSize, setSymbolsPerCard } from '../../../../engine/cards/document/edits.ts';
import { planDeck } from '../../../../engine/cards/document/plan.ts';
import {
  editSymbols,
  pickOthers,
  setCardCount,
  setTheme,
  swapStandIns,
} from '../../../../engine/cards/document/symbol-edits.ts';
import { asEdit, withReplaced } from '../../../../engine/cards/symbols/list.ts';
import { builtinSymbol } from '../../../../engine/cards/symbols/symbol.ts';
import { LOCALES } from '../../../../engine/shared/settings.ts';
import { picture } from '../symbols/support.ts';
import { adding, deckWith, laidOut, missingOf, pair, shownBy, word, words } from './support.ts';

const sized = (symbolsPerCard, deck = deckWith()) => setSize({ kind: 'classic', symbolsPerCard })(deck);

function cardsOf(deck) {
  const shown = shownBy(deck);
  return planDeck(deck).design.cards.map((card) => card.map((symbol) => shown[symbol]));
}

describe('the size', () => {
  test.each([
    [3, 57, 8, 57],
    [7, 7, 3, 7],
    [8, 7, 3, 7],
    [20, 16, 5, 20],
    [21, 21, 5, 21],
    [30, 25, 6, 30],
    [73, 73, 9, 73],
    [300, 57, 8, 57],
  ])('for %i words is %i cards of %i, with %i symbols', (count, cards, each, symbols) => {
    const { design } = planDeck(adding(words(count)));
    expect([design.cards.length, design.cards[0].length, design.symbols]).toEqual([cards, each, symbols]);
    expect(() => checkRule('classic', design.cards)).not.toThrow();
  });

  test('never needs a stand-in once the symbols are enough for a deck', () => {
    for (let count = 7; count <= 75; count++) {
      expect(planDeck(adding(words(count))).meanings.filter(({ first }) => first.kind !== 'word')).toEqual(
        [],
      );
    }
  });

  test('is that of exactly the list again after another was tried', () => {
    const deck = adding(words(20));
    expect(cardsOf(setSymbolsPerCard(5)(setSymbolsPerCard(4)(deck)))).toEqual(cardsOf(deck));
  });

  test('stays once the user has chosen it', () => {
    expect(planDeck(adding(words(20), sized(8))).design.symbols).toBe(57);
  });

  test('shrinks to what a theme fills', () => {
    expect(planDeck(setTheme('things-that-go')(sized(8))).design.symbols).toBe(31);
    expect(planDeck(setTheme('animals')(setTheme('things-that-go')(deckWith()))).design.symbols).toBe(57);
  });
});

describe('stand-ins', () => {
  test.each([
    [word('🌵'), 'cactus'],
    [word('cactus'), 'cactus'],
    [word('🐱'), 'cat'],
    [word('Cats'), 'cat'],
    [word('ネコ'), 'cat'],
    [pair('gato', 'cat'), 'cat'],
    [picture('1.png', { name: 'Our black cat' }), 'cat'],
    [builtinSymbol('dog'), 'cat'],
  ])('never double %j', (own, id) => {
    const before = adding([word('first')], sized(8));
    expect(shownBy(before)).toContain(id);
    const standIns = planDeck(adding([own], before)).meanings.map(({ first }) => first.id);
    expect(standIns).toHaveLength(57);
    expect(standIns).not.toContain(id);
  });

  test.each([...THEMES.map(({ id }) => [id, 6]), ['animals', 8], [null, 14]])(
    'of the theme %s, %i a card, are clear, unlike each other, and named apart in every language',
    (theme, symbolsPerCard) => {
      const deck = deckWith({ theme, symbolsPerCard, mode: 'piles' });
      const shown = shownBy(deck);
      expect(shown).toHaveLength(planDeck(deck).design.symbols);
      if (theme) expect(THEMES.find(({ id }) => id === theme).symbols).toEqual(expect.arrayContaining(shown));
      expect(shown.filter((id) => UNCLEAR.includes(id))).toEqual([]);
      expect(LOOK_ALIKES.filter((group) => group.filter((id) => shown.includes(id)).length > 1)).toEqual([]);
      for (const language of LOCALES)
        expect(findClashes(planDeck({ ...deck, language }).meanings, new Set())).toEqual([]);
    },
  );

  test('give way to others of the theme, all at once or one by one', () => {
    const first = setTheme('animals')(sized(4));
    const second = pickOthers(first);
    expect(new Set([first, second, pickOthers(second)].flatMap(shownBy)).size).toBe(39);
    const swapped = shownBy(swapStandIns([builtinSymbol('pig')])(first));
    expect(shownBy(first).filter((id, at) => id !== swapped[at])).toEqual(['pig']);
  });
});

describe('the other cards stay as they are', () => {
  const deck = laidOut(adding([...words(4), picture('1.png')], sized(4)));

  test.each([
    ['adding a symbol', (list) => [...list, word('new')]],
    ['removing one', (list) => list.slice(1)],
    ['naming a photo as a stand-in is named', (list) => list.with(4, { ...list[4], name: 'Cat' })],
  ])('on %s', (_name, edit) => {
    expect(missingOf(editSymbols(edit)(deck))).toHaveLength(4);
  });

  test('on asking for so few cards that symbols go, and for all again', () => {
    const whole = adding(words(57));
    const fewer = setCardCount(4)(whole);
    expect(cardsOf(fewer)).toEqual(cardsOf(whole).slice(0, 4));
    expect(cardsOf(setCardCount(null)(fewer))).toEqual(cardsOf(whole));
  });
});

test('with symbols to spare, one press takes in those that were left out', () => {
  expect(shownBy(pickOthers(adding(words(9), sized(3))))).toEqual(expect.arrayContaining(['w7', 'w8']));
});

test('the first list with second sides makes two piles, and a later one leaves the choice alone', () => {
  const deck = adding([pair('a', 'b')]);
  expect(deck.mode).toBe('piles');
  expect(adding([pair('c', 'd')], { ...deck, mode: 'plain' }).mode).toBe('plain');
});

test('an edit from a view that is behind keeps what another view did', () => {
  const [a, b, c, d] = words(4);
  const latest = [{ ...a, name: 'named there' }, b, d];
  expect(asEdit([a, b, c], [c, b, a])(latest)).toEqual([b, latest[0], d]);
  expect(withReplaced(latest, a, { ...a, text: 'typed here' })[0]).toMatchObject({
    text: 'typed here',
    name: 'named there',
  });
});
