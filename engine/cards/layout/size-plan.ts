// Decides which symbols are large on which card. Every card wants one symbol of each rank, and every
// symbol wants its appearances spread from smallest to largest. Starting from chance, the two take
// turns to sort the appearances and space them evenly, which settles close to a Latin square.
// A lean card, one of mostly spindly symbols, leans toward making its most solid ones large, so that it
// does not look empty. Stand-ins then take each card's lowest ranks. Ranks owe nothing to which cards match.
// Each round sorts every appearance twice.
import type { Random } from '../../shared/random.ts';

const ROUNDS = 30;
/** Breaks ties, and lets neighbouring ranks trade places in the early rounds. */
const JITTER = 0.3;
const LEANING = 15;
/** The ranks that stay empty between a card's stand-ins and the user's own symbols. */
const OWN_LEAD = 0.3;

export interface PlannedSize {
  /** From 0 for the card's smallest symbol to 1 for its largest. */
  rank: number;
  /** Marks the lowest and the highest rank of a symbol that appears more than once. */
  extreme?: 'smallest' | 'largest';
}

interface Appearance extends PlannedSize {
  readonly leaning: number;
}

export interface CardPlan {
  /** In the order of the card's symbols. */
  readonly sizes: readonly PlannedSize[];
  /** How much less solid its symbols are than the deck's, on average; negative if more. */
  readonly leanness: number;
}

/** A symbol's `solidity` is the share of its convex hull that is ink. */
export function planSizes(
  cards: number[][],
  solidity: readonly number[],
  isStandIn: (symbol: number) => boolean,
  random: Random,
): CardPlan[] {
  const meanSolidity = (symbols: number[]): number =>
    symbols.reduce((sum, symbol) => sum + solidity[symbol], 0) / symbols.length;
  const usual = meanSolidity(cards.flat());
  const bySymbol = solidity.map((): Appearance[] => []);
  const plans = cards.map((card) => {
    const leanness = usual - meanSolidity(card);
    const sizes = card.map((symbol) => {
      const appearance = { rank: random(), leaning: LEANING * leanness * (solidity[symbol] - usual) };
      bySymbol[symbol].push(appearance);
      return appearance;
    });
    return { sizes, leanness };
  });
  const groups = [...bySymbol, ...plans.map(({ sizes }) => sizes)];
  for (let round = ROUNDS; round > 0; round--) {
    const heat = round / ROUNDS;
    for (const group of groups) {
      for (const size of group) size.rank += heat * (JITTER * random() + size.leaning);
      spaceEvenly(group);
    }
  }
  for (const sizes of bySymbol.filter((group) => group.length > 1)) {
    sizes.sort(byRank);
    sizes[0].extreme = 'smallest';
    sizes[sizes.length - 1].extreme = 'largest';
  }
  for (const [card, { sizes }] of plans.entries()) putStandInsBelow(sizes, cards[card].map(isStandIn));
  return plans;
}

function putStandInsBelow(sizes: readonly PlannedSize[], areStandIns: readonly boolean[]): void {
  if (new Set(areStandIns).size < 2) return;
  for (const [at, size] of sizes.entries()) if (!areStandIns[at]) size.rank += 2;
  spaceEvenly(sizes);
  for (const [at, size] of sizes.entries()) {
    size.rank = (1 - OWN_LEAD) * size.rank + (areStandIns[at] ? 0 : OWN_LEAD);
    if (size.extreme === (areStandIns[at] ? 'largest' : 'smallest')) size.extreme = undefined;
  }
}

function byRank(a: PlannedSize, b: PlannedSize): number {
  return a.rank - b.rank;
}

function spaceEvenly(group: readonly PlannedSize[]): void {
  group.toSorted(byRank).forEach((size, place) => {
    size.rank = group.length > 1 ? place / (group.length - 1) : 0.5;
  });
}
