import { type Random, shuffled } from '../../shared/random.ts';
import { RULES, sharedSymbols } from '../deck/rule.ts';
import type { PlayableDeck } from './playable.ts';

export interface Deal {
  readonly cards: readonly number[];
  /** The meanings that all of them show. */
  readonly matches: readonly number[];
}

/**
 * Deals cards for the first of the `wanted` meanings that can be a match. They show it in two ways if the deck
 * does, and are not those of the `last` deal if there are others.
 */
export function deal(deck: PlayableDeck, wanted: readonly number[], last: Deal, random: Random): Deal {
  const meaningsOn = (card: number): number[] =>
    deck.cards[card].placed.map(({ symbol }) => deck.symbols[symbol].meaning);
  const pack = shuffled([...deck.cards.keys()], random).sort(
    (one, other) => Number(last.cards.includes(one)) - Number(last.cards.includes(other)),
  );
  const count = RULES[deck.kind].cards;
  for (const meaning of wanted) {
    const sideOn = (card: number): number | undefined =>
      deck.cards[card].placed[meaningsOn(card).indexOf(meaning)]?.symbol;
    const holders = pack.filter((card) => sideOn(card) !== undefined);
    const otherSide = holders.filter((card) => sideOn(card) !== sideOn(holders[0]));
    if (holders.length < count || (deck.hasPiles && otherSide.length === 0)) continue;
    const cards = [...new Set([holders[0], ...otherSide.slice(0, 1), ...holders])].slice(0, count);
    const [first, ...others] = cards.map(meaningsOn);
    return { cards, matches: sharedSymbols(first, ...others) };
  }
  throw new Error('No cards of the deck have a match');
}
