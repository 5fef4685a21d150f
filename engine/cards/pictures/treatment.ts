// Tells clip art from photos. Clip art lies on a transparent or plain background, or is made of a few flat
// colours; anything else is a photo. Colours are judged on a fixed number of samples.
import { DigspotError } from '../../shared/errors.ts';
import type { Treatment } from '../symbols/picture-symbol.ts';
import type { PictureSymbol } from '../symbols/symbol.ts';
import { type Background, findBackground, removeBackground } from './background.ts';
import { hasPaleOutline } from './border.ts';
import { cropWithin, moveCrop } from './crop.ts';
import {
  colourDistance,
  fullBox,
  inkBox,
  LEAST_ALPHA,
  longerSide,
  type PixelBox,
  type Pixels,
  WHITE_PIXEL,
} from './pixels.ts';

/** The part of a picture that becomes the symbol. */
export interface Trimmed {
  readonly pixels: Pixels;
  readonly box: PixelBox;
}

const SAMPLES_PER_SIDE = 96;
/** The share of the border in one colour that makes a plain background. Tightly cut art on white needs less. */
const PLAIN_SHARE = 0.9;
const PLAIN_WHITE_SHARE = 0.5;
const NEAR_WHITE = 20;
/** A sky, a wall or a sheet of paper is never as even as this. */
const DRAWN_NOISE = 2;
/** Flat art has this share of its ink in so many colours. */
const FLAT_COLOURS = 8;
const FLAT_SHARE = 0.8;
/** Ink that fills this much of its box is a rectangle, such as a photo in a frame. */
const RECTANGLE_SHARE = 0.96;
/** A cut-out with less than this share of its ink darker than paper is white on a dark ground, which belongs to it. */
const VISIBLE_SHARE = 0.02;
/** A circle would lose too much of a longer picture. */
const LONGEST_ROUND_ASPECT = 2.4;
/** Until its faces are known, an upright photo's circle lies this share of itself above the middle. */
const HEADROOM = 0.15;

/** Without its background, and trimmed. A picture that is all background stays whole. */
export function cutOut(pixels: Pixels): Trimmed {
  const background = findBackground(pixels);
  const cutout = background ? removeBackground(pixels, background) : pixels;
  const box = inkBox(cutout);
  return box ? { pixels: cutout, box } : { pixels, box: fullBox(pixels) };
}

/** With its background, less any empty border. */
export function keepWhole(pixels: Pixels): Trimmed {
  const background = findBackground(pixels);
  // A coloured border may be part of the design, as on a flag or a sign.
  const empty = !background || (background.share >= PLAIN_SHARE && isWhite(background));
  return { pixels, box: empty ? cutOut(pixels).box : fullBox(pixels) };
}

type Assessment = Pick<PictureSymbol, 'treatment' | 'crop' | 'cutoutSide' | 'border' | 'status'>;

/** How a new picture is best treated. A photo is round while it waits for its subject to be found. */
export function assess(pixels: Pixels): Assessment {
  const whole = { pixels, box: fullBox(pixels) };
  const background = findBackground(pixels);
  if (background ? !showsOnPaper(pixels, 0) : !inkBox(pixels)) {
    throw new DigspotError('picture-blank', 'picture: nothing in it would show on white paper');
  }
  const plain = !background || isPlain(whole, background);
  const subject = plain ? cutOut(pixels) : whole;
  const shows = !background || showsOnPaper(subject.pixels, VISIBLE_SHARE);
  const { box } = shows ? subject : whole;
  const treatment = shows ? chooseTreatment(subject, plain, background) : 'whole';
  const measures = { treatment, crop: cropWithin(pixels, box), cutoutSide: longerSide(box) };
  if (treatment === 'round') {
    const crop = moveCrop(pixels, measures.crop, 0, box.height === pixels.height ? -HEADROOM : 0);
    return { ...measures, crop, border: true, status: 'waiting' };
  }
  if (treatment === 'whole') return measures;
  const mayBePortrait = background !== undefined && !isFlat(subject.pixels, inkIn(subject));
  return {
    ...measures,
    ...(hasPaleOutline(subject.pixels) && { border: true }),
    ...(mayBePortrait && { status: 'waiting' }),
  };
}

function chooseTreatment(subject: Trimmed, plain: boolean, background?: Background): Treatment {
  const ink = inkIn(subject);
  const flat = isFlat(subject.pixels, ink);
  // A shaded subject before a coloured backdrop is a photo, however even the backdrop is.
  const hasShape =
    ink.length < SAMPLES_PER_SIDE ** 2 * RECTANGLE_SHARE && (!background || isWhite(background));
  if (plain && (flat || hasShape)) return 'cutout';
  const isOnPaper = background !== undefined && background.share >= PLAIN_SHARE;
  if (isOnPaper) return 'round';
  const { width, height } = subject.box;
  return flat || Math.max(width / height, height / width) > LONGEST_ROUND_ASPECT ? 'whole' : 'round';
}

function isPlain(whole: Trimmed, background: Background): boolean {
  const { share, noise } = background;
  if (share >= PLAIN_SHARE) return noise <= DRAWN_NOISE;
  return isWhite(background) && share >= PLAIN_WHITE_SHARE && isFlat(whole.pixels, sample(whole));
}

function isWhite({ colour }: Background): boolean {
  return colour.every((value) => value >= 255 - NEAR_WHITE);
}

function inkIn(subject: Trimmed): number[] {
  return sample(subject).filter((pixel) => isInk(subject.pixels, pixel));
}

function isInk({ data }: Pixels, pixel: number): boolean {
  return data[pixel * 4 + 3] >= LEAST_ALPHA;
}

/** Whether over `share` of the ink is darker than paper. It reads every pixel: samples can miss thin lines. */
function showsOnPaper(pixels: Pixels, share: number): boolean {
  const all = pixels.width * pixels.height;
  let [ink, visible] = [0, 0];
  for (let pixel = 0; pixel < all && visible <= all * share; pixel++) {
    if (!isInk(pixels, pixel)) continue;
    ink++;
    if (colourDistance(pixels.data, pixel, WHITE_PIXEL) > NEAR_WHITE) visible++;
  }
  return visible > ink * share;
}

function isFlat({ data }: Pixels, samples: readonly number[]): boolean {
  const counts = new Map<number, number>();
  for (const pixel of samples) {
    const at = pixel * 4;
    const colour = ((data[at] >> 2) << 12) | ((data[at + 1] >> 2) << 6) | (data[at + 2] >> 2);
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  const commonest = [...counts.values()].sort((a, b) => b - a).slice(0, FLAT_COLOURS);
  return commonest.reduce((sum, count) => sum + count, 0) >= samples.length * FLAT_SHARE;
}

/** Pixels on an even grid over the box. */
function sample({ pixels, box }: Trimmed): number[] {
  const along = (start: number, length: number, step: number): number =>
    start + Math.floor(((step + 0.5) * length) / SAMPLES_PER_SIDE);
  return Array.from({ length: SAMPLES_PER_SIDE ** 2 }, (_, at) => {
    const y = along(box.y, box.height, Math.floor(at / SAMPLES_PER_SIDE));
    return y * pixels.width + along(box.x, box.width, at % SAMPLES_PER_SIDE);
  });
}
