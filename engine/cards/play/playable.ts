import type { DeckKind } from '../deck/deck.ts';
import type { PlacedSymbol } from '../layout/layout.ts';
import type { CardShape } from '../layout/outline.ts';

/** Where a symbol's square frame has ink: a number a row from the top, and in it a bit a column from the left. */
export type Ink = readonly number[];

export const INK_SIDE = 32;

export interface PlayArt {
  /** A data URL of a square image. */
  readonly url: string;
  readonly ink: Ink;
}

export interface PlayableSymbol extends PlayArt {
  /** Two symbols match when theirs is the same. */
  readonly meaning: number;
  /** What it reads, with its caption, or else what it is called. None for a picture with no name. */
  readonly words: readonly string[];
  /** Whether it is all in one colour, for which another can stand. */
  readonly isPlain: boolean;
}

export interface PlayableCard {
  readonly placed: readonly PlacedSymbol[];
  /** By placement. Empty where a symbol keeps its own colours. */
  readonly colours: readonly string[];
}

/** All that a game needs of a deck, as plain JSON. */
export interface PlayableDeck {
  /** The same for as long as the cards are. A best time is kept under it. */
  readonly id: number;
  readonly name: string;
  readonly kind: DeckKind;
  readonly shape: CardShape;
  readonly cornerRadius: number;
  /** A match then needs a card of each pile, which show its two sides. */
  readonly hasPiles: boolean;
  readonly symbols: readonly PlayableSymbol[];
  readonly cards: readonly PlayableCard[];
}

/** The symbols that stand for a meaning: one, or its two sides. */
export function symbolsOf(deck: PlayableDeck, meaning: number): PlayableSymbol[] {
  return deck.symbols.filter((symbol) => symbol.meaning === meaning);
}
