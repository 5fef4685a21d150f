// Knows a mark again under a highlight and a mouse pointer. A highlight tints a whole tile, and a pointer hides a part.
// So a change from the cover is split in two: its colour, which a pointer hardly alters, and its shape, which no tint does.
// A mark that fills its tile is told by the first, and any other by the second.
import { range } from '../../../shared/numbers.ts';
import { count, dot, least, quantile } from '../../../shared/statistics.ts';
import { isBroken, type TileLabel } from '../tile-art.ts';
import { INNER, SAME_LOOK, slidGap, sumOver, type View } from './change.ts';
import type { KnownTile } from './nearest.ts';
import {
  isGreyOver,
  medianColour,
  SAME_COLOUR,
  SAMPLES,
  type SeenTile,
  type Swatch,
  sharedColours,
} from './swatch.ts';

type Example = KnownTile<TileLabel>;

/** How a look differs from a cover. */
interface Marking {
  readonly colour: number[];
  /** Its colour less the cover's. */
  readonly tint: number[];
  /** What is drawn on the cover, less any tint, one channel after the other. */
  readonly shape: Float32Array;
  /** Per inner sample, the square of the shape, and the root of their sum. */
  readonly squares: number[];
  readonly size: number;
}

/** How much of the cover's contrast may be left under a highlight, a dimming or a solid mark. */
const VEILS = range(17).map((sixteenths) => sixteenths / 16);
/** In levels of 255, over the whole tile: what is left of a flat tint is less. */
const LEAST_SHAPE = 40;
/** In levels of 255: a highlight changes a mark's colour by less. */
const MOST_TINT = 50;
/** A pointer makes a mark's shape this many times as large, and leaves this share of its strokes in view. */
const BUSY = 1.2;
const LEAST_SHOWN = 0.45;
/** In samples: a pointer can hide a mark of so few strokes. */
const SPECK = 8;
/** A stroke has this share of the strongest one's strength, and keeps as much of its own under a highlight. */
const FAINTEST_STROKE = 0.35;
/** Until a miss and a hit are both known, a shape needs a likeness that no mark in another colour has. */
const LIKE = { complete: 0.8, incomplete: 0.93 };

const less = (one: number[], other: number[]): number[] => one.map((level, at) => level - other[at]);
const stepOf = (tint: number[]): number => Math.max(...tint.map(Math.abs));

/** Per inner sample, the product of two shapes. */
function productsOf(one: Float32Array, other: Float32Array): number[] {
  const { length } = INNER;
  return INNER.map((_, at) =>
    [at, at + length, at + 2 * length].reduce((sum, each) => sum + one[each] * other[each], 0),
  );
}

function shapeOf(look: Swatch, cover: Swatch): Float32Array {
  const shapes = VEILS.map((veil) =>
    Float32Array.from(
      [0, 1, 2].flatMap((channel) => {
        const changes = INNER.map((at) => look[3 * at + channel] - veil * cover[3 * at + channel]);
        const tint = quantile(changes, 0.5);
        return changes.map((change) => change - tint);
      }),
    ),
  );
  return least(shapes, (each) => each.reduce((sum, value) => sum + Math.abs(value), 0)) ?? shapes[0];
}

const known = new WeakMap<Swatch, { cover: Swatch; marking: Marking }>();

function markingOf(look: Swatch, cover: Swatch): Marking {
  const kept = known.get(look);
  if (kept?.cover === cover) return kept.marking;
  const [colour, shape] = [medianColour(look), shapeOf(look, cover)];
  const squares = productsOf(shape, shape);
  const size = Math.sqrt(dot(shape, shape));
  const marking = { colour, tint: less(colour, medianColour(cover)), shape, squares, size };
  known.set(look, { cover, marking });
  return marking;
}

/** The shape's three channels at an inner sample. */
const strokeAt = ({ shape }: Marking, at: number): number[] =>
  [0, 1, 2].map((channel) => shape[channel * INNER.length + at]);

/** The inner samples that make up most of a shape. */
function strokesOf({ squares }: Marking): number[] {
  const strongest = Math.max(...squares);
  return range(INNER.length).filter((at) => squares[at] > FAINTEST_STROKE ** 2 * strongest);
}

export function keepsColour(look: Swatch, plain: Swatch): boolean {
  return stepOf(markingOf(look, plain).tint) <= MOST_TINT;
}

/** Whether pointing at a tile can have made `look` of `plain`: by a highlight alone, or with a pointer too. */
export function addedTo(plain: Swatch, look: Swatch): 'highlight' | 'pointer' | undefined {
  const added = markingOf(look, plain);
  if (!keepsColour(look, plain) && !isGreyOver(medianColour(plain), added.colour)) return undefined;
  if (added.size < LEAST_SHAPE) return 'highlight';
  const strokes = strokesOf(added).map((at) => 3 * INNER[at]);
  const greys = count(strokes, (at) => isGreyOver(plain.subarray(at), look.subarray(at)));
  return greys > strokes.length / 2 ? 'pointer' : undefined;
}

