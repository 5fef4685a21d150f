// Removes a plain background by a flood from the picture's edge, so that the same colour inside an outline stays.
// Faint specks that compression leaves behind go too, and the rim of what remains gets back its soft edge.
// Each pixel is flooded at most once: time and memory are linear in the pixels.
import { borderOf, type Colour, colourDistance, LEAST_ALPHA, type Pixels } from './pixels.ts';

export interface Background {
  readonly colour: Colour;
  /** How far its pixels stray from that colour, on average. */
  readonly noise: number;
  /** How much of the border has that colour, from 0 to 1. */
  readonly share: number;
}

const LEAST_TOLERANCE = 10;
const MOST_TOLERANCE = 36;
/** A border pixel further than this from the median is ink, not noise. */
const NOISE_LIMIT = 24;
const TOLERANCE_PER_NOISE = 4;
/** A picture with this much of its border transparent has lost its background already. */
const CLEAR_BORDER_SHARE = 0.02;
/** A speck is an island that is both this small a share of the picture and this faint. */
const SPECK_SHARE = 0.0005;
const SPECK_CONTRAST = 56;

const UNSEEN = 0;
const REMOVED = 1;
const KEPT = 2;

/** The main colour of the border, or undefined when the picture lies on a transparent background. */
export function findBackground(pixels: Pixels): Background | undefined {
  const { data } = pixels;
  const border = borderOf(pixels);
  const clear = border.filter((pixel) => data[pixel * 4 + 3] < LEAST_ALPHA);
  if (clear.length > border.length * CLEAR_BORDER_SHARE) return undefined;

  const median = (channel: number): number =>
    Uint8Array.from(border, (pixel) => data[pixel * 4 + channel]).sort()[border.length >> 1];
  const colour: Colour = [median(0), median(1), median(2)];
  const distances = border.map((pixel) => colourDistance(data, pixel, colour));
  const near = distances.filter((value) => value <= NOISE_LIMIT);
  const noise = near.reduce((sum, value) => sum + value, 0) / Math.max(1, near.length);
  return { colour, noise, share: near.length / border.length };
}

export function removeBackground(pixels: Pixels, { colour, noise }: Background): Pixels {
  const { width, height, data } = pixels;
  const tolerance = Math.min(MOST_TOLERANCE, LEAST_TOLERANCE + noise * TOLERANCE_PER_NOISE);
  const contrast = new Uint8Array(width * height);
  for (let pixel = 0; pixel < contrast.length; pixel++) contrast[pixel] = colourDistance(data, pixel, colour);

  const state = new Uint8Array(contrast.length);
  const flood = createFlood(width, contrast, state);
  flood(borderOf(pixels), tolerance, REMOVED);
  for (let pixel = state.indexOf(UNSEEN); pixel >= 0; pixel = state.indexOf(UNSEEN, pixel)) {
    const island = flood([pixel], 255, KEPT);
    const small = island.length < state.length * SPECK_SHARE;
    if (small && island.every((member) => contrast[member] < SPECK_CONTRAST)) {
      for (const member of island) state[member] = REMOVED;
    }
  }

  const cutout = { width, height, data: data.slice() };
  for (let pixel = 0; pixel < state.length; pixel++) {
    if (state[pixel] === REMOVED) cutout.data[pixel * 4 + 3] = 0;
    else if (onRim(state, width, pixel)) soften(cutout, pixel, colour, coverage(contrast, width, pixel));
  }
  return cutout;
}

/** Marks the unseen pixels that `seeds` reach through a contrast of at most `most`, and lists them. */
type Flood = (seeds: readonly number[], most: number, mark: number) => Int32Array;

function createFlood(width: number, contrast: Uint8Array, state: Uint8Array): Flood {
  const queue = new Int32Array(state.length);
  return (seeds, most, mark) => {
    let length = 0;
    const visit = (pixel: number): void => {
      if (state[pixel] !== UNSEEN || contrast[pixel] > most) return;
      state[pixel] = mark;
      queue[length++] = pixel;
    };
    seeds.forEach(visit);
    for (let next = 0; next < length; next++) {
      const pixel = queue[next];
      const x = pixel % width;
      if (x > 0) visit(pixel - 1);
      if (x < width - 1) visit(pixel + 1);
      if (pixel >= width) visit(pixel - width);
      if (pixel + width < state.length) visit(pixel + width);
    }
    return queue.subarray(0, length);
  };
}

function onRim(state: Uint8Array, width: number, pixel: number): boolean {
  const x = pixel % width;
  return (
    (x > 0 && state[pixel - 1] === REMOVED) ||
    (x < width - 1 && state[pixel + 1] === REMOVED) ||
    (pixel >= width && state[pixel - width] === REMOVED) ||
    (pixel + width < state.length && state[pixel + width] === REMOVED)
  );
}

/** How much of a rim pixel is ink, taking its strongest neighbour for pure ink. */
function coverage(contrast: Uint8Array, width: number, pixel: number): number {
  const neighbours = [pixel, pixel - 1, pixel + 1, pixel - width, pixel + width];
  return contrast[pixel] / Math.max(...neighbours.map((neighbour) => contrast[neighbour] ?? 0));
}

/** Takes the background's share out of a blended pixel, so that no halo of its colour is left. */
function soften({ data }: Pixels, pixel: number, background: Colour, ink: number): void {
  background.forEach((value, channel) => {
    data[pixel * 4 + channel] = value + (data[pixel * 4 + channel] - value) / ink;
  });
  data[pixel * 4 + 3] *= ink;
}
