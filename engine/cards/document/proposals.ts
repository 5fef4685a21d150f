import { type Fault, toFault } from '../../shared/errors.ts';
import { DECK_KINDS, type DeckKind } from '../deck/deck.ts';
import { buildWholeDeck, type DeckSize, deckSizes, decksFor } from '../deck/sizes.ts';

export interface SizeProposal {
  readonly size: DeckSize;
  /** Symbols to spare; negative when some are missing. */
  readonly spare: number;
}

export function findSize(kind: DeckKind, symbolsPerCard: number): DeckSize | undefined {
  return deckSizes(kind).find((size) => size.symbolsPerCard === symbolsPerCard);
}

/** For the symbols at hand: the largest deck that they make, the next one up, and exact fits of other kinds. */
export function proposeDecks(kind: DeckKind, symbols: number): SizeProposal[] {
  const { fitting, larger } = decksFor(kind, symbols);
  const others = DECK_KINDS.filter((other) => other !== kind).flatMap((other) =>
    deckSizes(other).filter((size) => size.symbols === symbols),
  );
  return [...fitting.slice(0, 1), ...larger.slice(0, 1), ...others].map((size) => ({
    size,
    spare: symbols - size.symbols,
  }));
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
