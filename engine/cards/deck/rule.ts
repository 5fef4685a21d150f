import { DigspotError } from '../../shared/errors.ts';
import type { DeckKind } from './deck.ts';

/** Any `cards` cards of the deck share exactly `shared` symbols. */
export const RULES: Readonly<Record<DeckKind, { cards: number; shared: number }>> = {
  classic: { cards: 2, shared: 1 },
  twin: { cards: 2, shared: 2 },
  triple: { cards: 3, shared: 1 },
};

type Card = readonly number[];

/** The symbols that all these cards show. */
export function sharedSymbols(first: Card, ...others: Card[]): number[] {
  return first.filter((symbol) => others.every((card) => card.includes(symbol)));
}

/** Every way to choose `size` of `count` cards, each in rising order. */
export function* cardGroups(count: number, size: number): Generator<number[]> {
  if (size === 0) {
    yield [];
    return;
  }
  for (const group of cardGroups(count, size - 1)) {
    for (let next = (group.at(-1) ?? -1) + 1; next < count; next++) yield [...group, next];
  }
}

/** Throws 'rule-broken' for the first cards that do not keep the rule, numbered from 1 as they are shown. */
export function checkRule(kind: DeckKind, cards: readonly Card[]): void {
  const rule = RULES[kind];
  for (const group of cardGroups(cards.length, rule.cards)) {
    const [first, ...others] = group.map((card) => cards[card]);
    const shared = sharedSymbols(first, ...others).length;
    if (shared === rule.shared) continue;
    const names = group.map((card) => card + 1).join(', ');
    const message = `cards: ${names} share ${shared} symbols, not ${rule.shared}`;
    throw new DigspotError('rule-broken', message, { cards: names, shared, expected: rule.shared });
  }
}
