import { describe, expect, test } from 'vitest';
import { buildDeck } from '../../../../engine/cards/deck/build-deck.ts';
import { applyPlayMove, leadersOf, startGame } from '../../../../engine/cards/play/game.ts';

/** With piles, every other card shows second sides. */
function deckOf(kind, symbolsPerCard, hasPiles = false) {
  const { symbols, cards } = buildDeck({ kind, symbolsPerCard });
  return {
    kind,
    hasPiles,
    symbols: Array.from({ length: hasPiles ? 2 * symbols : symbols }, (_, at) => ({ meaning: at % symbols })),
    cards: cards.map((card, at) => ({
      placed: card.map((meaning) => ({ symbol: hasPiles && at % 2 ? meaning + symbols : meaning })),
    })),
  };
}

/** A game with a clock that each move advances by `pause`. */
function table(deck, setUp = {}) {
  let now = 0;
  const it = {
    game: startGame(deck, { mode: 'alone', teams: 3, seed: 1, revise: [], ...setUp }, now),
    move(move, pause = 2000) {
      now += pause;
      it.game = applyPlayMove(deck, it.game, move, now);
    },
    shown: () =>
      it.game.cards.map((card) => deck.cards[card].placed.map(({ symbol }) => deck.symbols[symbol].meaning)),
    shared: () => it.shown()[0].filter((meaning) => it.shown().every((card) => card.includes(meaning))),
    right: (player = 0, pause?) =>
      it.move(
        { type: 'pick', player, meaning: it.shared().find((one) => !it.game.found.includes(one)) },
        pause,
      ),
    wrong: (player = 0, pause?) =>
      it.move(
        { type: 'pick', player, meaning: it.shown()[0].find((one) => !it.shared().includes(one)) },
        pause,
      ),
    scores: () => it.game.players.map(({ score }) => score),
  };
  return it;
}

const CLASSIC = deckOf('classic', 6);

test.each([
  ['classic', 3, 2, 1],
  ['classic', 8, 2, 1],
  ['twin', 3, 2, 2],
  ['twin', 6, 2, 2],
  ['triple', 6, 3, 1],
  ['triple', 7, 3, 1],
])('a %s deck of %i deals %i cards with %i to find, twelve times', (kind, size, cards, matches) => {
  for (const hasPiles of [false, true]) {
    const it = table(deckOf(kind, size, hasPiles));
    for (let picks = 0; picks < 12 * matches; picks++) {
      expect(it.game.endedAt).toBeNull();
      expect([new Set(it.game.cards).size, it.shared().length]).toEqual([cards, matches]);
      if (hasPiles) expect(new Set(it.game.cards.map((card) => card % 2)).size).toBe(2);
      it.right();
    }
    expect(it.game).toMatchObject({
      endedAt: 24_000 * matches,
      missed: [],
      players: [{ score: 12 * matches }],
    });
  }
});

describe('alone', () => {
  test('no symbol is asked twice while others have not been, and no card stays on the table', () => {
    const it = table(CLASSIC);
    for (let deal = 0; deal < 11; deal++) {
      const before = it.game.cards;
      it.right();
      expect(it.game.cards.filter((card) => before.includes(card))).toEqual([]);
    }
    expect(new Set(it.game.asked.flat()).size).toBe(12);
  });

  test('a wrong pick costs a short wait, in which even the match does not count', () => {
    const it = table(CLASSIC);
    it.wrong();
    it.right(0, 1400);
    expect(it.scores()).toEqual([0]);
    it.right(0, 100);
    expect(it.scores()).toEqual([1]);
  });

  test('the second click of a double click is no wrong pick', () => {
    const it = table(CLASSIC);
    it.right();
    it.wrong(0, 150);
    it.right(0, 150);
    expect([it.scores(), it.game.missed]).toEqual([[2], []]);
  });

  test('a missed symbol comes back three deals later, is listed once, and opens the next game', () => {
    const it = table(CLASSIC);
    const [missed] = it.shared();
    it.wrong();
    it.wrong();
    for (let deal = 0; deal < 11; deal++) it.right();
    expect(it.game.asked.flatMap(([meaning], deal) => (meaning === missed ? deal : []))).toEqual([0, 3]);
    expect(it.game.missed).toEqual([missed]);
    expect(table(CLASSIC, { seed: 2, revise: [missed] }).shared()).toEqual([missed]);
  });

  test('a player who is stuck is shown the match', () => {
    const it = table(CLASSIC);
    const shown = [1, 2, 3].map(() => it.wrong() ?? it.game.isShown);
    expect(shown).toEqual([false, false, true]);
  });

  test('one match of a twin deck counts once', () => {
    const it = table(deckOf('twin', 4));
    const [meaning] = it.shared();
    for (const _ of [1, 2]) it.move({ type: 'pick', player: 0, meaning });
    expect([it.scores(), it.game.asked.length]).toEqual([[1], 1]);
  });
});

test('of two players only the one who slipped waits, and the first to ten wins', () => {
  const it = table(CLASSIC, { mode: 'two' });
  it.wrong(0);
  it.right(0, 100);
  it.right(1, 100);
  expect(it.scores()).toEqual([0, 1]);
  it.right(0);
  for (let deal = 0; deal < 12; deal++) it.right(1);
  expect([it.scores(), leadersOf(it.game)]).toEqual([[1, 10], [1]]);
});

test('a class keeps its cards until the teacher gives the point, and misses what no team found', () => {
  const it = table(CLASSIC, { mode: 'class' });
  it.right();
  expect([it.game.asked.length, it.scores()]).toEqual([1, [0, 0, 0]]);
  it.move({ type: 'next', team: 2 });
  it.move({ type: 'next', team: 0 });
  const unfound = it.shared();
  it.move({ type: 'show' });
  expect(it.game.isShown).toBe(true);
  it.move({ type: 'next' });
  it.move({ type: 'end' });
  expect(it.game).toMatchObject({ isShown: false, missed: unfound, endedAt: 12_000 });
  expect([it.game.matched.length, leadersOf(it.game)]).toEqual([2, [0, 2]]);
});
