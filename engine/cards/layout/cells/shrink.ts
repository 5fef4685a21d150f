// Relaxed cells are much alike, so a symbol would be the same size on every card, and a spindly one always
// among the smallest. At its smallest a symbol is therefore drawn smaller than its cell allows. At its largest
// it cannot grow, so as few others as it takes give way until it is in the larger half of its card.
import type { Pose } from '../body/body.ts';
import type { CardTask } from '../task.ts';

/** The most that a symbol shrinks, at a variation of 1: at its own smallest, and to give way. */
const SMALLEST_SHRINK = 0.6;
const MOST_GIVING_WAY = 0.9;
/** A symbol that gives way ends up this share of the other's size. */
const CLEARLY_SMALLER = 0.97;
/** Keeps rounding from taking a symbol below its least radius. */
const LEAST_RADIUS_SPARE = 1.001;

/** Per symbol, what to scale its fitted pose by. One of 1 or more leaves it as it is. */
export function shrinkFactors({ bodies, sizes, variation }: CardTask, fitted: readonly Pose[]): number[] {
  const factors = sizes.map(({ extreme }) => (extreme === 'smallest' ? 1 - SMALLEST_SHRINK * variation : 1));
  const fittedSizes = fitted.map(({ radius }, at) => radius * Math.sqrt(bodies[at].inkArea));
  const sizeOf = (at: number): number => factors[at] * fittedSizes[at];
  const isLargest = (at: number): boolean => sizes[at].extreme === 'largest';
  const bySize = [...sizes.keys()].sort((a, b) => sizeOf(a) - sizeOf(b));
  const ceiling = CLEARLY_SMALLER * Math.min(...bySize.filter(isLargest).map(sizeOf));
  const smallerHalf = bySize.filter((at) => !isLargest(at)).slice(0, Math.floor(sizes.length / 2));
  for (const at of smallerHalf.filter((each) => sizeOf(each) > ceiling)) {
    factors[at] = Math.max(ceiling / fittedSizes[at], 1 - MOST_GIVING_WAY * variation);
  }
  return factors.map((factor, at) =>
    Math.max(factor, (LEAST_RADIUS_SPARE * bodies[at].leastRadius) / fitted[at].radius),
  );
}
