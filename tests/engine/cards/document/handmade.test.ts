import { describe, expect, test } from 'vitest';
import { placeByHand, setLayout, setLocked, setSides } from '../../../../engine/cards/document/edits.ts';
import { handmadeByCard, refit } from '../../../../engine/cards/document/handmade.ts';
import { currentFaces, planDeck } from '../../../../engine/cards/document/plan.ts';
import { pickOthers, setCardCount, setTheme } from '../../../../engine/cards/document/symbol-edits.ts';
import { createBody } from '../../../../engine/cards/layout/body/body.ts';
import { adding, deckWith, laidOut, missingOf, pair, words } from './support.ts';

const start = laidOut(deckWith({ symbolsPerCard: 3, symbols: words(7) }));

describe('a card arranged by hand', () => {
  /** A disc of 100 pixels, or the square around it. */
  const shape = (isSquare) => ({
    width: 100,
    height: 100,
    alpha: Uint8Array.from({ length: 10_000 }, (_, at) =>
      isSquare || Math.hypot((at % 100) - 49.5, Math.floor(at / 100) - 49.5) < 50 ? 255 : 0,
    ),
  });
  const [card] = planDeck(start).deck.cards;
  /** Three discs of 20 mm, on a diagonal. */
  const inLine = (step) =>
    card.map((symbol, at) => ({ symbol, x: (at - 1) * step, y: (at - 1) * step, scale: 0.2, rotation: 0 }));
  const arranged = (step = 17) => placeByHand(planDeck(start), 0, inLine(step))(start);

  function fitted(deck, squares = []) {
    const { handiwork } = missingOf(deck).find((request) => request.card === 0);
    return refit(
      handiwork,
      card.map((symbol) => createBody(shape(squares.includes(symbol)), symbol)),
      deck.layout,
    );
  }

  test('stays as it is under a lower gap, and grows with the card', () => {
    expect(fitted(setLayout({ gap: 1 })(arranged()))).toEqual(inLine(17));
    expect(fitted(setLayout({ width: 170 })(arranged()))).toEqual(
      inLine(34).map((one) => ({ ...one, scale: 0.4 })),
    );
  });

  test('keeps an overlap that the user made', () => {
    expect(fitted(setLayout({ gap: 1 })(arranged(8)))).toEqual(inLine(8));
  });

  test('shrinks only the symbol whose new shape is in the way', () => {
    const deck = arranged();
    const symbols = deck.symbols.with(card[1], { ...deck.symbols[card[1]], text: 'other' });
    const [first, middle, last] = fitted({ ...deck, symbols }, [card[1]]);
    expect([first, last]).toEqual(inLine(17).toSpliced(1, 1));
    expect(middle.scale).toSatisfy((scale) => scale < 0.175 && scale > 0.16);
  });

  test('gives way to a gap that it cannot keep, and returns with the old one', () => {
    const wide = setLayout({ gap: 15 })(arranged());
    expect(fitted(wide)).toBeUndefined();
    const back = setLayout({ gap: 2 })(laidOut(wide, 5));
    expect(currentFaces(planDeck(back), back)[0]).toMatchObject({ placed: inLine(17), locked: true });
  });
});

describe('handmade cards are the last to go', () => {
  const locking = (cards, deck) =>
    cards.reduce((now, card) => setLocked(planDeck(now), card, true)(now), laidOut(deck));
  /** What each handmade card of the deck shows. */
  function handmadeIn(deck) {
    const plan = planDeck(deck);
    return Array.from(handmadeByCard(plan, deck.handmade).keys(), (card) =>
      plan.design.cards[card].map((at) => plan.meanings[at].first).map(({ id, text }) => id ?? text),
    );
  }
  const themed = locking([11, 12], deckWith({ symbolsPerCard: 4 }));
  const pairs = locking([11, 12], {
    ...adding(words(13).map(({ text }) => pair(text, `${text}!`))),
    mode: 'plain',
  });

  test.each([
    ['fewer cards', themed, setCardCount(3)],
    ['fewer cards of own words', pairs, setCardCount(4)],
    ['fewer cards, twice', themed, (deck) => setCardCount(3)(setCardCount(8)(deck))],
    ['a theme', themed, setTheme('animals')],
    ['other symbols', themed, pickOthers],
    ...['piles', 'mixed', 'captions'].flatMap((mode) => [
      [`${mode} of a theme`, themed, setSides({ mode })],
      [`${mode} of words`, pairs, setSides({ mode })],
    ]),
  ])('after %s', (_name, deck, edit) => {
    expect(handmadeIn(deck)).toHaveLength(2);
    expect(handmadeIn(edit(deck))).toEqual(handmadeIn(deck));
  });

  test('and a theme still changes the other cards', () => {
    const shown = planDeck(setTheme('animals')(themed)).meanings.map(({ first }) => first.id);
    expect(shown).toContain('cat');
  });
});
