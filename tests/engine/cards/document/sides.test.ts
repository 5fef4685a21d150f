import { describe, expect, test } from 'vitest';
import { findClashes } from '../../../../engine/cards/document/clashes.ts';
import { exampleMatch } from '../../../../engine/cards/document/example-match.ts';
import { finishedDeck } from '../../../../engine/cards/document/finished.ts';
import { planDeck } from '../../../../engine/cards/document/plan.ts';
import { secondSideOf } from '../../../../engine/cards/document/sides.ts';
import { builtinSymbol, identityOf } from '../../../../engine/cards/symbols/symbol.ts';
import { picture } from '../symbols/support.ts';
import { deckWith, laidOut, pair, word, words } from './support.ts';

const pairs = (count) => Array.from({ length: count }, (_, at) => pair(`a${at}`, `b${at}`));

/** Each card's words as they are printed. */
function printed(change) {
  const deck = laidOut(deckWith({ symbols: pairs(57), ...change }));
  const { cards, symbols, piles } = finishedDeck(planDeck(deck), deck);
  return { piles, cards: cards.map((card) => card.map(({ symbol }) => symbols[symbol])) };
}

const matchesOf = (one, other) =>
  one.flatMap((a) =>
    other.filter((b) => a.text.slice(1) === b.text.slice(1)).map((b) => a.text[0] + b.text[0]),
  );

test('a second side is the one given, or else the name, in the chosen language for a built-in symbol', () => {
  const symbols = [
    pair('7×8', '56'),
    picture('1.png', { name: 'Grandma' }),
    builtinSymbol('banana'),
    { ...builtinSymbol('banana'), name: 'plátano' },
    { ...word('cat'), second: builtinSymbol('cat') },
    word('alone'),
  ];
  const seconds = symbols.map((symbol) => secondSideOf(symbol, 'ja'));
  expect(seconds.map((side) => side?.text ?? side?.id)).toEqual([
    '56',
    'Grandma',
    'バナナ',
    'plátano',
    'cat',
    undefined,
  ]);
});

describe.each([3, 4, 5, 6, 8])('with %i a card', (symbolsPerCard) => {
  test('any card of one pile and any of the other share one translation, and few symbols never match', () => {
    const { cards, piles } = printed({ mode: 'piles', symbolsPerCard });
    const [first, second] = [0, 1].map((pile) => cards.filter((_, at) => piles[at] === pile));
    expect(first.length - second.length).toBe(1);
    for (const one of first) for (const other of second) expect(matchesOf(one, other)).toEqual(['ab']);
    const inBoth =
      new Set(first.flat().map(({ meaning }) => meaning)).size +
      new Set(second.flat().map(({ meaning }) => meaning)).size -
      cards.length;
    // No split of the 7 cards puts every symbol in both piles.
    expect(inBoth).toBe(symbolsPerCard === 3 ? 6 : cards.length);
  });

  test('a mixed deck has both sides on every card, and the most matches across sides that any has', () => {
    const { cards } = printed({ mode: 'mixed', symbolsPerCard });
    for (const card of cards) {
      expect(Math.abs(2 * card.filter(({ side }) => side === 1).length - symbolsPerCard)).toBeLessThan(2);
    }
    const matches = cards.flatMap((one, at) => cards.slice(0, at).flatMap((other) => matchesOf(one, other)));
    expect(matches).toHaveLength((cards.length * (cards.length - 1)) / 2);
    const most = cards.length * Math.floor(symbolsPerCard / 2) * Math.ceil(symbolsPerCard / 2);
    expect(matches.filter(([a, b]) => a !== b)).toHaveLength(most);
  });
});

test('a caption is the word, whichever side that is', () => {
  const symbols = [{ ...word('gato'), second: builtinSymbol('cat') }];
  const plan = planDeck(deckWith({ mode: 'captions', language: 'en', symbolsPerCard: 3, symbols }));
  expect(plan.symbols.slice(0, 2)).toMatchObject([
    { id: 'cat', caption: { text: 'gato' } },
    { id: 'red-apple', caption: { text: 'Apple' } },
  ]);
});

test.each(['piles', 'mixed'])('the example of the mode %s is a match across sides', (mode) => {
  const plan = planDeck(deckWith({ mode, symbols: pairs(57) }));
  for (let turn = 0; turn < 10; turn++) {
    const [shown] = exampleMatch(plan, turn).matches;
    const [a, b] = shown.map((symbol) => plan.symbols[symbol].text).sort();
    expect(b).toBe(a.replace('a', 'b'));
  }
});

test.each([
  ['varied', (count) => count >= 6],
  ['own', (count) => count === 1],
  ['black', (count) => count === 1],
])('the word colours %s reach the printed cards', (wordColours, isRight) => {
  const colours = printed({ wordColours })
    .cards.flat()
    .filter(({ text }) => text === 'a3')
    .map(({ colour }) => colour);
  expect(new Set(colours).size).toSatisfy(isRight);
  expect(colours.includes('#000000')).toBe(wordColours === 'black');
});

test.each([
  ['an equal second side', 'piles', [pair('6×6', '36'), pair('4×9', '36')], 'equal'],
  ['a first side that is another’s second', 'mixed', [pair('pie', 'foot'), pair('tarta', 'Pie')], 'equal'],
  ['one word in two kinds of kana', 'plain', [word('ねこ'), word('ネコ')], 'equal'],
  ['a word that names a photo', 'plain', [picture('1.png', { name: 'Rex' }), word('rex')], 'names'],
  ['a word that names a built-in symbol', 'plain', [word('いぬ'), builtinSymbol('dog')], 'names'],
  ['a word that names an emoji', 'plain', [word('🐱'), word('cat')], 'names'],
  ['two drawings that look alike', 'plain', [builtinSymbol('cow'), builtinSymbol('zebra')], 'alike'],
  ['second sides that no card shows', 'plain', [pair('6×6', '36'), pair('4×9', '36')], undefined],
  ['a word that is its own translation', 'piles', [pair('hotel', 'hotel'), pair('a', 'b')], undefined],
])('the check of meaning on %s', (_name, mode, two, kind) => {
  const symbols = [...two, ...words(5)];
  const { meanings } = planDeck(deckWith({ mode, symbolsPerCard: 3, symbols }));
  const clashes = findClashes(meanings, new Set(symbols.map(identityOf)));
  expect(clashes.map((clash) => [clash.kind, clash.meanings.toSorted()])).toEqual(
    kind ? [[kind, [0, 1]]] : [],
  );
});
