// Tells a tile by how it differs from its own cover. Every sample counts alike and in full, so a dot of three pixels
// is a change, and a mark is known again on any scenery or lettering. Costs examples + labels × shifts.
import { range } from '../../../shared/numbers.ts';
import { least, mean } from '../../../shared/statistics.ts';
import type { Point } from '../../position/geometry.ts';
import type { KnownTile } from './nearest.ts';
import { isGreyOver, SAMPLES, type SeenTile, type Swatch } from './swatch.ts';

/** In pixels of the cut: further out lie the neighbours' highlights and the overlay's rings. */
const REACH = 11.5;
export const INNER = range(SAMPLES.length).filter((at) => Math.hypot(SAMPLES[at].x, SAMPLES[at].y) <= REACH);
const AROUND = SAMPLES.map(({ x, y }) =>
  range(SAMPLES.length).filter((at) => Math.hypot(SAMPLES[at].x - x, SAMPLES[at].y - y) === 3),
);
const MOST_SHIFT = 3.7;
const STEPS = range(9).map((at) => ({ x: (at % 3) - 1, y: Math.floor(at / 3) - 1 }));

/** In levels of 255: what compression does to a sample. */
const NOISE = 6;
/** Half a pixel of shift changes a sample by this share of the step to its neighbour. */
export const SLIP = 0.2;
/** Two looks with no greater gap are the same. */
export const SAME_LOOK = 12;
/** A mark is just like another up to this share of its strength, which counts up to `STRONG`. */
const EXACT = 0.14;
const STRONG = 250;
export const MOST_EXACT = SAME_LOOK + EXACT * STRONG;

/** Between two samples of swatches, or two pixels of cut boards. */
export const stepAt = (one: ArrayLike<number>, at: number, other: ArrayLike<number>, from = at): number =>
  Math.max(
    Math.abs(one[3 * at] - other[3 * from]),
    Math.abs(one[3 * at + 1] - other[3 * from + 1]),
    Math.abs(one[3 * at + 2] - other[3 * from + 2]),
  );

const knownEdges = new WeakMap<Swatch, number[]>();

/** Per inner sample, the greatest step to a neighbour. */
export function edgesOf(swatch: Swatch): number[] {
  const edges =
    knownEdges.get(swatch) ??
    INNER.map((at) => AROUND[at].reduce((most, next) => Math.max(most, stepAt(swatch, at, swatch, next)), 0));
  knownEdges.set(swatch, edges);
  return edges;
}

/** Per inner sample, the square of what noise and shift cannot explain of the difference. It may be as in `otherwise`. */
function excessOf(one: Swatch, other: Swatch, otherwise: Swatch): number[] {
  const [edges, otherEdges, moreEdges] = [edgesOf(one), edgesOf(other), edgesOf(otherwise)];
  return INNER.map((at, index) => {
    const slip = SLIP * Math.min(edges[index], Math.max(otherEdges[index], moreEdges[index]));
    return Math.max(0, Math.min(stepAt(one, at, other), stepAt(one, at, otherwise)) - NOISE - slip) ** 2;
  });
}

/** The unexplained difference. */
export function gapBetween(one: Swatch, other: Swatch, otherwise = other): number {
  return Math.sqrt(excessOf(one, other, otherwise).reduce((sum, excess) => sum + excess));
}

/** The least gap that sliding a pixel at a time leads to. */
export function slid(gapAt: (shift: Point) => number): { shift: Point; gap: number } {
  let best = { shift: { x: 0, y: 0 }, gap: gapAt({ x: 0, y: 0 }) };
  for (let from: Point | undefined; from !== best.shift && best.gap > 0; ) {
    from = best.shift;
    for (const { x, y } of STEPS) {
      const shift = { x: from.x + x, y: from.y + y };
      const gap = (x || y) && Math.hypot(shift.x, shift.y) < MOST_SHIFT ? gapAt(shift) : Infinity;
      if (gap < best.gap) best = { shift, gap };
    }
  }
  return best;
}

/** The gap to `look` at the shift where it is least. */
export function slidGap(tile: SeenTile, look: Swatch): number {
  return slid((shift) => gapBetween(tile.sample(SAMPLES, shift), look)).gap;
}

export interface ChangeMatch<Label> {
  readonly example: KnownTile<Label>;
  readonly gap: number;
  /** The gap, as a share of how far the tile or the example is from its cover. */
  readonly share: number;
  readonly isExact: boolean;
}

/** For each label, the example whose change from its cover is most like the tile's from `cover`. The nearest first. */
export function matchChange<Label>(
  tile: SeenTile,
  cover: SeenTile | undefined,
  examples: readonly KnownTile<Label>[],
): ChangeMatch<Label>[] {
  const shifted = new Map<number, { seen: Swatch; own?: Swatch }>();
  const viewAt = (shift: Point): { seen: Swatch; own?: Swatch } => {
    const key = 16 * shift.y + shift.x;
    const view = shifted.get(key) ?? {
      seen: tile.sample(SAMPLES, shift),
      own: cover?.sample(SAMPLES, shift),
    };
    shifted.set(key, view);
    return view;
  };
  // An opaque mark has the example's colours. Elsewhere the tile's own cover shows, tinted as the example's is.
  const gapTo = ({ swatch, under }: KnownTile<Label>, shift = { x: 0, y: 0 }): number => {
    const { seen, own } = viewAt(shift);
    const tinted = own && under ? swatch.map((level, at) => level - under[at] + own[at]) : swatch;
    return gapBetween(seen, swatch, tinted);
  };

  function matchOf(example: KnownTile<Label>): ChangeMatch<Label> {
    const { gap } = slid((shift) => gapTo(example, shift));
    const { seen, own = example.under } = viewAt({ x: 0, y: 0 });
    const strength = own
      ? Math.max(gapBetween(seen, own), gapBetween(example.swatch, example.under ?? own))
      : 0;
    return {
      example,
      gap,
      share: gap / strength,
      isExact: gap <= SAME_LOOK + EXACT * Math.min(strength, STRONG),
    };
  }

  return [...new Set(examples.map(({ label }) => label))]
    .flatMap((label) => {
      const likeliest = examples
        .filter((example) => example.label === label)
        .map((example) => ({ example, gap: gapTo(example) }))
        .sort((one, other) => one.gap - other.gap)
        .slice(0, 2);
      return (
        least(
          likeliest.map(({ example }) => matchOf(example)),
          ({ gap }) => gap,
        ) ?? []
      );
    })
    .sort((one, other) => one.gap - other.gap);
}

/** A pointer hides no more of a tile than this share, and hangs this many pixels off the spot that it points at. */
const POINTER = { mostShare: 0.5, leastOffset: 3 };

/** Whether `look` can be `plain` with a mouse pointer on it: a patch without colour that is not centred, as marks are. */
export function hasPointerOn(look: Swatch, plain: Swatch): boolean {
  const patch = INNER.filter((at) => stepAt(look, at, plain) > 2 * NOISE);
  const offset = Math.hypot(mean(patch.map((at) => SAMPLES[at].x)), mean(patch.map((at) => SAMPLES[at].y)));
  const colourOf = (swatch: Swatch, at: number): Swatch => swatch.subarray(3 * at, 3 * at + 3);
  return (
    patch.length <= POINTER.mostShare * INNER.length &&
    offset >= POINTER.leastOffset &&
    patch.every((at) => isGreyOver(colourOf(plain, at), colourOf(look, at)))
  );
}
