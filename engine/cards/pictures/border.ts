// The border of a sticker: a white band around the subject, edged by a grey line that shows on a white card.
// The subject is grown and shrunk again, which rounds its notches as a die would, and what it encloses is filled.
import { clamp } from '../../shared/numbers.ts';
import type { Mask } from '../layout/layout.ts';
import { FRAME } from '../symbols/artwork.ts';
import type { Drawable, PictureSymbol } from '../symbols/symbol.ts';
import { distance, type Pixels, WHITE } from './pixels.ts';
import { above, alphaOf, blur, distanceTo, grow, inverse, planeOf } from './plane.ts';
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

/** Whether cards draw its border. With a caption, it is one image that has the border in it. */
export function isSticker(symbol: Drawable): symbol is Drawable & PictureSymbol {
  return symbol.kind === 'picture' && symbol.border === true && !symbol.caption;
}

/** How far a sticker's outline stays clear of its subject, as a share of its side. */
const OUTLINE_MARGIN = 0.003;

/** What lies within a painted sticker's border. Its alpha passes one half at the outline. */
export function outlineWithinBorder(sticker: Pixels): Mask {
  const { width, height, data } = sticker;
  // The border touches the frame, so a blank pixel is put all round.
  const outside = planeOf({ width: width + 2, height: height + 2 }, (pixel) => {
    const [x, y] = [(pixel % (width + 2)) - 1, Math.floor(pixel / (width + 2)) - 1];
    return x >= 0 && x < width && data[(y * width + x) * 4 + 3] >= 128 ? 0 : 1;
  });
  const depths = blur(distanceTo(outside), 1).data;
  const alpha = Uint8Array.from({ length: width * height }, (_, pixel) => {
    const depth = depths[pixel + width + 3 + 2 * Math.floor(pixel / width)] - 0.5;
    return clamp(128 + 64 * (depth - (BORDER_WIDTH - OUTLINE_MARGIN) * width), 0, 255);
  });
  return { width, height, alpha };
}

/**
 * The strokes along a sticker's outline that make its border, in the frame's units. On a card, `share` is the scale
 * of its smallest sticker over this one's: all borders are then equally thick, and none exceeds its room.
 */
export function borderPens(share = 1): { colour: string; width: number }[] {
  const widthOf = (reach: number): number => 2 * FRAME * Math.max(0, share * reach - OUTLINE_MARGIN);
  return [
    { colour: `#${LINE_COLOUR.map((value) => value.toString(16)).join('')}`, width: widthOf(BORDER_WIDTH) },
    { colour: '#ffffff', width: widthOf(BORDER.band) },
  ];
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
