// A swatch is a tile's look as 61 colours, sampled on a disc so that it suits hexes and squares. Two swatches
// are compared mainly by what differs from their own mean colour, so that scenery and shade matter little.
import { range } from '../../shared/numbers.ts';
import type { Point } from '../position/geometry.ts';
import { cellKey } from '../position/grid.ts';
import type { Frame } from './frame.ts';
import type { Tiling } from './tiling.ts';

/** In frame pixels. Each sample is the mean of a square this wide. */
const SPACING = 3;
const RADIUS = 12.8;

/** Where a swatch samples, in frame pixels from the tile's centre. Stored examples depend on it. */
export const SAMPLES: readonly Point[] = range(81)
  .map((index) => ({ x: ((index % 9) - 4) * SPACING, y: (Math.floor(index / 9) - 4) * SPACING }))
  .filter(({ x, y }) => Math.hypot(x, y) <= RADIUS);

export const SWATCH_LENGTH = 3 * SAMPLES.length;

/** Red, green and blue of each sample. */
export type Swatch = Uint8ClampedArray;

/** How much a difference of mean colour counts, beside the same difference of detail. */
const MEAN_WEIGHT = 0.35;

/** The root mean square difference, in levels of 255. */
export function difference(one: Swatch, other: Swatch): number {
  let red = 0;
  let green = 0;
  let blue = 0;
  let squares = 0;
  for (let at = 0; at < SWATCH_LENGTH; at += 3) {
    const r = one[at] - other[at];
    const g = one[at + 1] - other[at + 1];
    const b = one[at + 2] - other[at + 2];
    red += r;
    green += g;
    blue += b;
    squares += r * r + g * g + b * b;
  }
  const ofMean = (red * red + green * green + blue * blue) / SAMPLES.length;
  return Math.sqrt((squares - (1 - MEAN_WEIGHT ** 2) * ofMean) / SWATCH_LENGTH);
}

/** The swatch's mean colour all over. */
export function flattened(swatch: Swatch): Swatch {
  const sums = [0, 0, 0];
  for (let at = 0; at < SWATCH_LENGTH; at++) sums[at % 3] += swatch[at];
  return swatch.map((_, at) => sums[at % 3] / SAMPLES.length);
}

export function contrastOf(swatch: Swatch): number {
  return difference(swatch, flattened(swatch));
}

/** One tile of a frame. */
export interface SeenTile {
  /** Its cell, by which the same tile is known in another picture. */
  readonly place: string;
  /** The colours at `points`, which are in frame pixels from its centre, divided by `gain`. */
  readonly sample: (points: readonly Point[], shift?: Point, gain?: number) => Uint8ClampedArray;
}

export function seeTiles({ cells }: Tiling, { width, rgb }: Frame, centres: readonly Point[]): SeenTile[] {
  const row = 3 * width;
  const three = (at: number): number => rgb[at - 3] + rgb[at] + rgb[at + 3];
  return centres.map((centre, tile) => ({
    place: cellKey(cells[tile]),
    sample(points, shift = { x: 0, y: 0 }, gain = 1) {
      const colours = new Uint8ClampedArray(3 * points.length);
      const middle = (centre.y + shift.y) * row + 3 * (centre.x + shift.x);
      for (let point = 0; point < points.length; point++) {
        const pixel = middle + points[point].y * row + 3 * points[point].x;
        for (let channel = 0; channel < 3; channel++) {
          const at = pixel + channel;
          colours[3 * point + channel] = (three(at - row) + three(at) + three(at + row)) / (9 * gain);
        }
      }
      return colours;
    },
  }));
}
