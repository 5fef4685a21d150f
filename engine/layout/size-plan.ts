// Decides which symbols are large on which card. Every card wants one symbol of each rank, and every
// symbol wants its appearances spread from smallest to largest. Starting from chance, the two take
// turns to sort the appearances and space them evenly, which settles close to a Latin square.
// Ranks owe nothing to which cards match. Each round sorts every appearance twice.
import type { Deck } from '../deck/deck.ts';
import type { Random } from '../shared/random.ts';

const ROUNDS = 30;
/** Breaks ties, and lets neighbouring ranks trade places in the early rounds. */
const JITTER = 0.3;

export interface PlannedSize {
  /** From 0 for the card's smallest symbol to 1 for its largest. */
  rank: number;
  /** Marks the lowest and the highest rank of a symbol that appears more than once. */
  extreme?: 'smallest' | 'largest';
}

/** By card, in the order of its symbols. */
export function planSizes(deck: Deck, random: Random): PlannedSize[][] {
  const bySymbol = Array.from({ length: deck.symbols }, (): PlannedSize[] => []);
  const byCard = deck.cards.map((card) =>
    card.map((symbol) => {
      const size = { rank: random() };
      bySymbol[symbol].push(size);
      return size;
    }),
  );
  for (let round = ROUNDS; round > 0; round--) {
    for (const group of [...bySymbol, ...byCard])
      spaceEvenly(group, () => (random() * JITTER * round) / ROUNDS);
  }
  for (const sizes of bySymbol.filter((group) => group.length > 1)) {
    sizes.sort((a, b) => a.rank - b.rank);
    sizes[0].extreme = 'smallest';
    sizes[sizes.length - 1].extreme = 'largest';
  }
  return byCard;
}

function spaceEvenly(group: readonly PlannedSize[], jitter: Random): void {
  for (const size of group) size.rank += jitter();
  group
    .toSorted((a, b) => a.rank - b.rank)
    .forEach((size, place) => {
      size.rank = group.length > 1 ? place / (group.length - 1) : 0.5;
    });
}
