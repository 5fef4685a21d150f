import { checkRule } from '../deck/rule.ts';
import type { PlacedSymbol } from '../layout/layout.ts';
import { identityOf } from '../symbols/symbol.ts';
import { checkSymbolCount, currentFaces, type DeckPlan } from './plan.ts';
import { type DeckMode, INK, type Meaning, type PrintedSymbol, pileOf, type SideNumber } from './sides.ts';
import type { StoredDeck } from './stored-deck.ts';

/** A deck as it is printed. */
export interface FinishedDeck {
  readonly mode: DeckMode;
  readonly meanings: readonly Meaning[];
  /** The plan's printed symbols, and then a copy of a word for each further colour that it has on some card. */
  readonly symbols: readonly PrintedSymbol[];
  readonly cards: PlacedSymbol[][];
  /** By card, in a deck of two piles. */
  readonly piles?: readonly SideNumber[];
}

/** Checks the rule on what players will see: a repeated symbol counts as one. */
export function finishedDeck(plan: DeckPlan, stored: StoredDeck): FinishedDeck {
  checkSymbolCount(plan);
  const { mode, meanings } = plan;
  const faces = currentFaces(plan, stored).map((face) => face?.placed ?? []);
  const identities = meanings.map(({ first }) => identityOf(first));
  const firstAlike = identities.map((identity) => identities.indexOf(identity));
  checkRule(
    plan.kind,
    faces.map((placed) => placed.map(({ symbol }) => firstAlike[plan.symbols[symbol].meaning])),
  );

  const symbols = [...plan.symbols];
  const copies = new Map<string, number>();
  const cards = faces.map((placed, card) =>
    colouredSymbols(plan, stored, card, placed).map((coloured, at) => {
      const { symbol } = placed[at];
      if (coloured === symbols[symbol] || coloured.kind !== 'word') return placed[at];
      const key = `${symbol}${coloured.colour}`;
      const copy = copies.get(key) ?? symbols.push(coloured) - 1;
      copies.set(key, copy);
      return { ...placed[at], symbol: copy };
    }),
  );
  return {
    mode,
    meanings,
    symbols,
    cards,
    piles: mode === 'piles' ? cards.map((_, at) => pileOf(at)) : undefined,
  };
}

/** What each of a card's placements draws, with the words in the colours that they have on this card. */
export function colouredSymbols(
  plan: DeckPlan,
  { wordColours }: Pick<StoredDeck, 'wordColours'>,
  _card: number,
  placed: readonly PlacedSymbol[],
): PrintedSymbol[] {
  return placed.map(({ symbol: number }) => {
    const symbol = plan.symbols[number];
    if (symbol.kind !== 'word') return symbol;
    const colour = wordColours === 'black' ? INK : symbol.colour;
    return colour === symbol.colour ? symbol : { ...symbol, colour };
  });
}
