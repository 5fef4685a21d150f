import { expect, test } from 'vitest';
import { BUILTIN_IDS } from '../../../../assets/symbols/builtins.ts';
import emoji from '../../../../assets/symbols/emoji.json';
import { LOOK_ALIKES, THEMES, UNCLEAR } from '../../../../assets/symbols/themes.ts';
import { emojiMask } from '../../../fixtures/emoji-masks.ts';

/** The share of the ink that lies apart from the largest piece. */
function looseShare({ width, alpha }) {
  const left = new Set([...alpha.keys()].filter((pixel) => alpha[pixel] >= 32));
  const [ink, pieces] = [left.size, []];
  for (const start of left) {
    const piece = [start];
    left.delete(start);
    for (const pixel of piece)
      piece.push(...[pixel - 1, pixel + 1, pixel - width, pixel + width].filter((next) => left.delete(next)));
    pieces.push(piece.length);
  }
  return 1 - Math.max(...pieces) / ink;
}

test.each(THEMES)('$id has enough clear symbols, and no two alike', ({ id, symbols }) => {
  const least = ['mixed', 'animals', 'food', 'first-words'].includes(id) ? 57 : 31;
  expect(new Set(symbols).size).toBe(symbols.length);
  expect(symbols.length).toBeGreaterThanOrEqual(least);
  expect(symbols.filter((symbol) => !BUILTIN_IDS.includes(symbol) || UNCLEAR.includes(symbol))).toEqual([]);
  expect(
    LOOK_ALIKES.filter((group) => group.filter((symbol) => symbols.includes(symbol)).length > 1),
  ).toEqual([]);
});

test('no symbol that can be dealt falls into pieces', () => {
  const inPieces = BUILTIN_IDS.filter((id) => looseShare(emojiMask(id, 96)) > 0.02);
  expect(inPieces).toContain('alarm-clock');
  expect(inPieces.filter((id) => !UNCLEAR.includes(id))).toEqual([]);
});

test('every symbol has its emoji', () => {
  expect(Object.keys(emoji)).toEqual(BUILTIN_IDS);
  expect([emoji.cactus, emoji['red-heart']]).toEqual(['🌵', '❤']);
});
