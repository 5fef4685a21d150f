import { describe, expect, it } from 'vitest';
import { needsUnderline } from '../../../../engine/cards/symbols/underline.ts';
import { createWordColours } from '../../../../engine/cards/symbols/word-colours.ts';
import { fitsSymbol, retype, wordSymbols } from '../../../../engine/cards/symbols/words.ts';
import { wrap } from '../../../../engine/cards/symbols/wrap.ts';
import { buildDeck } from '../../../../engine/index.ts';
import { typedForm } from '../../../../engine/shared/text.ts';
import { word } from './support.ts';

describe('retype', () => {
  const [cat, city] = [word('cat'), word('New\nYork')];
  it.each([
    [' black,  cat ', { kind: 'text', text: 'black, cat' }],
    ['cat', { kind: 'text', text: 'cat' }],
    [' \u200b', { kind: 'blank' }],
    ['x'.repeat(41), { kind: 'too-long' }],
    [typedForm(city.text), { kind: 'duplicate', of: city }],
  ])('reads %j', (typed, result) => {
    expect(retype(cat, typed, [cat, city])).toEqual(result);
  });
});

describe('words as symbols', () => {
  it('underlines what reads as something else when turned', () => {
    const turned = [
      '6',
      '9',
      '６',
      '16',
      '69',
      '908',
      'n',
      'u',
      'M',
      '6x6',
      '9 × 6',
      'mom',
      'wow',
      'MOM',
      'I',
      '18',
      'up',
    ];
    expect(
      [...turned, '1', '8', '7', '26', 'nine', '10', 'SOS', 'pod', '一', 'cat'].filter(needsUnderline),
    ).toEqual(turned);
  });

  it('counts characters as a reader does', () => {
    expect(['x'.repeat(40), 'x'.repeat(41), '🇯🇵'.repeat(40)].map(fitsSymbol)).toEqual([true, false, true]);
  });

  it('gives neighbours different colours, also across two lists', () => {
    const first = wordSymbols([{ text: 'a' }, { text: 'b' }], []);
    const colours = [...first, ...wordSymbols([{ text: 'c' }], first)].map(({ colour }) => colour);
    expect(new Set(colours).size).toBe(3);
  });
});

describe('word colours', () => {
  const inARow = (card) => card.map((symbol, at) => ({ symbol, x: 10 * at, y: 0, scale: 1, rotation: 0 }));
  const coloured = (symbolsPerCard, isWord = (_symbol) => true) => {
    const { cards } = buildDeck({ kind: 'classic', symbolsPerCard });
    const coloursOf = createWordColours(cards, isWord);
    return { cards, colours: cards.map((card, at) => coloursOf(at, inARow(card))) };
  };

  it.each([3, 5, 8])('differ on each card of %i, and every word changes between cards', (size) => {
    const { cards, colours } = coloured(size);
    expect(colours.filter((card) => new Set(card).size < size)).toEqual([]);
    for (const symbol of cards.keys()) {
      const own = cards.flatMap((card, at) => colours[at][card.indexOf(symbol)] ?? []);
      expect(new Set(own).size).toBeGreaterThanOrEqual(size / 2);
    }
  });

  it('differ between neighbours when there are more words than colours', () => {
    for (const card of coloured(12).colours)
      expect(card.filter((colour, at) => !colour || colour === card[at + 1])).toEqual([]);
  });

  it('leave pictures alone', () => {
    const { cards, colours } = coloured(3, (symbol) => symbol > 2);
    expect(colours.flat().map(Boolean)).toEqual(cards.flat().map((symbol) => symbol > 2));
  });
});

describe('wrap', () => {
  const latin = (text) => text.length * 0.5;

  it('breaks a long phrase at spaces, but never a word or a short phrase', () => {
    expect(wrap('chocolate milkshake', latin)).toEqual(['chocolate', 'milkshake']);
    expect(wrap('Donaudampfschifffahrt', latin)).toEqual(['Donaudampfschifffahrt']);
    expect(wrap('7 × 8', latin)).toEqual(['7 × 8']);
  });

  it('breaks between the words of a script without spaces', () => {
    expect(wrap('東京国際空港', (text) => text.length)).toEqual(['東京', '国際', '空港']);
  });

  it('keeps the line breaks that it is given, and adds none', () => {
    expect(wrap('a\nvery long second line', latin)).toEqual(['a', 'very long second line']);
  });
});
