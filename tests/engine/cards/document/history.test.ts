import { describe, expect, test } from 'vitest';
import {
  placeByHand,
  setFields,
  setLayout,
  setPrint,
  setSize,
} from '../../../../engine/cards/document/edits.ts';
import { refit } from '../../../../engine/cards/document/handmade.ts';
import { EMPTY_HISTORY, exchange, withEdit } from '../../../../engine/cards/document/history.ts';
import { currentFaces, planDeck } from '../../../../engine/cards/document/plan.ts';
import { createBody } from '../../../../engine/cards/layout/body/body.ts';
import { deckWith, laidOut, missingOf, words } from './support.ts';

const start = laidOut(deckWith({ symbolsPerCard: 3, symbols: words(7) }));

describe('the history', () => {
  function subjectsAfter(...edits) {
    let [deck, history] = [start, EMPTY_HISTORY];
    for (const [time, edit] of edits) {
      history = withEdit(history, deck, edit(deck), time).history;
      deck = edit(deck);
    }
    return history.steps.map(({ subject }) => subject);
  }

  test('makes one step of a typed name or a dragged slider, until there is a pause', () => {
    const names = [0, 500, 1000, 9000].map((time) => [time, setFields({ name: `at ${time}` })]);
    expect(subjectsAfter(...names)).toEqual(['name', 'name']);
    expect(subjectsAfter([0, setLayout({ variation: 0.6 })], [1, setLayout({ variation: 0.7 })])).toEqual([
      'layout',
    ]);
  });

  test("makes one step of dragging the back's picture", () => {
    const moveTo = (position) =>
      setPrint({ back: { ...start.print.back, picture: { id: 'a', width: 4, height: 1, position } } });
    const drag = [0.55, 0.6, 0.65].map((position, at) => [9000 + at, moveTo(position)]);
    // The first step is the choice of the picture.
    expect(subjectsAfter([0, moveTo(undefined)], ...drag)).toEqual(['print', 'print']);
  });

  test('makes a step of each shuffle, none of an edit that changes nothing, and keeps the last 100', () => {
    expect(subjectsAfter(...[1, 2, 2].map((seed) => [0, setLayout({ seed })]))).toHaveLength(2);
    expect(subjectsAfter(...Array.from({ length: 120 }, (_, seed) => [0, setLayout({ seed })]))).toHaveLength(
      100,
    );
  });

  test('brings back the very cards, though others were laid out since, and then those', () => {
    const edited = setSize({ kind: 'classic', symbolsPerCard: 4 })(start);
    const later = laidOut(edited, 9);
    const undone = exchange(later, withEdit(EMPTY_HISTORY, start, edited, 0).fields);
    expect(undone.deck).toEqual(start);
    expect(exchange(undone.deck, undone.fields).deck).toEqual(later);
  });
});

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
