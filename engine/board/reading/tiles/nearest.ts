// Finds, for each tile and label, the nearest example. One brightness and one shift are first fitted to the
// whole board from a few tiles; each comparison then slides a little further. Costs tiles × examples.
import { range } from '../../../shared/numbers.ts';
import { dot, least, mean, quantile } from '../../../shared/statistics.ts';
import type { Point } from '../../position/geometry.ts';
import { difference, SAMPLES, type SeenTile, SWATCH_LENGTH, type Swatch } from './swatch.ts';

/** A tile whose label is known. */
export interface KnownTile<Label> {
  readonly label: Label;
  readonly swatch: Swatch;
  /** Its cell, if that is known. */
  readonly place?: string;
  /** The tile's own cover, if it was seen to change from that. */
  readonly under?: Swatch;
  /** The pointer or its highlight may lie on this mark. */
  readonly isPointed?: boolean;
}

export function isCover(label: unknown): boolean {
  return label !== 'empty' && label !== 'treasure' && label !== 'finished';
}

export interface Nearest<Label> {
  readonly example: KnownTile<Label>;
  /** The tile at the shift where it is most like the example, and in the example's light. */
  readonly seen: Swatch;
  readonly shift: Point;
  readonly distance: number;
}

/** In pixels of the cut board. */
const MOST_SHIFT = 4;
const STEPS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];
const CENTRED = { x: 0, y: 0 };
const PROBES = 16;
/** From a sixth to twice as bright. */
const GAINS = range(52).map((step) => 1.05 ** (step - 37));
/** What halving or doubling the light must save, as a share of the distance, to be believed. */
const GAIN_COST = 0.4;

type Slider = <Label>(example: KnownTile<Label>, from: Point) => Nearest<Label>;

/** Slides a tile over an example, a pixel at a time, for as long as they grow more alike. */
function sliderOf(tile: SeenTile, gain: number): Slider {
  const swatches = new Map<number, Swatch>();
  return (example, from) => {
    const at = (shift: Point): Nearest<typeof example.label> => {
      const key = shift.y * 4 * MOST_SHIFT + shift.x;
      const seen = swatches.get(key) ?? tile.sample(SAMPLES, shift, gain);
      swatches.set(key, seen);
      return { example, seen, shift, distance: difference(seen, example.swatch) };
    };
    let best = at(from);
    for (let start: Point | undefined; start !== best.shift; ) {
      start = best.shift;
      for (const step of STEPS) {
        const shift = { x: start.x + step.x, y: start.y + step.y };
        const next = Math.hypot(shift.x, shift.y) <= MOST_SHIFT ? at(shift) : best;
        if (next.distance < best.distance) best = next;
      }
    }
    return best;
  };
}

/** How much brighter the cut board is than the examples, and per tile the nearest of each label, nearest first. */
export function findNearest<Label>(
  tiles: readonly SeenTile[],
  examples: readonly KnownTile<Label>[],
): { gain: number; ranks: Nearest<Label>[][] } {
  const probes = range(Math.min(PROBES, tiles.length)).map(
    (probe, _, all) => tiles[Math.floor((probe * tiles.length) / all.length)],
  );
  const gain = fitGain(probes, examples);
  const shifts = probes.map((tile) => rank(tile, [examples], gain, CENTRED)[0].shift);
  const middle = (axis: keyof Point): number =>
    quantile(
      shifts.map((shift) => shift[axis]),
      0.5,
    );
  const shift = { x: middle('x'), y: middle('y') };

  const labels = [...new Set(examples.map(({ label }) => label))];
  const kinds = labels.map((label) => examples.filter((example) => example.label === label));
  const typical = kinds.map(typicalOf);
  const ranks = tiles.map((tile) => {
    const own = examples.findLast(({ place }) => place === tile.place);
    if (!own) return rank(tile, kinds, gain, shift);
    const usual = typical[labels.indexOf(own.label)];
    // What each other label would look like on this tile's own scenery.
    const withOwn = kinds.map((kind, index) => {
      if (labels[index] === own.label) return kind;
      const swatch = exchanged(own.swatch, usual, typical[index]);
      return [...kind, { label: labels[index], swatch }];
    });
    return rank(tile, withOwn, gain, shift);
  });
  return { gain, ranks };
}

function rank<Label>(
  tile: SeenTile,
  kinds: readonly (readonly KnownTile<Label>[])[],
  gain: number,
  shift: Point,
): Nearest<Label>[] {
  const [slide, seen] = [sliderOf(tile, gain), tile.sample(SAMPLES, shift, gain)];
  return kinds
    .map((kind) => slide(least(kind, ({ swatch }) => difference(seen, swatch)) ?? kind[0], shift))
    .sort((one, other) => one.distance - other.distance);
}

/** The mean of each sample, in which the scenery of single tiles averages out. */
function typicalOf(kind: readonly KnownTile<unknown>[]): Float32Array {
  const means = new Float32Array(SWATCH_LENGTH);
  for (const { swatch } of kind) {
    for (let at = 0; at < SWATCH_LENGTH; at++) means[at] += swatch[at] / kind.length;
  }
  return means;
}

/** The swatch with one typical look taken away and another added. */
function exchanged(swatch: Swatch, from: Float32Array, to: Float32Array): Swatch {
  const result = new Uint8ClampedArray(SWATCH_LENGTH);
  for (let at = 0; at < SWATCH_LENGTH; at++) result[at] = swatch[at] - from[at] + to[at];
  return result;
}

/** The gain at which the probes lie nearest to examples. One dot product a pair serves for every gain. */
function fitGain(probes: readonly SeenTile[], examples: readonly KnownTile<unknown>[]): number {
  const known = examples.map(({ swatch }) => new Float32Array(swatch));
  const squares = known.map((swatch) => dot(swatch, swatch));
  const distances = probes.map((tile) => {
    const seen = new Float32Array(tile.sample(SAMPLES));
    const [square, products] = [dot(seen, seen), known.map((swatch) => dot(seen, swatch))];
    return (gain: number): number => {
      let nearest = Infinity;
      for (let at = 0; at < squares.length; at++) {
        nearest = Math.min(nearest, square / gain - 2 * products[at] + gain * squares[at]);
      }
      return Math.sqrt(Math.max(0, nearest) / SWATCH_LENGTH);
    };
  });
  // Logarithms let the tiles that match well decide, whatever lies on the others.
  const misfit = (gain: number): number =>
    mean(distances.map((distance) => Math.log(2 + distance(gain)))) +
    Math.log1p(GAIN_COST * Math.abs(Math.log(gain)));
  return least(GAINS, misfit) ?? 1;
}
