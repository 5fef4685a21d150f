import { evenSelection } from '../deck/build-deck.ts';
import { cardsBySymbol, type Deck, type DeckKind } from '../deck/deck.ts';
import { buildWholeDeck } from '../deck/sizes.ts';

/** A construction, and how much of it a deck has. */
export interface DesignChoice {
  readonly kind: DeckKind;
  readonly symbolsPerCard: number;
  /** How many symbols are dropped with all their cards. */
  readonly omitted: number;
  /** Null for all that are left. */
  readonly cards: number | null;
  /** Those that must be among them, by their place in `allCards`. The first ones count most. */
  readonly keptCards?: readonly number[];
}

export interface NumberedDesign {
  readonly design: Deck;
  /** For each of the design's symbols, its number in the whole deck. They differ once some are dropped. */
  readonly numbers: readonly number[];
}

/** One edit asks for the same design several times, and a large one is slow to build. */
let latest: { readonly key: string; readonly design: NumberedDesign } | undefined;

export function numberedDesign(choice: DesignChoice): NumberedDesign {
  const key = [choice.kind, choice.symbolsPerCard, choice.omitted, choice.cards, choice.keptCards].join();
  if (latest?.key !== key) latest = { key, design: buildDesign(choice) };
  return latest.design;
}

function buildDesign({ cards, keptCards = [], ...choice }: DesignChoice): NumberedDesign {
  const deck = withoutOmitted(choice);
  // In the order of its construction, a whole deck opens with every card of one symbol.
  const even = cards === deck.cards.length ? deck.cards : evenSelection(deck, cards ?? deck.cards.length);
  const kept = new Set(keptCards.flatMap((at) => deck.cards.slice(at, at + 1)).slice(0, even.length));
  const waiting = [...kept].filter((card) => !even.includes(card));
  // They take the last places that no other kept card has.
  const chosen = even
    .toReversed()
    .map((card) => (kept.has(card) ? card : (waiting.pop() ?? card)))
    .reverse();
  const numbers = [...new Set(chosen.flat())].sort((a, b) => a - b);
  const renumbered = chosen.map((card) => card.map((symbol) => numbers.indexOf(symbol)));
  return { design: { symbols: numbers.length, cards: renumbered }, numbers };
}

/** Drops the symbol that costs the fewest cards. The others keep their numbers, and the cards keep the rule. */
export function withoutOneSymbol(deck: Deck): Deck {
  const costs = cardsBySymbol(deck).map((cards) => cards.length || Number.POSITIVE_INFINITY);
  const dropped = costs.lastIndexOf(Math.min(...costs));
  return { ...deck, cards: deck.cards.filter((card) => !card.includes(dropped)) };
}

/** Every card that is left once the symbols are omitted, by the numbers of the whole deck. */
export function allCards(choice: Omit<DesignChoice, 'cards'>): number[][] {
  return withoutOmitted(choice).cards;
}

/** How many cards are left once the symbols are omitted. */
export function mostCards(choice: Omit<DesignChoice, 'cards'>): number {
  return allCards(choice).length;
}

function withoutOmitted({ kind, symbolsPerCard, omitted }: Omit<DesignChoice, 'cards'>): Deck {
  let deck = buildWholeDeck(kind, symbolsPerCard);
  for (let count = 0; count < omitted && deck.cards.length > 0; count++) deck = withoutOneSymbol(deck);
  return deck;
}
