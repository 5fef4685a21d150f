import { checkRule } from '../deck/rule.ts';
import type { PlacedSymbol } from '../layout/layout.ts';
import { identityOf } from '../symbols/symbol.ts';
import { createWordColours, type WordColours } from '../symbols/word-colours.ts';
import { BLACK, graphemesOf, isEmoji } from '../symbols/words.ts';
import { checkSymbolCount, currentFaces, type DeckPlan } from './plan.ts';
import { type DeckMode, type Meaning, type PrintedSymbol, pileOf, type SideNumber } from './sides.ts';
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
  const identities = meanings.map(({ symbol }) => identityOf(symbol));
  const firstAlike = identities.map((identity) => identities.indexOf(identity));
  checkRule(
    plan.kind,
    faces.map((placed) => placed.map(({ symbol }) => firstAlike[plan.symbols[symbol].meaning])),
  );

  const symbols = [...plan.symbols];
  const copies = new Map<string, number>();
  const coloursOn = wordColoursOf(plan, stored.wordColours);
  const cards = faces.map((placed, card) =>
    coloursOn(card, placed).map((colour, at) => {
      const word = symbols[placed[at].symbol];
      if (!colour || word.kind !== 'word' || word.colour === colour) return placed[at];
      const key = `${placed[at].symbol}${colour}`;
      const copy = copies.get(key) ?? symbols.push({ ...word, colour }) - 1;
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

/** No colour is given for a word that keeps its own, has a caption, or is all emoji. */
export function wordColoursOf({ deck, symbols }: DeckPlan, choice: StoredDeck['wordColours']): WordColours {
  const isWord = (number: number): boolean => {
    const symbol = symbols.at(number);
    return symbol?.kind === 'word' && !symbol.caption && !graphemesOf(symbol.text).every(isEmoji);
  };
  if (choice === 'varied') return createWordColours(deck.cards, isWord);
  return (_card, placed) =>
    placed.map(({ symbol }) => (choice === 'black' && isWord(symbol) ? BLACK : undefined));
}