/** The examples of a label, and the plainest of them. One with more shape may have a pointer on it. */
function markOf(label: TileLabel, examples: readonly Example[], cover: Swatch) {
  const markings = examples
    .filter((example) => example.label === label)
    .map((example) => ({ example, ...markingOf(example.swatch, example.under ?? cover) }))
    .sort((one, other) => one.size - other.size);
  const plain = markings.filter(({ size }) => size <= BUSY * markings[0].size + LEAST_SHAPE);
  return { markings, plain, isFlat: markings[0].size < LEAST_SHAPE };
}

/** Without a faint miss that was learned under the pointer, which may have hidden all of it. */
export function withoutHiddenMisses(examples: readonly Example[], cover: Swatch): readonly Example[] {
  if (!examples.some(({ label }) => label === 'empty')) return examples;
  const { markings, plain, isFlat } = markOf('empty', examples, cover);
  const isFaint = stepOf(plain[0].tint) <= MOST_TINT && (isFlat || strokesOf(plain[0]).length <= SPECK);
  const hidden = markings.slice(plain.length).map(({ example }) => example);
  return isFaint ? examples.filter((example) => !hidden.includes(example)) : examples;
}

/** Whether the look has the colour or the strokes of a label's mark itself, and not only a pointer in common with one. */
export function showsMark(
  tile: SeenTile,
  cover: Swatch,
  label: TileLabel,
  examples: readonly Example[],
): boolean {
  const look = tile.sample(SAMPLES);
  const seen = markingOf(look, cover);
  const { markings, plain, isFlat } = markOf(label, examples, cover);
  const isFill = isFlat || markings.every(({ tint }) => stepOf(tint) > SAME_COLOUR);
  const isAlike = ({ example }: { example: Example }): boolean => sharedColours(look, example.swatch) > 1 / 3;
  return (
    (isFill && (markings.some((mark) => hasColour(seen, mark)) || plain.some(isAlike))) ||
    plain.some((mark) => hasStrokes(seen, mark) || slidGap(tile, mark.example.swatch) <= 3 * SAME_LOOK)
  );
}

function hasColour(seen: Marking, { colour, tint }: Marking): boolean {
  // An opaque mark keeps its colour on any cover, and another its tint.
  const gap = Math.min(stepOf(less(colour, seen.colour)), stepOf(less(tint, seen.tint)));
  // A colour on the way from the cover's to the mark's is a highlight, or the mark is still fading in.
  const share = dot(seen.tint, tint) / dot(tint, tint);
  const onTheWay = tint.map((level) => share * level);
  const isOnTheWay = share < 1 && stepOf(less(seen.tint, onTheWay)) <= SAME_COLOUR;
  return gap < stepOf(seen.tint) && (gap <= SAME_COLOUR || (gap < stepOf(tint) / 2 && !isOnTheWay));
}

function hasStrokes(seen: Marking, mark: Marking): boolean {
  const strokes = strokesOf(mark);
  const isShown = (at: number): boolean => {
    const product = dot(strokeAt(seen, at), strokeAt(mark, at));
    const strength = product / mark.squares[at];
    return (
      strength > FAINTEST_STROKE &&
      strength < 2 &&
      product > LIKE.complete * Math.sqrt(seen.squares[at] * mark.squares[at])
    );
  };
  return mark.size >= LEAST_SHAPE && count(strokes, isShown) > LEAST_SHOWN * strokes.length;
}

/** The mark whose shape the look has, under any tint, in the best of `views`. `isComplete`: a miss and a hit are known. */
export function markByShape(
  look: Swatch,
  cover: Swatch,
  examples: readonly Example[],
  views: readonly View[],
  isComplete: boolean,
): TileLabel | undefined {
  const seen = markingOf(look, cover);
  const sizes = views.map((view) => Math.sqrt(sumOver(view, seen.squares)));
  if (Math.min(...sizes) < LEAST_SHAPE) return undefined;
  const marks = examples.flatMap(({ label, swatch, under }) =>
    under ? { label, ...markingOf(swatch, under) } : [],
  );
  const likenessTo = ({ shape, squares }: Marking): number => {
    const products = productsOf(seen.shape, shape);
    const likenesses = views.map((view, at) => {
      const size = Math.sqrt(sumOver(view, squares));
      return size < LEAST_SHAPE ? 0 : sumOver(view, products) / (size * sizes[at]);
    });
    return Math.max(...likenesses);
  };
  // A mark that fills its tile is not on one that keeps its cover's colour.
  const far = marks.filter(({ tint }) => stepOf(less(tint, seen.tint)) > stepOf(seen.tint) + MOST_TINT);
  const [best, ...others] = marks
    .filter(({ label }) => !far.some((mark) => mark.label === label))
    .map((mark) => ({ label: mark.label, likeness: likenessTo(mark) }))
    .sort((one, other) => other.likeness - one.likeness);
  if (!best || !isBroken(best.label) || best.likeness < (isComplete ? LIKE.complete : LIKE.incomplete))
    return undefined;
  const rival = others.find(({ label }) => label !== best.label)?.likeness ?? 0;
  return 1 - rival > 2 * (1 - best.likeness) + 0.05 ? best.label : undefined;
}
