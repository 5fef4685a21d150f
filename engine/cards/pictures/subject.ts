// Turns the rough answer of U²-Net-P, a model that finds a photo's subject, into a mask to cut by. A guided
// filter (He, Sun and Tang) moves the answer's soft edge onto the photo's own. Then specks go, holes are filled
// and the outline is smoothed. The answer is doubted where much of it is neither yes nor no.
import { clamp, range } from '../../shared/numbers.ts';
import type { Pixels } from './pixels.ts';
import { above, blur, type Plane, planeOf, resize, sumOf } from './plane.ts';
import { holesOf, meanIn, piecesOf, withRegions } from './regions.ts';

export const MODEL_SIDE = 320;

/** In pixels of the model. */
const GUIDE_RADIUS = 1.5;
const SMOOTHING_RADIUS = 0.8;
/** Differences in the photo of less variance than this are no edges. */
const GUIDE_NOISE = 0.002;
/** A piece with less than this share of the largest one's area is a speck. */
const SPECK_SHARE = 0.06;
/** A gap stays open, as between an arm and the body, if it has this share of the subject's area and is certain. */
const GAP_SHARE = 0.004;
const GAP_LEVEL = 0.25;
/** The most pixels that the model may be unsure of, for each one of the subject. */
const MOST_UNSURE = 0.45;
/** A subject takes between these shares of the photo. */
const LEAST_AREA = 0.004;
const MOST_AREA = 0.9;

export interface Subject {
  /** From 0 to 1, with the photo's size. */
  readonly mask: Plane;
  readonly isDoubtful: boolean;
}

export function subjectOf(photo: Pixels, answer: Plane): Subject {
  const scale = Math.max(photo.width, photo.height) / MODEL_SIDE;
  const likelihood = guided(resize(answer, photo), photo, Math.ceil(GUIDE_RADIUS * scale));
  const shape = cleaned(likelihood);
  const area = sumOf(shape) / shape.data.length;
  const unsure = answer.data.filter((value) => value > 0.1 && value < 0.9).length;
  return {
    mask: smoothed(shape, Math.ceil(SMOOTHING_RADIUS * scale)),
    isDoubtful: area < LEAST_AREA || area > MOST_AREA || unsure > MOST_UNSURE * area * answer.data.length,
  };
}

/** Around each pixel, the rough answer is fitted as a line in the photo's grey. */
function guided(rough: Plane, { data: rgba }: Pixels, radius: number): Plane {
  const { length } = rough.data;
  const mean = (data: Float32Array): Float32Array => blur({ ...rough, data }, radius).data;
  const [grey, square, product, slope, offset] = range(5).map(() => new Float32Array(length));
  for (let at = 0; at < length; at++) {
    grey[at] = (rgba[at * 4] + rgba[at * 4 + 1] + rgba[at * 4 + 2]) / (3 * 255);
    square[at] = grey[at] * grey[at];
    product[at] = grey[at] * rough.data[at];
  }
  const [greys, roughs, squares, products] = [grey, rough.data, square, product].map(mean);
  for (let at = 0; at < length; at++) {
    slope[at] = (products[at] - greys[at] * roughs[at]) / (squares[at] - greys[at] * greys[at] + GUIDE_NOISE);
    offset[at] = roughs[at] - slope[at] * greys[at];
  }
  const [slopes, data] = [slope, offset].map(mean);
  for (let at = 0; at < length; at++) data[at] += slopes[at] * grey[at];
  return { ...rough, data };
}

function cleaned(likelihood: Plane): Plane {
  const pieces = piecesOf(likelihood);
  const specks = pieces.filter(({ pixels }) => pixels.length < pieces[0].pixels.length * SPECK_SHARE);
  const shape = withRegions(above(likelihood, 0.5), specks, 0);
  const leastGap = sumOf(shape) * GAP_SHARE;
  const flaws = holesOf(shape).filter(
    (hole) => hole.pixels.length < leastGap || meanIn(hole, likelihood) > GAP_LEVEL,
  );
  return withRegions(shape, flaws, 1);
}

/** The edge ends up a little inside the shape, where the background no longer tints it. */
export function smoothed(shape: Plane, radius: number): Plane {
  const { data } = blur(blur(shape, radius), radius);
  return planeOf(shape, (pixel) => clamp((data[pixel] - 0.55) * 1.5 * radius + 0.5, 0, 1));
}
