// Turns the rough answer of U²-Net-P, a model that finds a photo's subject, into a mask to cut by. A guided
// filter (He, Sun and Tang) moves the answer's soft edge onto the photo's own. Then specks go, holes are filled
// and the outline is smoothed. The answer is doubted where much of it is neither yes nor no.
import { clamp } from '../../shared/numbers.ts';
import type { Pixels } from './pixels.ts';
import { above, blur, type Plane, planeOf, resize, sumOf } from './plane.ts';
import { holesOf, meanIn, piecesOf, withRegions } from './regions.ts';

export const MODEL_SIDE = 320;
const MEANS = [0.485, 0.456, 0.406];
const DEVIATIONS = [0.229, 0.224, 0.225];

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

/** The red, green and blue planes that the model takes, from a photo that is squeezed to its side. */
export function modelInput({ width, height, data }: Pixels): Float32Array {
  const area = width * height;
  return new Float32Array(3 * area).map((_, at) => {
    const channel = Math.floor(at / area);
    return (data[(at % area) * 4 + channel] / 255 - MEANS[channel]) / DEVIATIONS[channel];
  });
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

function guided(rough: Plane, photo: Pixels, radius: number): Plane {
  const mean = (valueAt: (pixel: number) => number): Float32Array =>
    blur(planeOf(photo, valueAt), radius).data;
  const rgba = photo.data;
  const grey = planeOf(photo, (at) => (rgba[at * 4] + rgba[at * 4 + 1] + rgba[at * 4 + 2]) / (3 * 255)).data;
  const [greys, roughs] = [mean((at) => grey[at]), mean((at) => rough.data[at])];
  const [squares, products] = [mean((at) => grey[at] ** 2), mean((at) => grey[at] * rough.data[at])];
  const slope = (at: number): number =>
    (products[at] - greys[at] * roughs[at]) / (squares[at] - greys[at] ** 2 + GUIDE_NOISE);
  const [slopes, offsets] = [mean(slope), mean((at) => roughs[at] - slope(at) * greys[at])];
  return planeOf(photo, (at) => slopes[at] * grey[at] + offsets[at]);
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
function smoothed(shape: Plane, radius: number): Plane {
  const { data } = blur(blur(shape, radius), radius);
  return planeOf(shape, (pixel) => clamp((data[pixel] - 0.55) * 1.5 * radius + 0.5, 0, 1));
}
