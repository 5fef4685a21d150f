// Which side of each symbol a card shows.
import type { Locale } from '../../shared/settings.ts';
import { cardsBySymbol, type Deck } from '../deck/deck.ts';
import { type DeckSymbol, type Drawable, drawingOf, type Side, translationOf } from '../symbols/symbol.ts';
import { BLACK, fitsSymbol, tidyWord, wordSide } from '../symbols/words.ts';
import { nameOf } from './names.ts';

/** First sides only; a pile of each side; both sides on every card; or each symbol with its other side below it. */
export const DECK_MODES = ['plain', 'piles', 'mixed', 'captions'] as const;

/** Which two sides of a word are matched. A symbol that is a picture is always matched with its word. */
export const PAIRINGS = ['picture-word', 'picture-translation', 'word-translation'] as const;

export type Pairing = (typeof PAIRINGS)[number];
export type DeckMode = (typeof DECK_MODES)[number];
/** 0 for a first side, or the pile that shows them; 1 for a second. */
export type SideNumber = 0 | 1;

export interface Meaning {
  readonly symbol: DeckSymbol;
  /** One of the symbol's sides: itself, unless it is a word that is matched with its picture. */
  readonly first: Side;
  /** Undefined in a plain deck, and for a symbol that has none: its first side shows instead. */
  readonly second?: Side;
}

/** What one placement draws. */
export type PrintedSymbol = Drawable & {
  /** An index into the meanings. Two printed symbols match when theirs is the same. */
  readonly meaning: number;
  readonly side: SideNumber;
  /** One that only fills the deck leaves the large sizes to those that the user chose. */
  readonly isStandIn: boolean;
};

/** In a larger deck a symbol is on so many cards that both piles have it as a rule. */
const MOST_CARDS_REORDERED = 31;

/** The one that it was given, or else its name as a word. */
export function secondSideOf(symbol: DeckSymbol, language: Locale): Side | undefined {
  if (symbol.second) return symbol.second;
  const text = tidyWord(symbol.kind === 'builtin' ? nameOf(symbol, language) : symbol.name);
  return text !== '' && fitsSymbol(text) ? wordSide(text) : undefined;
}

/** The pairings that some of these symbols have both sides of. */
export function pairingsOf(symbols: readonly DeckSymbol[]): Pairing[] {
  const has: Record<Pairing, (symbol: DeckSymbol) => unknown> = {
    'picture-word': drawingOf,
    'picture-translation': (symbol) => drawingOf(symbol) && translationOf(symbol),
    'word-translation': translationOf,
  };
  return PAIRINGS.filter((pairing) => symbols.some(has[pairing]));
}

/** A word that lacks one side of the pairing shows the two that it has. */
export function meaningOf(
  symbol: DeckSymbol,
  mode: DeckMode,
  pairing: Pairing | undefined,
  language: Locale,
): Meaning {
  if (mode === 'plain') return { symbol, first: symbol };
  const [drawing, translation] = [drawingOf(symbol), translationOf(symbol)];
  if (pairing === 'picture-word' && (drawing || translation)) {
    return { symbol, first: drawing ?? translation ?? symbol, second: symbol };
  }
  if (pairing === 'picture-translation' && drawing)
    return { symbol, first: drawing, second: translation ?? symbol };
  return { symbol, first: symbol, second: symbol.second ?? drawing ?? secondSideOf(symbol, language) };
}

/** The side without the others that its symbol holds. */
function bare({ second, drawing, ...side }: DeckSymbol): Side {
  return side;
}

/** The first sides by meaning, then the second sides if cards show them apart. */
export function printedSymbols(
  meanings: readonly Meaning[],
  mode: DeckMode,
  own: readonly DeckSymbol[],
): PrintedSymbol[] {
  const sides: SideNumber[] = mode === 'piles' || mode === 'mixed' ? [0, 1] : [0];
  return sides.flatMap((side) =>
    meanings.map((shown, meaning): PrintedSymbol => {
      const [first, second] = [bare(shown.first), shown.second && bare(shown.second)];
      const role = { meaning, side, isStandIn: !own.includes(shown.symbol) };
      if (mode !== 'captions' || !second) return { ...((side === 1 && second) || first), ...role };
      const [above, caption] =
        first.kind === 'word' && second.kind !== 'word' ? [second, first] : [first, second];
      return { ...(above.kind === 'word' ? { ...above, colour: BLACK } : above), caption, ...role };
    }),
  );
}

/** The design with printed symbols in place of meanings. */
export function printedDeck(design: Deck, mode: DeckMode): Deck {
  if (mode === 'plain' || mode === 'captions') return design;
  const sides =
    mode === 'mixed' ? mixSides(design) : design.cards.map((card, at) => card.map(() => pileOf(at)));
  return {
    symbols: 2 * design.symbols,
    cards: design.cards.map((card, at) =>
      card.map((meaning, place) => meaning + sides[at][place] * design.symbols),
    ),
  };
}

/** Cards go to the piles in turn. */
export function pileOf(card: number): SideNumber {
  return card % 2 === 0 ? 0 : 1;
}

/** A symbol that is in one pile only never makes a match, so cards change places while that makes such symbols fewer. */
export function orderedForPiles(design: Deck): Deck {
  const inOnePile = (deck: Deck): number =>
    cardsBySymbol(deck).filter((cards) => new Set(cards.map(pileOf)).size < 2).length;
  if (design.cards.length > MOST_CARDS_REORDERED) return design;
  let [best, fewest] = [design, inOnePile(design)];
  for (let late = design.cards.length - 1; late > 0 && fewest > 0; late--) {
    for (let early = late - 1; early >= 0; early -= 2) {
      const tried = {
        ...best,
        cards: best.cards.with(late, best.cards[early]).with(early, best.cards[late]),
      };
      const count = inOnePile(tried);
      if (count < fewest) [best, fewest] = [tried, count];
    }
  }
  return best;
}

/**
 * Splits the sides evenly on every card and for every symbol, which makes the most matches cross sides. Cards and
 * symbols form a graph. A walk along unused edges enters each node as often as it leaves, so an edge's direction
 * gives its side. Only a walk's ends are uneven, and starting at odd nodes first makes each an end once at most.
 */
function mixSides(design: Deck): SideNumber[][] {
  const count = design.cards.length;
  const sides = design.cards.map((card) => card.map((): SideNumber => 0));
  const unused = [
    ...design.cards.map((card) => new Set(card.map((symbol) => count + symbol))),
    ...cardsBySymbol(design).map((cards) => new Set(cards)),
  ];
  function walk(start: number): void {
    for (let from = start; unused[from].size > 0; ) {
      const [to] = unused[from];
      unused[from].delete(to);
      unused[to].delete(from);
      if (to < count) sides[to][design.cards[to].indexOf(from - count)] = 1;
      from = to;
    }
  }
  for (const [node, edges] of unused.entries()) if (edges.size % 2 === 1) walk(node);
  for (const node of unused.keys()) walk(node);
  return sides;
}
