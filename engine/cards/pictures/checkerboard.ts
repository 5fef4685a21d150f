// Clip art from the web often has the grey squares that stand for transparency drawn into it. They are known by
// two greys that take turns at even steps along the picture's edges. Linear in the pixels.
import { range } from '../../shared/numbers.ts';
import { removeBackground } from './background.ts';
import { borderOf, inkBox, type Pixels } from './pixels.ts';
import { findRegions } from './regions.ts';

/** Between the two greys. A chessboard has more, and is a subject. */
const CONTRAST = { least: 6, most: 110 };
/** How far compression moves a channel. */
const NOISE = 14;
/** The share of an edge that lies in squares of one size. */
const EVEN_SHARE = 0.6;
const FEWEST_SQUARES = 5;
const SMALLEST_SQUARE = 3;
/** A hole in the subject shows squares if each grey takes this share of it. The white of an eye does not. */
const LEAST_TONE_SHARE = 0.25;

/** Makes drawn squares transparent, in place, and tells whether there were any. */
export function clearCheckerboard(pixels: Pixels): boolean {
  const { width, height, data } = pixels;
  const level = (pixel: number): number => data[pixel * 4 + 1];
  const isGrey = (pixel: number): boolean =>
    data[pixel * 4 + 3] === 255 &&
    Math.max(Math.abs(data[pixel * 4] - level(pixel)), Math.abs(data[pixel * 4 + 2] - level(pixel))) <= NOISE;
  const levels = Uint8Array.from(borderOf(pixels).filter(isGrey), level).sort();
  const [dark, light] = [0.25, 0.75].map((share) => levels[Math.floor(share * levels.length)]);
  if (!(light - dark >= CONTRAST.least && light - dark <= CONTRAST.most)) return false;

  const isSquare = (pixel: number): boolean =>
    level(pixel) >= dark - NOISE && level(pixel) <= light + NOISE && isGrey(pixel);
  const isLight = (pixel: number): boolean => 2 * level(pixel) > dark + light;
  const alternates = (start: number, step: number, length: number): boolean =>
    hasEvenRuns(range(length).map((at) => isSquare(start + at * step) && isLight(start + at * step)));
  const across = [0, (height - 1) * width].some((start) => alternates(start, 1, width));
  if (!across || ![0, width - 1].some((start) => alternates(start, width, height))) return false;

  const plain = { width, height, data: data.slice() };
  for (const region of findRegions(pixels, isSquare)) {
    const lightShare = region.pixels.filter(isLight).length / region.pixels.length;
    const isMixed = Math.min(lightShare, 1 - lightShare) >= LEAST_TONE_SHARE;
    if (region.onEdge === 0 && !(isMixed && region.pixels.length > (4 * SMALLEST_SQUARE) ** 2)) continue;
    for (const pixel of region.pixels) plain.data.fill(light, pixel * 4, pixel * 4 + 3)[pixel * 4 + 3] = 0;
  }
  const cutout = removeBackground(plain, { colour: [light, light, light], noise: 0, share: 1 });
  if (!inkBox(cutout)) return false;
  data.set(cutout.data);
  return true;
}

function hasEvenRuns(line: readonly boolean[]): boolean {
  const starts = range(line.length).filter((at) => line[at] !== line[at - 1]);
  const runs = starts.map((start, at) => (starts[at + 1] ?? line.length) - start).sort((a, b) => a - b);
  const square = runs[runs.length >> 1];
  const even = runs.filter((run) => Math.abs(run - square) <= 1 + square / 8);
  return (
    square >= SMALLEST_SQUARE &&
    even.length >= FEWEST_SQUARES &&
    even.length * square >= line.length * EVEN_SHARE
  );
}
