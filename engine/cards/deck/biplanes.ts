// Twin decks: any two cards share exactly two symbols. A biplane does so with as many cards as symbols.
// Only a few are known, each from a construction of its own; the dearest here reads 4,096 code words.

import { range } from '../../shared/numbers.ts';
import { ASCHBACHER_BLOCKS } from './biplane-79.ts';
import type { Deck } from './deck.ts';

/** The shifts of a set in which every non-zero difference occurs twice. */
function shifts(modulus: number, base: number[]): Deck {
  const cards = range(modulus).map((shift) => base.map((symbol) => (symbol + shift) % modulus));
  return { symbols: modulus, cards };
}

function powerResidues(modulus: number, power: number): number[] {
  return [...new Set(range(modulus - 1).map((root) => (root + 1) ** power % modulus))];
}

function neighbourhoods<Vertex>(vertices: Vertex[], joined: (a: Vertex, b: Vertex) => boolean): Deck {
  const cards = vertices.map((a) => vertices.flatMap((b, symbol) => (joined(a, b) ? [symbol] : [])));
  return { symbols: vertices.length, cards };
}

/** A rook's moves on a 4×4 board. */
function rookMoves(): Deck {
  return neighbourhoods(range(16), (a, b) => (a % 4 === b % 4) !== (a >> 2 === b >> 2));
}

const GOLAY_GENERATOR = 0b1100_0111_0101;

/**
 * The closed neighbourhoods of the Gewirtz graph. Its vertices are the Golay code's words of weight 7
 * that hold the first point and not the second, joined when they share nothing else.
 */
function gewirtz(): Deck {
  const words = range(12).reduce(
    (span, shift) => span.flatMap((word) => [word, word ^ (GOLAY_GENERATOR << shift)]),
    [0],
  );
  const weight = (word: number): number => word.toString(2).replaceAll('0', '').length;
  const vertices = words.filter((word) => (word & 0b11) === 0b01 && weight(word) === 7);
  return neighbourhoods(vertices, (a, b) => a === b || (a & b) === 0b01);
}

/** By symbols a card. */
export const BIPLANES: ReadonlyMap<number, () => Deck> = new Map([
  [3, () => shifts(4, [0, 1, 2])],
  [4, () => shifts(7, [0, ...powerResidues(7, 2)])],
  [5, () => shifts(11, powerResidues(11, 2))],
  [6, rookMoves],
  [9, () => shifts(37, powerResidues(37, 4))],
  [11, gewirtz],
  [13, () => ({ symbols: 79, cards: ASCHBACHER_BLOCKS.map((block) => [...block]) })],
]);

/** Gives every symbol of a classic deck a partner that is always beside it. */
export function doubled({ symbols, cards }: Deck): Deck {
  return {
    symbols: 2 * symbols,
    cards: cards.map((card) => card.flatMap((symbol) => [2 * symbol, 2 * symbol + 1])),
  };
}
