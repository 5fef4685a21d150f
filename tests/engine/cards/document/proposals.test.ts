import { expect, test } from 'vitest';
import { exampleMatch } from '../../../../engine/cards/document/example-match.ts';
import { planDeck } from '../../../../engine/cards/document/plan.ts';
import { proposeDecks, whyNoDeck } from '../../../../engine/cards/document/proposals.ts';
import { deckWith } from './support.ts';

test.each([
  [1, ['classic 7×3, -6']],
  [8, ['classic 7×3, 1', 'classic 13×4, -5']],
  [16, ['classic 13×4, 3', 'classic 21×5, -5']],
  [21, ['classic 21×5, 0', 'classic 31×6, -10']],
  [20, ['classic 16×5, 0', 'classic 13×4, 7', 'classic 21×5, -1']],
  [30, ['classic 25×6, 0', 'classic 21×5, 9', 'classic 31×6, -1']],
])('%i symbols are offered the decks around them, with what is spare or missing', (symbols, expected) => {
  const offered = proposeDecks('classic', symbols).map(
    (size) => `${size.kind} ${size.cards}×${size.symbolsPerCard}, ${symbols - size.symbols}`,
  );
  expect(offered).toEqual(expected);
});

test('a size that does not exist has a reason, and one that does has none', () => {
  expect([7, 8, 11, 13].map((size) => whyNoDeck('classic', size)?.code)).toEqual([
    'deck-impossible',
    undefined,
    'deck-impossible',
    'deck-unknown',
  ]);
});

test.each([
  ['classic', 2, 1],
  ['twin', 2, 2],
  ['triple', 3, 1],
])('the example of a %s deck is %i cards that all show the same %i', (kind, count, matches) => {
  const plan = planDeck(deckWith({ kind, symbolsPerCard: 6 }));
  for (let turn = 0; turn < 10; turn++) {
    const { cards, matches: shown } = exampleMatch(plan, turn);
    const shared = [...new Set(shown.flat())];
    expect([new Set(cards).size, shared.length]).toEqual([count, matches]);
    for (const card of cards) expect(plan.deck.cards[card]).toEqual(expect.arrayContaining(shared));
  }
});
