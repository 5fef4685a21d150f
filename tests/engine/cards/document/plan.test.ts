import { describe, expect, test } from 'vitest';
import {
  layOutAgain,
  placeByHand,
  setKind,
  setLayout,
  setLocked,
} from '../../../../engine/cards/document/edits.ts';
import { finishedDeck } from '../../../../engine/cards/document/finished.ts';
import { checkSymbolCount, currentFaces, planDeck } from '../../../../engine/cards/document/plan.ts';
import { editSymbols } from '../../../../engine/cards/document/symbol-edits.ts';
import { withPicture } from '../../../../engine/cards/symbols/symbol.ts';
import { picture } from '../symbols/support.ts';
import { answer, deckWith, laidOut, missingOf, word, words } from './support.ts';

const small = laidOut(deckWith({ symbolsPerCard: 3, symbols: words(7) }));
const lock = (deck, card, locked = true) => setLocked(planDeck(deck), card, locked)(deck);
const builtin = (id) => ({ kind: 'builtin', id, name: '' });

describe('symbols', () => {
  test('no symbol is on more than two cards of the first sheet', () => {
    const shown = planDeck(deckWith()).deck.cards.slice(0, 6).flat();
    expect(Math.max(...shown.map((symbol) => shown.filter((other) => other === symbol).length))).toBe(2);
  });

  test('built-in symbols stand in for the 49 that 8 own symbols lack', () => {
    const { symbols } = planDeck(deckWith({ symbols: words(8) }));
    expect(symbols.map(({ kind }) => kind)).toEqual([...Array(8).fill('word'), ...Array(49).fill('builtin')]);
  });

  test('a built-in symbol that the user chose is no stand-in', () => {
    const { symbols } = planDeck(deckWith({ symbolsPerCard: 3, symbols: [builtin('cat'), word('tree')] }));
    expect(symbols.map(({ isStandIn }) => isStandIn)).toEqual([false, false, ...Array(5).fill(true)]);
  });

  test.each(['plain', 'piles'])(
    'a %s deck from version 2 keeps its cards when a word’s photo is edited',
    (mode) => {
      const symbols = words(7).map((one) => ({ ...one, second: picture(one.text) }));
      const deck = laidOut(deckWith({ symbolsPerCard: 3, mode, symbols }));
      const renamed = withPicture(symbols[0], { ...symbols[0].second, name: 'Rex' });
      const edited = editSymbols((list) => list.with(0, renamed))(deck);
      expect([edited.mode, missingOf(edited)]).toEqual([mode, []]);
    },
  );

  test('a deck that even the built-in symbols cannot fill says how many are missing', () => {
    expect(() => checkSymbolCount(planDeck(deckWith({ symbolsPerCard: 20 })))).toThrow(
      expect.objectContaining({
        code: 'symbols-missing',
        details: { needed: 381, missing: 381 - planDeck(deckWith({ symbolsPerCard: 20 })).meanings.length },
      }),
    );
  });

  test('a new word takes the place of a built-in symbol, but one left out on purpose stays out', () => {
    const symbols = [...words(5), builtin('cat'), builtin('sun'), word('out')];
    const after = editSymbols((list) => [...list, word('new')])({ ...small, symbols, isSizeChosen: true });
    expect(after.symbols).toEqual([...words(5), word('new'), builtin('sun'), word('out')]);
  });

  test('another kind takes the largest deck that the symbols are enough for', () => {
    expect(setKind('twin', 57)(small)).toMatchObject({ kind: 'twin', symbolsPerCard: 11 });
    expect(setKind('triple', 7)(small)).toMatchObject({ kind: 'triple', symbolsPerCard: 6 });
  });
});

describe('faces', () => {
  test('a changed symbol spoils only the three cards that show it, and a new name none', () => {
    expect(missingOf({ ...small, symbols: small.symbols.with(2, word('other')) })).toHaveLength(3);
    expect(missingOf({ ...small, symbols: small.symbols.with(2, { ...word('w2'), name: 'Two' }) })).toEqual(
      [],
    );
  });

  test('a locked card survives a new seed, and is fitted again for a new size', () => {
    const locked = lock(small, 4);
    expect(missingOf(setLayout({ seed: 9 })(locked)).map(({ card }) => card)).toEqual([0, 1, 2, 3, 5, 6]);
    expect(missingOf(setLayout({ width: 60 })(locked))).toHaveLength(7);
  });

  test('unlocking a card does not change it', () => {
    const reseeded = laidOut(setLayout({ seed: 9 })(lock(small, 4)), 5);
    expect(missingOf(lock(reseeded, 4, false))).toEqual([]);
  });

  test('one card is laid out again with its next attempt, and a late answer does not undo that', () => {
    const late = answer({ ...small, faces: [] }, 1);
    const asked = layOutAgain(planDeck(small), 2)(small);
    expect(missingOf(late(asked))).toEqual([{ card: 2, attempt: 1 }]);
    expect(missingOf(laidOut(asked))).toEqual([]);
  });

  test('a late answer leaves handiwork alone', () => {
    const moved = small.faces[0].placed.map((placed) => ({ ...placed, x: 7 }));
    const edited = answer({ ...small, faces: [] }, 1)(placeByHand(planDeck(small), 0, moved)(small));
    expect(currentFaces(planDeck(edited), edited).map((face) => face.placed[0].x)).toEqual([
      7, 1, 1, 1, 1, 1, 1,
    ]);
  });

  test('a face that shows other symbols than its card does not count', () => {
    const forged = {
      ...small,
      faces: small.faces.with(0, { ...small.faces[0], placed: small.faces[1].placed }),
    };
    expect(missingOf(forged).map(({ card }) => card)).toEqual([0]);
  });
});

test('the check before export refuses a deck that holds one symbol twice', () => {
  expect(finishedDeck(planDeck(small), small).cards).toHaveLength(7);
  const doubled = laidOut({ ...small, symbols: small.symbols.with(6, word('w0')) });
  expect(() => finishedDeck(planDeck(doubled), doubled)).toThrow(
    expect.objectContaining({ code: 'rule-broken' }),
  );
});
