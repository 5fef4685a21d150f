// A patch is a tile's look as a few dozen colours, sampled on a disc so that it suits hexes and squares.
// It is held as its mean colour and the detail around that mean: light changes the first far more than the
// second. One dot product then gives the distance between two patches under any lighting.
import type { Point } from '../position/geometry.ts';
import type { Frame } from './frame.ts';

const SPACING = 3;
const RADIUS = 12.8;

/** Where a patch samples, in frame pixels from the tile's centre. Stored examples depend on it. */
export const SAMPLES: readonly Point[] = Array.from({ length: 81 }, (_, index) => ({
  x: ((index % 9) - 4) * SPACING,
  y: (Math.floor(index / 9) - 4) * SPACING,
})).filter(({ x, y }) => Math.hypot(x, y) <= RADIUS);

export const PATCH_LENGTH = 3 * SAMPLES.length;

export interface Patch {
  /** Red, green and blue of each sample. */
  readonly colours: Uint8Array;
  readonly mean: readonly number[];
  readonly detail: Float32Array;
  /** The mean square of `detail`. */
  readonly energy: number;
}

/** How a picture's brightness differs from the examples': a colour `c` shows as `gain · c + lift`. */
export interface Lighting {
  readonly gain: number;
  readonly lift: number;
}

export const SAME_LIGHT: Lighting = { gain: 1, lift: 0 };

/** Light falls unevenly on a board, so each tile may be this much brighter or darker than the rest. */
const LOCAL_GAIN = 0.07;
/** Codecs and colour spaces shift whole colours, so these count less than detail. */
const MEAN_WEIGHT = 0.4;

export function patchOf(colours: Uint8Array): Patch {
  const detail = new Float32Array(PATCH_LENGTH);
  const mean = [0, 1, 2].map((channel) => {
    let sum = 0;
    for (let at = channel; at < PATCH_LENGTH; at += 3) sum += colours[at];
    const middle = sum / SAMPLES.length;
    for (let at = channel; at < PATCH_LENGTH; at += 3) detail[at] = colours[at] - middle;
    return middle;
  });
  return { colours, mean, detail, energy: meanProduct(detail, detail) };
}

export function patchAt({ width, rgb }: Frame, centre: Point): Patch {
  const colours = new Uint8Array(PATCH_LENGTH);
  for (let sample = 0; sample < SAMPLES.length; sample++) {
    const pixel = 3 * ((centre.y + SAMPLES[sample].y) * width + centre.x + SAMPLES[sample].x);
    for (let channel = 0; channel < 3; channel++) colours[3 * sample + channel] = rgb[pixel + channel];
  }
  return patchOf(colours);
}

/** The patch as it would look in the examples' light. */
export function unlit({ colours }: Patch, { gain, lift }: Lighting): Patch {
  return patchOf(colours.map((value) => Math.min(255, Math.max(0, Math.round((value - lift) / gain)))));
}

export function meanProduct(one: Float32Array, other: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at += 3) {
    sum += one[at] * other[at] + one[at + 1] * other[at + 1] + one[at + 2] * other[at + 2];
  }
  return sum / PATCH_LENGTH;
}

/** Two patches laid over each other. */
export interface Pair {
  readonly seen: Patch;
  readonly known: Patch;
  /** The mean product of their details. */
  readonly overlap: number;
}

export function pairOf(seen: Patch, known: Patch): Pair {
  return { seen, known, overlap: meanProduct(seen.detail, known.detail) };
}

/** The root mean square difference in levels of 255, at the local gain that makes it least. */
export function distance({ seen, known, overlap }: Pair, { gain, lift }: Lighting): number {
  let [seenSquare, product, knownSquare] = [seen.energy, overlap, known.energy];
  for (let channel = 0; channel < 3; channel++) {
    const colour = seen.mean[channel] - lift;
    seenSquare += (MEAN_WEIGHT / 3) * colour ** 2;
    product += (MEAN_WEIGHT / 3) * colour * known.mean[channel];
    knownSquare += (MEAN_WEIGHT / 3) * known.mean[channel] ** 2;
  }
  const best = product / (knownSquare || 1);
  const local = Math.min(gain * (1 + LOCAL_GAIN), Math.max(gain * (1 - LOCAL_GAIN), best));
  return Math.sqrt(Math.max(0, seenSquare - 2 * local * product + local ** 2 * knownSquare));
}
