// A swatch is a tile's look as 61 colours, sampled on a disc so that it suits hexes and squares. Two swatches
// are compared mainly by what differs from their own mean colour, so that scenery and shade matter little.
import { clamp, range } from '../../../shared/numbers.ts';
import { dot, mean } from '../../../shared/statistics.ts';
import type { Point } from '../../position/geometry.ts';
import { cellKey } from '../../position/grid.ts';
import type { CutBoard } from '../cut-board.ts';
import type { Tiling } from '../tiling.ts';

/** In pixels of the cut board. Each sample is the mean of a square this wide. */
const SPACING = 3;
const RADIUS = 12.8;

/** Where a swatch samples, in pixels of the cut board from the tile's centre. Stored examples depend on it. */
export const SAMPLES: readonly Point[] = range(81)
  .map((index) => ({ x: ((index % 9) - 4) * SPACING, y: (Math.floor(index / 9) - 4) * SPACING }))
  .filter(({ x, y }) => Math.hypot(x, y) <= RADIUS);

export const SWATCH_LENGTH = 3 * SAMPLES.length;

/** Red, green and blue of each sample. */
export type Swatch = Uint8ClampedArray;

/** Selection frames, glows and the neighbours' shadows lie at the rim, so samples count less towards it. */
const FALLOFF = 6;
const bell = SAMPLES.map(({ x, y }) => Math.exp(-(x * x + y * y) / (2 * FALLOFF ** 2)));
/** Per sample. They add up to 1. */
export const WEIGHTS = Float64Array.from(bell, (weight) => weight / bell.reduce((sum, each) => sum + each));

/** How much a difference of mean colour counts, beside the same difference of detail. */
const MEAN_WEIGHT = 0.35;

/** The root mean square difference, in levels of 255. */
export function difference(one: Swatch, other: Swatch): number {
  let red = 0;
  let green = 0;
  let blue = 0;
  let squares = 0;
  for (let sample = 0, at = 0; at < one.length; sample++, at += 3) {
    const weight = WEIGHTS[sample];
    const r = one[at] - other[at];
    const g = one[at + 1] - other[at + 1];
    const b = one[at + 2] - other[at + 2];
    red += weight * r;
    green += weight * g;
    blue += weight * b;
    squares += weight * (r * r + g * g + b * b);
  }
  return Math.sqrt((squares - (1 - MEAN_WEIGHT ** 2) * (red * red + green * green + blue * blue)) / 3);
}

/** In levels of 255. */
export const SAME_COLOUR = 16;

/** The share of the samples that have the same colour in both. */
export function sharedColours(one: ArrayLike<number>, other: ArrayLike<number>): number {
  const isSame = (at: number): boolean => Math.abs(one[at] - other[at]) <= SAME_COLOUR;
  let shared = 0;
  for (let at = 0; at < one.length; at += 3) if (isSame(at) && isSame(at + 1) && isSame(at + 2)) shared++;
  return (3 * shared) / one.length;
}

/** Red, green and blue. */
export function medianColour(colours: Uint8ClampedArray): number[] {
  const values = new Uint8Array(colours.length / 3);
  return [0, 1, 2].map((channel) => {
    for (let at = 0; at < values.length; at++) values[at] = colours[3 * at + channel];
    return values.sort()[values.length >> 1];
  });
}

/** Whether `colour` can be `background` partly covered by white, grey or black. */
export function isGreyOver(background: ArrayLike<number>, colour: ArrayLike<number>): boolean {
  const [from, to] = [background, colour].map((each) => [each[0] - each[1], each[2] - each[1]]);
  const left = clamp((from[0] * to[0] + from[1] * to[1]) / (from[0] ** 2 + from[1] ** 2 || 1), 0, 1);
  return Math.hypot(to[0] - left * from[0], to[1] - left * from[1]) <= SAME_COLOUR;
}

/** From 1 to −1, how alike two swatches are in where they are light and dark, whatever their colours. */
export function patternLikeness(one: Swatch, other: Swatch): number {
  const [first, second] = [one, other].map((swatch) => {
    const lights = SAMPLES.map((_, at) => swatch[3 * at] + swatch[3 * at + 1] + swatch[3 * at + 2]);
    return Float32Array.from(lights, (light) => light - mean(lights));
  });
  return dot(first, second) / (Math.sqrt(dot(first, first) * dot(second, second)) || 1);
}

/** How far a swatch is from being flat. */
export function contrastOf(swatch: Swatch): number {
  const [colour, flat] = [medianColour(swatch), new Uint8ClampedArray(SWATCH_LENGTH)];
  for (let at = 0; at < SWATCH_LENGTH; at++) flat[at] = colour[at % 3];
  return difference(swatch, flat);
}

/** One tile of a cut board. */
export interface SeenTile {
  /** Its cell, by which the same tile is known in another picture. */
  readonly place: string;
  /** The colours at `points`, which are in pixels of the cut board from its centre, divided by `gain`. */
  readonly sample: (points: readonly Point[], shift?: Point, gain?: number) => Uint8ClampedArray;
}

export function seeTiles({ cells }: Tiling, { width, rgb }: CutBoard, centres: readonly Point[]): SeenTile[] {
  const pixels = new DataView(rgb.buffer, rgb.byteOffset, rgb.length);
  return centres.map(({ x, y }, tile) => ({
    place: cellKey(cells[tile]),
    sample: (points, shift, gain = 1) =>
      sampleAround(pixels, width, (y + (shift?.y ?? 0)) * width + x + (shift?.x ?? 0), points, gain),
  }));
}

/** A pixel is read as one number, so that one addition serves red and blue. */
export const RED_AND_BLUE = 0xff00ff;
export const GREEN = 0xff00;

function sampleAround(
  pixels: DataView,
  width: number,
  centre: number,
  points: readonly Point[],
  gain: number,
): Swatch {
  const colours = new Uint8ClampedArray(3 * points.length);
  const scale = 1 / (SPACING ** 2 * gain);
  for (let point = 0; point < points.length; point++) {
    let redAndBlue = 0;
    let green = 0;
    let at = 3 * (centre + (points[point].y - 1) * width + points[point].x - 1);
    for (let row = 0; row < SPACING; row++, at += 3 * width) {
      const left = pixels.getInt32(at, true);
      const middle = pixels.getInt32(at + 3, true);
      const right = pixels.getInt32(at + 6, true);
      redAndBlue += (left & RED_AND_BLUE) + (middle & RED_AND_BLUE) + (right & RED_AND_BLUE);
      green += (left & GREEN) + (middle & GREEN) + (right & GREEN);
    }
    colours[3 * point] = (redAndBlue & 0xffff) * scale;
    colours[3 * point + 1] = (green >> 8) * scale;
    colours[3 * point + 2] = (redAndBlue >> 16) * scale;
  }
  return colours;
}
