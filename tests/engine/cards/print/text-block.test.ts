import { expect, test } from 'vitest';
import { fitText, textBlock } from '../../../../engine/cards/print/text-block.ts';

const oneEmEach = (text) => [...text].length;
const fit = (text, width, height = 100) => fitText({ text, width, height, size: 2 }, oneEmEach);

test('wraps between words and at line breaks', () => {
  expect(fit('the red fox, too\nran', 16)).toEqual({ size: 2, lines: ['the red', 'fox, too', 'ran'] });
});

test('wraps Japanese, and starts no line with punctuation', () => {
  expect(fit('猫と犬。「鳥」', 6).lines).toEqual(['猫と', '犬。', '「鳥」']);
});

test('shrinks a little to keep a word whole, and breaks a far longer one', () => {
  expect(fit('strawberry', 16)).toEqual({ size: 1.6, lines: ['strawberry'] });
  expect(fit('abcdefghij', 5.5).lines).toEqual(['abcde', 'fghij']);
});

test('ends in an ellipsis rather than overflow or become unreadable', () => {
  const { size, lines } = fit('word '.repeat(40), 15, 4);
  expect(size).toBeGreaterThanOrEqual(1.4);
  expect(lines).toEqual(['word word', 'word wor…']);
});

test('an empty text is one empty line', () => {
  expect(fit('', 10)).toEqual({ size: 2, lines: [''] });
});

const linesOf = (text, width) =>
  textBlock({ text, width, height: 100, size: 1 }, oneEmEach).drawing.map(
    ({ drawing: [{ art }] }) => art.text,
  );

test('breaks at punctuation where that takes no more lines, and keeps a Japanese ending on its word', () => {
  expect(linesOf('Take one. Stack the rest.', 20)).toEqual(['Take one.', 'Stack the rest.']);
  expect(linesOf('おばあちゃんの80歳', 8)).toEqual(['おばあちゃんの', '80歳']);
  expect(linesOf('ゆいちゃん、おたんじょうびおめでとう', 8)).toEqual([
    'ゆいちゃん、',
    'おたんじょうび',
    'おめでとう',
  ]);
});

test('the Latin last line of a Hebrew phrase runs from right to left too', () => {
  expect(linesOf('אני אוהב Lego!', 9)).toEqual(['אני אוהב', '\u200fLego!']);
});
