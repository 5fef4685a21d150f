// A symbol and its caption as one piece of artwork. Where the two lie follows from their masks alone, so that it is
// the same at every resolution.
import { INK_ALPHA, type Mask } from '../../../../engine/cards/layout/layout.ts';
import type { Sticker } from '../../../../engine/cards/pictures/border.ts';
import type { Dimensions, Path } from '../../../../engine/cards/print/drawing.ts';
import { moved, roundedBox, scaled } from '../../../../engine/cards/print/paths.ts';
import { FRAME } from '../../../../engine/cards/symbols/artwork.ts';
import { type Canvas, createCanvas } from '../canvas.ts';

/** A caption is as large as it must be to be read under a picture of this many millimetres. */
const READABLE_UNDER_MM = 13;
/** These are shares of the frame of the symbol above. */
const WIDEST_CAPTION = 1.5;
const PICTURE_CAPTION = 0.55;
const SPACE = 0.04;
/** The size of a caption's letters under a word, as a share of that word's. */
const LETTERS_UNDER_WORD = 0.7;

/** A part's own frame within the whole one, and how large its ink is. */
interface Part {
  readonly mask: Mask;
  readonly y: number;
  readonly side: number;
  readonly ink: Dimensions;
}

export type Stack = readonly [above: Part, caption: Part];

export function stackOf(above: Mask, caption: Mask): Stack {
  const [top, bottom] = [inkSize(above), inkSize(caption)];
  const share = captionShare(above, caption);
  const height = top.height + SPACE * FRAME + share * bottom.height;
  const fit = FRAME / Math.max(height, top.width, share * bottom.width);
  const part = (mask: Mask, ink: Dimensions, y: number, scale: number): Part => ({
    mask,
    y: FRAME / 2 + fit * y,
    side: FRAME * fit * scale,
    ink: { width: ink.width * fit * scale, height: ink.height * fit * scale },
  });
  return [
    part(above, top, (top.height - height) / 2, 1),
    part(caption, bottom, (height - share * bottom.height) / 2, share),
  ];
}

function captionShare(above: Mask, caption: Mask): number {
  if (!caption.minScale) return PICTURE_CAPTION;
  if (above.minScale) return (LETTERS_UNDER_WORD * caption.minScale) / above.minScale;
  return Math.min(WIDEST_CAPTION, (caption.minScale * FRAME) / READABLE_UNDER_MM);
}

/** Artwork is centred in its frame, so its size says where it lies. */
function inkSize({ alpha }: Mask): Dimensions {
  let [width, height] = [1, 1];
  alpha.forEach((value, pixel) => {
    if (value < INK_ALPHA) return;
    width = Math.max(width, Math.abs(2 * (pixel % FRAME) + 1 - FRAME) + 1);
    height = Math.max(height, Math.abs(2 * Math.floor(pixel / FRAME) + 1 - FRAME) + 1);
  });
  return { width, height };
}

/** `paint` gives part 0 or 1 on a square of that many pixels. */
export async function paintStack(
  stack: Stack,
  side: number,
  paint: (part: number, side: number) => Promise<OffscreenCanvas> | OffscreenCanvas,
): Promise<Canvas> {
  const context = createCanvas(side);
  context.scale(side / FRAME, side / FRAME);
  for (const [at, part] of stack.entries()) {
    const image = await paint(at, Math.ceil((part.side * side) / FRAME));
    context.drawImage(image, (FRAME - part.side) / 2, part.y - part.side / 2, part.side, part.side);
  }
  return context;
}

/** From the outline of each part that has a border. */
export function stackSticker(stack: Stack, outlines: readonly (Path | undefined)[]): Sticker {
  const clips = stack.map(({ y, side, ink }, at) => {
    const band = roundedBox(FRAME, ink.height + SPACE * stack[0].side);
    return moved(outlines[at] ? scaled(outlines[at], side / FRAME) : band, 0, y - FRAME / 2);
  });
  return {
    outline: clips.filter((_, at) => outlines[at]).flat(),
    clip: clips.flat(),
    size: Math.min(...stack.filter((_, at) => outlines[at]).map(({ side }) => side / FRAME)),
  };
}

/** The room that the two claim: both masks, joined so that nothing comes between a picture and its word. */
export async function stackFootprint(
  stack: Stack,
): Promise<{ context: Canvas; minScale: number; padding: number }> {
  const context = await paintStack(stack, FRAME, (at) => maskImage(stack[at].mask));
  const [above, caption] = stack;
  const width = Math.min(above.ink.width, caption.ink.width);
  context.fillRect((FRAME - width) / 2, above.y, width, caption.y - above.y);
  return {
    context,
    minScale: Math.max(...stack.map(({ mask, side }) => ((mask.minScale ?? 0) * FRAME) / side)),
    padding: ((caption.mask.padding ?? 0) * caption.side) / FRAME,
  };
}

function maskImage({ alpha }: Mask): OffscreenCanvas {
  const context = createCanvas(FRAME);
  const image = context.createImageData(FRAME, FRAME);
  alpha.forEach((value, pixel) => {
    image.data[pixel * 4 + 3] = value;
  });
  context.putImageData(image, 0, 0);
  return context.canvas;
}
