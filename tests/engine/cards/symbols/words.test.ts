import { describe, expect, it } from 'vitest';
import {
  fitsSymbol,
  needsUnderline,
  retype,
  splitWords,
  typedForm,
  wordSymbols,
} from '../../../../engine/cards/symbols/words.ts';
import { wrap } from '../../../../engine/cards/symbols/wrap.ts';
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

describe('splitWords', () => {
  it.each([
    ['\ufeffcat\r\n\r\n ice  cream \r\n', ['cat', 'ice cream']],
    ['a\tb\nc\td', ['a', 'b', 'c', 'd']],
    ['cat, dog;fox', ['cat', 'dog', 'fox']],
    ['りんご、みかん', ['りんご', 'みかん']],
    ['Hello, world\nBye', ['Hello, world', 'Bye']],
    ['1 2 30', ['1', '2', '30']],
    ['1,2,3', ['1', '2', '3']],
    ['1,000', ['1,000']],
    ['👩‍👩‍👧🇯🇵 👍🏽', ['👩‍👩‍👧', '🇯🇵', '👍🏽']],
    ['New \\n York', ['New\nYork']],
    ['e\u0301\n\u200b\n\u3000', ['é']],
    ['<b>x</b>\n=1+1\n"q"', ['<b>x</b>', '=1+1', '"q"']],
  ])('splits %j', (list, words) => {
    expect(splitWords(list)).toEqual(words);
  });
});

describe('words as symbols', () => {
  it('underlines what reads as something else when turned', () => {
    const turned = ['6', '9', '６', '16', '69', '908', 'n', 'u', 'M'];
    expect([...turned, '1', '8', '7', '26', 'nine'].filter(needsUnderline)).toEqual(turned);
  });

  it('counts characters as a reader does', () => {
    expect(['x'.repeat(40), 'x'.repeat(41), '🇯🇵'.repeat(40)].map(fitsSymbol)).toEqual([true, false, true]);
  });

  it('gives neighbours different colours, also across two lists', () => {
    const first = wordSymbols(['a', 'b'], [], true);
    const colours = [...first, ...wordSymbols(['c'], first, true)].map(({ colour }) => colour);
    expect(new Set(colours).size).toBe(3);
    expect(wordSymbols(['a'], first, false)).toEqual([word('a')]);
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
