// Decks for the symbols at hand.
import { type Fault, toFault } from '../../shared/errors.ts';
import { cardsBySymbol, type DeckKind } from '../deck/deck.ts';
import { buildWholeDeck, type DeckSize, deckSizes, decksFor } from '../deck/sizes.ts';
import { withoutOneSymbol } from './design.ts';

/** That of the shop-bought game. */
export const USUAL_SYMBOLS = 57;
/** With more on a card, a deck is chosen for the user only if it takes every symbol. */
const USUAL_PER_CARD = 8;
const MOST_PER_CARD_UNASKED = 12;
/** A deck of every symbol is worth having while it has this share of the cards of one that leaves some out. */
const FAIR_SHARE = 2 / 3;
/** The youngest age, in years, that classic decks suit, by symbols a card. Our own advice. */
const AGES = new Map([
  [3, 2],
  [4, 3],
  [5, 4],
  [6, 5],
  [8, 6],
]);

/** A whole deck, or what is left of one without `omitted` of its symbols. */
export interface ProposedSize extends Pick<DeckSize, 'kind' | 'symbolsPerCard' | 'cards' | 'symbols'> {
  readonly omitted?: number;
}

export function findSize(kind: DeckKind, symbolsPerCard: number): DeckSize | undefined {
  return deckSizes(kind).find((size) => size.symbolsPerCard === symbolsPerCard);
}

export function youngestAge({
  kind,
  symbolsPerCard,
}: Pick<DeckSize, 'kind' | 'symbolsPerCard'>): number | undefined {
  return kind === 'classic' ? AGES.get(symbolsPerCard) : undefined;
}

/** A deck of exactly this many symbols, each on two cards or more, if one has a fair number of cards. */
function exactSize(kind: DeckKind, symbols: number): ProposedSize | undefined {
  const { fitting, larger } = decksFor(kind, symbols);
  const [below, above] = [fitting.at(0), larger.at(0)];
  if (below?.symbols === symbols) return below;
  if (!below || !above) return undefined;
  let deck = buildWholeDeck(kind, above.symbolsPerCard);
  for (let omitted = 0; deck.cards.length >= FAIR_SHARE * below.cards; omitted++) {
    const shown = cardsBySymbol(deck).filter((cards) => cards.length > 0);
    if (shown.length < symbols || shown.some((cards) => cards.length < 2)) break;
    if (shown.length === symbols) {
      return { kind, symbolsPerCard: above.symbolsPerCard, omitted, cards: deck.cards.length, symbols };
    }
    deck = withoutOneSymbol(deck);
  }
  return undefined;
}

/** Each size of the kind, with the deck of exactly this many symbols in place of the whole one that it is cut from. */
export function sizesFor(kind: DeckKind, symbols: number): ProposedSize[] {
  const exact = exactSize(kind, symbols);
  return deckSizes(kind).map((size) => (size.symbolsPerCard === exact?.symbolsPerCard ? exact : size));
}

/** The deck that this many symbols make without stand-ins; undefined if they are too few for any. */
export function sizeForSymbols(kind: DeckKind, symbols: number): ProposedSize | undefined {
  const exact = exactSize(kind, symbols);
  if (exact && exact.symbolsPerCard <= MOST_PER_CARD_UNASKED) return exact;
  return decksFor(kind, symbols).fitting.find(({ symbolsPerCard }) => symbolsPerCard <= USUAL_PER_CARD);
}

/** A deck of exactly these symbols, and the whole decks just below and above. Another kind is another game. */
export function proposeDecks(kind: DeckKind, symbols: number): ProposedSize[] {
  const { fitting, larger } = decksFor(kind, symbols);
  const exact = exactSize(kind, symbols);
  return [...(exact?.omitted ? [exact] : []), ...fitting.slice(0, 1), ...larger.slice(0, 1)];
}

/** Why there is no deck of this size; undefined if there is one. */
export function whyNoDeck(kind: DeckKind, symbolsPerCard: number): Fault | undefined {
  try {
    buildWholeDeck(kind, symbolsPerCard);
    return undefined;
  } catch (error) {
    return toFault(error);
  }
}
