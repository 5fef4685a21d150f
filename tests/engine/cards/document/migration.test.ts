// Release 1.0.0 wrote the records of the sample, and listed the symbols that it showed for each.

import { expect, test } from 'vitest';
import { evenSelection } from '../../../../engine/cards/deck/build-deck.ts';
import { buildWholeDeck, deckSizes } from '../../../../engine/cards/deck/sizes.ts';
import { checksum } from '../../../../engine/cards/document/checksum.ts';
import { setLayout } from '../../../../engine/cards/document/edits.ts';
import { finishedDeck } from '../../../../engine/cards/document/finished.ts';
import { planDeck } from '../../../../engine/cards/document/plan.ts';
import { parseDeck } from '../../../../engine/cards/document/stored-deck.ts';
import { editSymbols } from '../../../../engine/cards/document/symbol-edits.ts';
import samples from '../../../fixtures/formats/stand-ins-1.json';
import { missingOf, shownBy, word } from './support.ts';

test.each(samples)('a version 1 deck keeps its stand-ins, its cards and its lock', ({ record, shows }) => {
  const deck = parseDeck(record);
  expect(shownBy(deck)).toEqual(shows);
  expect(finishedDeck(planDeck(deck), deck).cards).toEqual(record.faces.map(({ placed }) => placed));
  const handmade = missingOf(setLayout({ width: 100 })(deck)).filter(({ handiwork }) => handiwork);
  expect(handmade).toMatchObject([{ card: 1, handiwork: { placed: record.faces[1].placed } }]);
  expect(parseDeck(deck)).toEqual(deck);
});

test('a word added to a version 1 deck changes only the cards of the stand-in that gives way', () => {
  const deck = editSymbols((list) => [...list, word('bird')])(parseDeck(samples[0].record));
  expect(shownBy(deck)).toEqual(samples[0].shows);
  expect(planDeck(deck).meanings[samples[0].shows.indexOf('bird')].first.kind).toBe('word');
  expect(missingOf(deck)).toHaveLength(4);
});

// The sums are those of release 1.1.0.
test.each([
  ['classic', 4024922772],
  ['twin', 2600754945],
  ['triple', 1064490883],
])('the %s constructions, by which saved cards are numbered, never change', (kind, sum) => {
  const decks = deckSizes(kind).map(({ symbolsPerCard, cards }) => {
    const whole = buildWholeDeck(kind, symbolsPerCard);
    return [whole.cards, evenSelection(whole, Math.min(cards, 40))];
  });
  expect(checksum(decks)).toBe(sum);
});
