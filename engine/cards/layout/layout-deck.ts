import type { Deck } from '../deck/deck.ts';
import { createDeckLayout } from './deck-layout.ts';
import type { LayoutOptions, Mask, PlacedSymbol } from './layout.ts';

/**
 * Places every card's symbols so that gap and margin hold. `masks` has one mask for each symbol.
 * The same input and seed give the same cards.
 */
export function layoutDeck(deck: Deck, masks: readonly Mask[], options: LayoutOptions): PlacedSymbol[][] {
  const layout = createDeckLayout(deck, masks, options);
  return deck.cards.map((_, card) => layout.layOut(card, 0));
}
