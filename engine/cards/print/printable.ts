import type { DeckKind } from '../deck/deck.ts';
import { cardGroups, RULES, sharedSymbols } from '../deck/rule.ts';
import type { PlacedSymbol } from '../layout/layout.ts';
import type { CardShape } from '../layout/outline.ts';
import type { Sticker } from '../pictures/border.ts';
import type { Typeface } from '../symbols/symbol.ts';

/** One picture or word, as cards show it. */
export interface PrintedSide {
  /** The number of the symbol that it stands for. */
  readonly symbol: number;
  /** In the reader's language. */
  readonly name: string;
  /** Whether it is one of the user's own pictures. */
  readonly isOwn: boolean;
  readonly isPerson?: boolean;
  /** The colour is for wherever no card decides. */
  readonly word?: { readonly text: string; readonly colour: string };
  readonly sticker?: Sticker;
}

/** Its `symbol` is the number of a side. */
export interface PlacedSide extends PlacedSymbol {
  /** A word's colour on this card. */
  readonly colour?: string;
}

/** A finished deck, as every export sees it. */
export interface PrintableDeck {
  /** May be empty. */
  readonly name: string;
  readonly kind: DeckKind;
  readonly typeface: Typeface;
  readonly card: CardShape;
  /** The least mm from a symbol to the card's edge. */
  readonly margin: number;
  readonly cards: readonly (readonly PlacedSide[])[];
  /** By card, 0 or 1. Only a deck of two piles has them. */
  readonly piles?: readonly number[];
  readonly sides: readonly PrintedSide[];
  /** By symbol number: its first side and any second one. */
  readonly symbols: readonly (readonly number[])[];
}

export interface PrintProgress {
  readonly done: number;
  readonly total: number;
}

export const MM_PER_INCH = 25.4;
export const PILE_LETTERS = ['A', 'B'];

/** By card, the numbers of its symbols, whichever side of each it shows. */
export function symbolsByCard({ cards, sides }: PrintableDeck): number[][] {
  return cards.map((card) => card.map((placed) => sides[placed.symbol].symbol));
}

/** Every two cards, or three of a triple deck. With two piles, only those that take from both. */
export function* playedGroups({ cards, kind, piles }: PrintableDeck): Generator<number[]> {
  for (const group of cardGroups(cards.length, RULES[kind].cards)) {
    if (!piles || group.some((card) => piles[card] !== piles[group[0]])) yield group;
  }
}

/** The sides of each symbol that some card shows, in the symbols' order. */
export function usedSymbols(deck: PrintableDeck): (readonly number[])[] {
  const used = new Set(symbolsByCard(deck).flat());
  return deck.symbols.filter((_, symbol) => used.has(symbol));
}

/** Whether cards show some symbol in two ways. */
export function showsBothSides({ cards, sides }: PrintableDeck): boolean {
  const shown = [...new Set(cards.flat().map((placed) => placed.symbol))];
  return new Set(shown.map((side) => sides[side].symbol)).size < shown.length;
}

/** Cards that are played together, and for each symbol that they share, the one or two sides that they show of it. */
export interface Match {
  readonly cards: readonly number[];
  readonly shared: readonly (readonly number[])[];
}

export function matchesOf(deck: PrintableDeck, groups: Iterable<readonly number[]>): Match[] {
  const symbols = symbolsByCard(deck);
  return Array.from(groups, (cards): Match => {
    const [one, ...others] = cards.map((card) => symbols[card]);
    const shared = sharedSymbols(one, ...others).map((symbol) => [
      ...new Set(cards.map((card) => deck.cards[card][symbols[card].indexOf(symbol)].symbol)),
    ]);
    return { cards, shared };
  });
}

export function crossesSides({ shared }: Match): boolean {
  return shared.every((sides) => sides.length > 1);
}
