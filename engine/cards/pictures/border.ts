// The border of a sticker: a white band around the subject, edged by a grey line that shows on a white card.
// The subject is grown and shrunk again, which rounds its notches as a die would, and what it encloses is filled.
import { clamp } from '../../shared/numbers.ts';
import { distance, type Pixels, WHITE } from './pixels.ts';
import { above, alphaOf, blur, distanceTo, grow, inverse } from './plane.ts';
import { holesOf, withRegions } from './regions.ts';

/** As shares of the symbol's side. */
export const BORDER = { band: 0.014, line: 0.008, rounding: 0.012 };
export const BORDER_WIDTH = BORDER.band + BORDER.line;
const LINE_COLOUR = [96, 104, 116] as const;

/** How far from the subject the border needs empty room to be worked out. */
export const BORDER_ROOM = BORDER_WIDTH + 2 * BORDER.rounding;

/** The border that goes behind the subject of a symbol that is `side` pixels across. */
export function borderBehind(subject: Pixels, side: number): Pixels {
  const { band, line, rounding } = BORDER;
  const grown = grow(above(alphaOf(subject), 0.25), (band + line + rounding) * side);
  const depth = blur(blur(distanceTo(inverse(withRegions(grown, holesOf(grown), 1))), 1), 1).data;
  const data = new Uint8ClampedArray(subject.data.length);
  for (let pixel = 0; pixel < depth.length; pixel++) {
    const inside = depth[pixel] - rounding * side;
    const white = clamp(inside - line * side, 0, 1);
    for (let channel = 0; channel < 3; channel++) {
      data[pixel * 4 + channel] = LINE_COLOUR[channel] + (255 - LINE_COLOUR[channel]) * white;
    }
    data[pixel * 4 + 3] = 255 * inside;
  }
  return { width: subject.width, height: subject.height, data };
}

const PALE = 40;
const MOST_PALE_SHARE = 0.3;
/** How far inside the outline its colour is looked at, in pixels. */
const OUTLINE_DEPTH = 3;

/** Whether much of a cut-out's outline would not show on a white card. */
export function hasPaleOutline({ width, height, data }: Pixels): boolean {
  const isSolid = (pixel: number): boolean => data[pixel * 4 + 3] >= 128;
  const isPale = (pixel: number): boolean => !isSolid(pixel) || distance(data, pixel, WHITE) <= PALE;
  let [outline, pale] = [0, 0];
  for (const step of [1, -1, width, -width]) {
    for (let pixel = 0; pixel < width * height; pixel++) {
      if (!isSolid(pixel) || isSolid(pixel - step)) continue;
      let depth = 0;
      while (depth <= OUTLINE_DEPTH && isPale(pixel + depth * step)) depth++;
      outline++;
      if (depth > OUTLINE_DEPTH) pale++;
    }
  }
  return pale > outline * MOST_PALE_SHARE;
}
