export const DECK_KINDS = ['classic', 'twin', 'triple'] as const;

export type DeckKind = (typeof DECK_KINDS)[number];

export interface Deck {
  /** How many different symbols the cards show. */
  symbols: number;
  /** Each card's symbols, numbered from 0. */
  cards: number[][];
}

export interface DeckOptions {
  kind: DeckKind;
  symbolsPerCard: number;
  /** The whole deck when left out. */
  cards?: number;
}

/** For each symbol, the cards that show it. */
export function cardsBySymbol(deck: Deck): number[][] {
  const showing = Array.from({ length: deck.symbols }, (): number[] => []);
  deck.cards.forEach((symbols, card) => {
    for (const symbol of symbols) showing[symbol].push(card);
  });
  return showing;
}
