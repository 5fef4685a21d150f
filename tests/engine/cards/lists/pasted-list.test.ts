import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPastedList } from '../../../../engine/cards/lists/pasted-list.ts';

const input = (name) => readFileSync(new URL(`../../../fixtures/lists/${name}`, import.meta.url), 'utf8');
const shown = ({ entries }) => entries.map(({ text, second }) => (second ? `${text} ↔ ${second}` : text));
const read = (text) => shown(readPastedList(text)[0]);
const FRUIT = ['apple', 'pear', 'plum'];
const PETS = ['perro ↔ dog', 'gato ↔ cat'];

test.each([
  ['word-numbered.txt', FRUIT],
  ['word-bullets.txt', FRUIT],
  ['typed-numbered.txt', FRUIT],
  ['quizlet-tab.txt', [...PETS, 'pez ↔ fish']],
  ['quizlet-comma.txt', [...PETS, 'pez ↔ fish']],
  ['anki.txt', PETS],
  ['excel-cell-break.txt', ['ice\ncream', 'apple', 'pear']],
  ['two-lines-of-commas.txt', ['cat', 'dog', 'fish', 'bird', 'cow', 'hen']],
  ['invisible-twins.txt', ['apple', 'Apple']],
])('%s', (file, expected) => {
  expect(read(input(file))).toEqual(expected);
});

test.each([
  '1) apple\n2) pear\n3) plum',
  '(a) apple\n(b) pear\n(c) plum',
  '- apple\n- pear\n* plum',
  '①apple\n②pear\n③plum',
  '１．apple\n２．pear\n３．plum',
  '・apple\n・pear\n・plum',
  '9.apple\n10.pear\n11.plum',
])('drops the markers of %j', (list) => {
  expect(read(list)).toEqual(FRUIT);
});

test.each([
  'perro - dog\ngato – cat',
  'perro = dog\ngato=cat',
  'perro: dog\ngato：cat',
  'perro;dog\r\ngato;cat',
  'perro,dog;gato,cat',
  '"perro","dog"\n"gato","cat"',
  '1. perro, dog\n2. gato, cat',
  'Spanish\tEnglish\nperro\tdog\t\ngato\tcat\t',
  'No.\tTerm\tMeaning\n1\tperro\tdog\n2\tgato\tcat',
  '| Word | Meaning |\n|---|---|\n| perro | dog |\n| gato | cat |',
  '#separator:Semicolon\n#guid column:1\n#tags column:4\nx1;perro;dog[sound:a.mp3];pets\nx2;gato;cat;',
])('reads %j as pairs', (list) => {
  expect(read(list)).toEqual(PETS);
});

test.each([
  ['1.5\n-3\n2.5', ['1.5', '-3', '2.5']],
  ['1,5\n2,5', ['1,5', '2,5']],
  ['7:30\n8:15', ['7:30', '8:15']],
  ['7 - 3\n9 - 4', ['7 - 3', '9 - 4']],
  ['1. Mai\n3. Oktober', ['1. Mai', '3. Oktober']],
  ['1\tone\n2\ttwo', ['1 ↔ one', '2 ↔ two']],
  ['7×8=56\n9 - 4 = 5', ['7×8 ↔ 56', '9 - 4 ↔ 5']],
  ['\ufeffcat\r\n\r\n ice  cream \r\n', ['cat', 'ice cream']],
  ['a\tb\tc\nd\te\tf', [...'abcdef']],
  ['cat, dog;fox', ['cat', 'dog', 'fox']],
  ['cat, dog', ['cat', 'dog']],
  ['りんご、みかん', ['りんご', 'みかん']],
  ['Hello, world\nBye', ['Hello, world', 'Bye']],
  ['1 2 30', ['1', '2', '30']],
  ['1,2,3', ['1', '2', '3']],
  ['1,000', ['1,000']],
  ['10, 100, 1,000', ['10', '100', '1,000']],
  ['👩‍👩‍👧🇯🇵 👍🏽', ['👩‍👩‍👧', '🇯🇵', '👍🏽']],
  ['New \\n York', ['New\nYork']],
  ['e\u0301\n\u200b\n\u3000', ['é']],
  ['<b>x</b>\n=1+1\n"q"', ['<b>x</b>', '=1+1', '"q"']],
  ['', []],
])('reads %j', (list, expected) => {
  expect(read(list)).toEqual(expected);
});

test('offers the other ways to read a list', () => {
  expect(readPastedList('Yes, please\nNo, thanks').map(shown)).toEqual([
    ['Yes ↔ please', 'No ↔ thanks'],
    ['Yes', 'please', 'No', 'thanks'],
    ['Yes, please', 'No, thanks'],
  ]);
});

test('tells of words that differ only in case, and of a first side with two meanings', () => {
  expect(readPastedList(input('invisible-twins.txt'))[0].nearTwins).toEqual([['apple', 'Apple']]);
  expect(readPastedList('bank\tUfer\nbank\tBank\ncat\tKatze')[0].conflicts).toEqual([
    { text: 'bank', second: 'Bank' },
  ]);
});

test('any text gives a reading with no blank side', () => {
  const pieces = fc.constantFrom(...'ab1.,;"\t\n -=|•:', '#html:true\n');
  const isSound = (parts) =>
    readPastedList(parts.join(''))[0].entries.every(
      ({ text, second }) => text.trim() !== '' && second?.trim() !== '',
    );
  fc.assert(fc.property(fc.array(pieces, { maxLength: 30 }), isSound), { seed: 3, numRuns: 1000 });
});
