import { range } from '../../shared/numbers.ts';
import { createRandom, shuffled } from '../../shared/random.ts';
import { RULES, sharedSymbols } from '../deck/rule.ts';
import type { DeckPlan } from './plan.ts';

export interface ExampleMatch {
  readonly cards: readonly number[];
  /** For each meaning that they share, the printed symbol that shows it on each card. */
  readonly matches: readonly (readonly number[])[];
}

/** Cards that show the rule, across sides where the deck has two. Turn 0 takes the first to be laid out. */
export function exampleMatch({ kind, design, deck }: DeckPlan, turn: number): ExampleMatch {
  const all = range(design.cards.length);
  const order = turn === 0 ? all : shuffled(all, createRandom(turn));
  const given = order.slice(0, RULES[kind].cards - 1);
  function exampleWith(last: number): ExampleMatch {
    const cards = [...given, last];
    const [first, ...others] = cards.map((card) => design.cards[card]);
    const matches = sharedSymbols(first, ...others).map((meaning) =>
      cards.map((card) => deck.cards[card][design.cards[card].indexOf(meaning)]),
    );
    return { cards, matches };
  }
  const crosses = (last: number): boolean =>
    exampleWith(last).matches.some((shown) => new Set(shown).size > 1);
  const others = order.slice(given.length);
  return exampleWith(others.find(crosses) ?? others[0]);
}
