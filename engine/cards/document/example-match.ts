import { range } from '../../shared/numbers.ts';
import { createRandom, shuffled } from '../../shared/random.ts';
import type { Deck, DeckKind } from '../deck/deck.ts';
import { RULES, sharedSymbols } from '../deck/rule.ts';

/** Cards that show the rule, and the symbols that they share. Turn 0 takes the first to be laid out. */
export function exampleMatch(
  kind: DeckKind,
  deck: Deck,
  turn: number,
): { cards: number[]; shared: number[] } {
  const all = range(deck.cards.length);
  const cards = (turn === 0 ? all : shuffled(all, createRandom(turn))).slice(0, RULES[kind].cards);
  const [first, ...others] = cards.map((card) => deck.cards[card]);
  return { cards, shared: sharedSymbols(first, ...others) };
}
