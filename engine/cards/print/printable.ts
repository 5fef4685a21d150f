import type { DeckKind } from '../deck/deck.ts';
import type { PlacedSymbol } from '../layout/layout.ts';
import type { CardShape } from '../layout/outline.ts';

/** A finished deck, as every export sees it. */
export interface PrintableDeck {
  /** On the backs and the rules sheet. May be empty. */
  readonly title: string;
  readonly kind: DeckKind;
  readonly card: CardShape;
  readonly cards: readonly (readonly PlacedSymbol[])[];
  /** By symbol number, in the reader's language. */
  readonly names: readonly string[];
}

export interface PrintProgress {
  readonly done: number;
  readonly total: number;
}

export const MM_PER_INCH = 25.4;
/** The cutting line: thin and grey, so that what the scissors miss hardly shows. */
export const OUTLINE = { width: 0.2, colour: '#8c8c8c' };

/** The largest scale at which the cards show each symbol, in order of symbol number. */
export function largestScales(cards: PrintableDeck['cards']): Map<number, number> {
  const scales = new Map<number, number>();
  for (const { symbol, scale } of cards.flat().sort((a, b) => a.symbol - b.symbol)) {
    scales.set(symbol, Math.max(scale, scales.get(symbol) ?? 0));
  }
  return scales;
}
