// The border of a sticker: a white band around the subject, edged by a grey line that shows on a white card.
// The subject is grown and shrunk again, which rounds its notches as a die would, and what it encloses is filled.
import { clamp } from '../../shared/numbers.ts';
import type { Path, Pen } from '../print/drawing.ts';
import { disc, moved } from '../print/paths.ts';
import { traceOutline } from '../print/trace.ts';
import { FRAME } from '../symbols/artwork.ts';
import { colourDistance, type Pixels, WHITE_PIXEL } from './pixels.ts';
import { above, alphaOf, blur, distanceTo, grow, inverse } from './plane.ts';
import { holesOf, withRegions } from './regions.ts';

/** As shares of the symbol's side. The outline stays clear of the subject by the margin. */
const BORDER = { band: 0.014, line: 0.008, rounding: 0.012, margin: 0.003 };
export const BORDER_WIDTH = BORDER.band + BORDER.line;
/** How far from the subject the outline needs empty room to be worked out. */
export const BORDER_ROOM = BORDER_WIDTH + 2 * BORDER.rounding;

/** What a card needs to draw a symbol's border itself. Paths are in the frame's units, about its centre. */
export interface Sticker<Line = Path> {
  /** The border is stroked along it. */
  readonly outline: Line;
  /** What shows of the symbol's image, which has a border of its own. */
  readonly clip: Line;
  /** The share of the frame that the bordered picture spans. It is less than 1 with a caption. */
  readonly size: number;
}

export const ROUND_OUTLINE = disc(FRAME * (1 - 2 * (BORDER_WIDTH - BORDER.margin)));

/** Of a subject whose frame is `side` pixels across, and lies in the middle of the picture. */
export function outlineAround(subject: Pixels, side: number): Path {
  const reach = BORDER_WIDTH + BORDER.rounding;
  const grown = grow(above(alphaOf(subject), 0.25), reach * side);
  const { width, height, data } = blur(
    blur(distanceTo(inverse(withRegions(grown, holesOf(grown), 1))), 1),
    1,
  );
  const alpha = new Uint8Array(data.length);
  for (let pixel = 0; pixel < alpha.length; pixel++)
    alpha[pixel] = clamp(128 + 64 * (data[pixel] - 0.5 - (reach - BORDER.margin) * side), 0, 255);
  const scale = FRAME / side;
  return moved(traceOutline({ width, height, alpha }, scale), (-width * scale) / 2, (-height * scale) / 2);
}

/**
 * The strokes along a sticker's outline that make its border, in the frame's units. On a card, `share` is the side of
 * its smallest sticker over this symbol's: all borders are then equally thick, and none exceeds its room.
 */
export function borderPens(size = 1, share = size): Pen[] {
  const widthOf = (reach: number): number => 2 * FRAME * Math.max(0, share * reach - size * BORDER.margin);
  return [
    { colour: '#606874', width: widthOf(BORDER_WIDTH) },
    { colour: '#ffffff', width: widthOf(BORDER.band) },
  ];
}

/** The scale of a card's smallest sticker. */
export function smallestSticker(
  placed: readonly { readonly symbol: number; readonly scale: number }[],
  symbols: readonly { readonly sticker?: Sticker<unknown> }[],
): number {
  return Math.min(
    ...placed.map(({ symbol, scale }) => scale * (symbols.at(symbol)?.sticker?.size ?? Infinity)),
  );
}

const PALE = 40;
const MOST_PALE_SHARE = 0.3;
/** How far inside the outline its colour is looked at, in pixels. */
const OUTLINE_DEPTH = 3;

/** Whether much of a cut-out's outline would not show on a white card. */
export function hasPaleOutline({ width, height, data }: Pixels): boolean {
  const isSolid = (pixel: number): boolean => data[pixel * 4 + 3] >= 128;
  const isPale = (pixel: number): boolean =>
    !isSolid(pixel) || colourDistance(data, pixel, WHITE_PIXEL) <= PALE;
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
