import { DigspotError } from '../../shared/errors.ts';
import { LIMITS } from '../../shared/limits.ts';
import { range } from '../../shared/numbers.ts';
import { BIPLANES, doubled } from './biplanes.ts';
import type { Deck, DeckKind } from './deck.ts';
import { isPrimePower } from './field.ts';
import { cubePlanes, inversivePlane, projectivePlane } from './planes.ts';

/** A whole deck that can be built. */
export interface DeckSize {
  readonly kind: DeckKind;
  readonly symbolsPerCard: number;
  readonly cards: number;
  readonly symbols: number;
  /** On how many cards each symbol appears. */
  readonly appearances: number;
}

interface Design {
  readonly cards: number;
  readonly symbols: number;
  build(): Deck;
}

function classicDesign(symbolsPerCard: number): Design | undefined {
  const order = symbolsPerCard - 1;
  if (!Number.isInteger(order) || !isPrimePower(order)) return undefined;
  const cards = order ** 2 + order + 1;
  return { cards, symbols: cards, build: () => projectivePlane(order) };
}

function twinDesign(symbolsPerCard: number): Design | undefined {
  const build = BIPLANES.get(symbolsPerCard);
  const cards = (symbolsPerCard * (symbolsPerCard - 1)) / 2 + 1;
  if (build) return { cards, symbols: cards, build };
  const half = classicDesign(symbolsPerCard / 2);
  return half && { cards: half.cards, symbols: 2 * half.symbols, build: () => doubled(half.build()) };
}

function tripleDesign(symbolsPerCard: number): Design | undefined {
  if (symbolsPerCard === 7) return { cards: 8, symbols: 14, build: cubePlanes };
  const order = Math.floor(Math.sqrt(symbolsPerCard));
  if (order * (order + 1) !== symbolsPerCard || !isPrimePower(order)) return undefined;
  const cards = order ** 2 + 1;
  return { cards, symbols: order * cards, build: () => inversivePlane(order) };
}

const DESIGNS = { classic: classicDesign, twin: twinDesign, triple: tripleDesign };

/** Every whole deck of a kind, by rising symbols a card. */
export function deckSizes(kind: DeckKind): DeckSize[] {
  return range(LIMITS.symbolsPerCard + 1).flatMap((symbolsPerCard) => {
    const design = DESIGNS[kind](symbolsPerCard);
    if (!design) return [];
    const { cards, symbols } = design;
    return [{ kind, symbolsPerCard, cards, symbols, appearances: (cards * symbolsPerCard) / symbols }];
  });
}

/** The decks that `symbols` symbols are enough for, and those that need more: each list nearest first. */
export function decksFor(kind: DeckKind, symbols: number): { fitting: DeckSize[]; larger: DeckSize[] } {
  const sizes = deckSizes(kind).sort((a, b) => a.symbols - b.symbols);
  return {
    fitting: sizes.filter((size) => size.symbols <= symbols).reverse(),
    larger: sizes.filter((size) => size.symbols > symbols),
  };
}

/** The sizes that exist just below and just above `symbolsPerCard`: one or two. */
export function nearestSizes(kind: DeckKind, symbolsPerCard: number): DeckSize[] {
  const sizes = deckSizes(kind);
  const below = sizes.findLast((size) => size.symbolsPerCard < symbolsPerCard);
  const above = sizes.find((size) => size.symbolsPerCard > symbolsPerCard);
  return [below, above].filter((size) => size !== undefined);
}

export function buildWholeDeck(kind: DeckKind, symbolsPerCard: number): Deck {
  const design = DESIGNS[kind](symbolsPerCard);
  if (design) return design.build();
  const code = whyMissing(kind, symbolsPerCard);
  const nearest = nearestSizes(kind, symbolsPerCard).map((size) => size.symbolsPerCard);
  const deck = `full ${kind} deck with ${symbolsPerCard} symbols a card`;
  const cause = {
    'deck-impossible': `no ${deck} exists`,
    'deck-unknown': `no ${deck} is known`,
    'deck-unavailable': `Digspot has no construction for a ${deck}`,
  }[code];
  const message = `symbolsPerCard: ${cause}; choose ${nearest.join(' or ')}`;
  throw new DigspotError(code, message, { symbolsPerCard, nearest: nearest.join(', ') });
}

/** Orders of projective planes ruled out by the Bruck–Ryser theorem and, for 10, by exhaustive search. */
const IMPOSSIBLE_ORDERS = [6, 10, 14, 21, 22];

function whyMissing(
  kind: DeckKind,
  symbolsPerCard: number,
): 'deck-impossible' | 'deck-unknown' | 'deck-unavailable' {
  if (kind !== 'classic' || symbolsPerCard < 3) return 'deck-unavailable';
  return IMPOSSIBLE_ORDERS.includes(symbolsPerCard - 1) ? 'deck-impossible' : 'deck-unknown';
}
