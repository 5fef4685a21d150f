import {
  BORDER_ROOM,
  BORDER_WIDTH,
  borderPens,
  outlineAround,
  ROUND_OUTLINE,
} from '../../../../engine/cards/pictures/border.ts';
import { brighten } from '../../../../engine/cards/pictures/brightness.ts';
import { cropBox } from '../../../../engine/cards/pictures/crop.ts';
import { whitenPaper } from '../../../../engine/cards/pictures/paper.ts';
import {
  fullBox,
  inkBox,
  longerSide,
  type PixelBox,
  scaleBox,
  sizeWithSide,
} from '../../../../engine/cards/pictures/pixels.ts';
import { cutOut, keepWhole } from '../../../../engine/cards/pictures/treatment.ts';
import type { Path } from '../../../../engine/cards/print/drawing.ts';
import { pathData } from '../../../../engine/cards/print/paths.ts';
import { FRAME, type PrintArtwork } from '../../../../engine/cards/symbols/artwork.ts';
import { sourcePixels } from '../../../../engine/cards/symbols/sharpness.ts';
import type { PictureSymbol } from '../../../../engine/cards/symbols/symbol.ts';
import { getPicture } from '../../library/pictures.ts';
import {
  bytesOf,
  type Canvas,
  canvasOf,
  createCanvas,
  drawScaled,
  encode,
  jpegOnWhite,
  readPixels,
  release,
  scaledCopy,
  scaledPixels,
  withBitmap,
} from '../canvas.ts';

/** A picture at the working copy's size, and clear wherever the cards do not show it. */
export interface ShownPart {
  readonly source: Canvas;
  /** The part that fills the frame. */
  readonly box: PixelBox;
}

/** The treated picture, filling a transparent square of `side` pixels, and the outline of any border. */
export async function paintPicture(
  symbol: PictureSymbol,
  side: number,
): Promise<{ context: Canvas; outline?: Path }> {
  const { context } = await paintBare(symbol, side);
  if (!symbol.border) return { context };
  const room = Math.ceil(BORDER_ROOM * side);
  const outline =
    symbol.treatment === 'round'
      ? ROUND_OUTLINE
      : outlineAround(context.getImageData(-room, -room, side + 2 * room, side + 2 * room), side);
  const path = new Path2D(pathData(outline));
  context.setTransform(side / FRAME, 0, 0, side / FRAME, side / 2, side / 2);
  Object.assign(context, {
    globalCompositeOperation: 'destination-over',
    fillStyle: 'white',
    lineJoin: 'round',
  });
  context.fill(path);
  for (const { colour, width } of borderPens().reverse())
    Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke(path);
  return { context, outline };
}

/** With `most` pixels a side, or fewer if the picture has no more to give. A card draws the border itself. */
export async function printPicture(symbol: PictureSymbol, most: number): Promise<PrintArtwork> {
  const side = Math.ceil(Math.min(most, Math.max((symbol.border ? 2 : 1) * FRAME, sourcePixels(symbol))));
  const { context, box } = await paintBare(symbol, side);
  // A JPEG is several times smaller than a PNG with transparency.
  if (symbol.border) return { kind: 'jpeg', bytes: await bytesOf(await jpegOnWhite(context)) };
  if (symbol.treatment === 'cutout' || !(await isPhoto(symbol))) {
    return { kind: 'png', bytes: await bytesOf(await encode(context.canvas, 'png')) };
  }
  const [width, height] = [box.width, box.height].map((length) => (length * FRAME) / longerSide(box));
  return {
    kind: 'jpeg',
    bytes: await bytesOf(await jpegOnWhite(context)),
    clip: symbol.treatment === 'round' ? { shape: 'circle' } : { shape: 'rectangle', width, height },
  };
}

export async function isPhoto({ picture }: PictureSymbol): Promise<boolean> {
  return (await getPicture(picture)).type === 'image/jpeg';
}

/** Without its border, but with the room for it. */
async function paintBare(symbol: PictureSymbol, side: number): Promise<{ context: Canvas; box: PixelBox }> {
  const { source, box } = await shownPart(symbol, side);
  const context = createCanvas(side);
  // A round picture's border lies over its rim, and any other's around it.
  const margin = symbol.border && symbol.treatment !== 'round' ? BORDER_WIDTH * side : 0;
  const scale = (side - 2 * margin) / longerSide(box);
  const [width, height] = [box.width, box.height].map((length) => Math.max(1, length * scale));
  drawScaled(context, source.canvas, box, { x: (side - width) / 2, y: (side - height) / 2, width, height });
  release(source);
  // A picture of few pixels has a ragged circle when it is enlarged.
  if (symbol.treatment === 'round') roundOff(context, symbol);
  if (symbol.brighten) {
    const pixels = readPixels(context);
    brighten(pixels);
    context.putImageData(pixels, 0, 0);
  }
  return { context, box };
}

/** A round part has `most` pixels a side, if it has more to give. */
export async function shownPart(symbol: PictureSymbol, most = Number.POSITIVE_INFINITY): Promise<ShownPart> {
  const { treatment } = symbol;
  const mask = treatment === 'cutout' && symbol.mask ? await loadCanvas(symbol.mask) : undefined;
  return withBitmap(await getPicture(symbol.picture), (bitmap) => {
    if (treatment !== 'round') return mask ? applyMask(bitmap, mask, symbol.whiten) : trim(bitmap, treatment);
    const square = cropBox(bitmap, symbol.crop);
    const source = scaledCopy(bitmap, sizeWithSide(square, Math.min(most, square.width)), square);
    roundOff(source, symbol);
    return { source, box: fullBox(source.canvas) };
  });
}

/** A picture or mask of the library. */
export async function loadCanvas(id: string): Promise<Canvas> {
  return withBitmap(await getPicture(id), (bitmap) => scaledCopy(bitmap, bitmap));
}

/** Always at the working copy's size, so that the layout and the print lose the very same background. */
function trim(bitmap: ImageBitmap, treatment: 'cutout' | 'whole'): ShownPart {
  const { pixels, box } = (treatment === 'cutout' ? cutOut : keepWhole)(scaledPixels(bitmap, bitmap));
  return { source: canvasOf(pixels), box };
}

/** Only the part that the mask keeps is copied. */
function applyMask(bitmap: ImageBitmap, mask: Canvas, whiten = false): ShownPart {
  const kept = scaleBox(
    inkBox(readPixels(mask)) ?? fullBox(mask.canvas),
    longerSide(bitmap) / longerSide(mask.canvas),
  );
  const [x, y] = [Math.floor(kept.x), Math.floor(kept.y)];
  const context = createCanvas(Math.ceil(kept.x + kept.width) - x, Math.ceil(kept.y + kept.height) - y);
  context.drawImage(whiten ? whitened(bitmap) : bitmap, -x, -y);
  context.globalCompositeOperation = 'destination-in';
  context.imageSmoothingQuality = 'low';
  context.drawImage(mask.canvas, -x, -y, bitmap.width, bitmap.height);
  release(mask);
  return { source: context, box: fullBox(context.canvas) };
}

function whitened(bitmap: ImageBitmap): OffscreenCanvas {
  const pixels = scaledPixels(bitmap, bitmap);
  whitenPaper(pixels);
  return canvasOf(pixels).canvas;
}

function roundOff(context: Canvas, { border }: PictureSymbol): void {
  const side = context.canvas.width;
  context.globalCompositeOperation = 'destination-in';
  context.beginPath();
  context.arc(side / 2, side / 2, side * (border ? 0.5 - BORDER_WIDTH : 0.5), 0, 2 * Math.PI);
  context.fill();
}
