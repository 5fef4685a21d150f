// A mask is white where it keeps the picture and clear elsewhere. It covers the whole picture, at its own size.

import { cropAround } from '../../../../engine/cards/pictures/crop.ts';
import { type BrushStroke, type StoredMask, withMask } from '../../../../engine/cards/pictures/cut.ts';
import {
  fullBox,
  inkBox,
  longerSide,
  type PixelBox,
  type PixelSize,
  scaleBox,
  sizeWithSide,
} from '../../../../engine/cards/pictures/pixels.ts';
import { above, alphaOf, type Plane } from '../../../../engine/cards/pictures/plane.ts';
import { partsOf } from '../../../../engine/cards/pictures/split.ts';
import { cutOut } from '../../../../engine/cards/pictures/treatment.ts';
import type { PictureSymbol } from '../../../../engine/cards/symbols/symbol.ts';
import { DigspotError } from '../../../../engine/shared/errors.ts';
import { getPicture, putPicture } from '../../library/pictures.ts';
import { loadCanvas } from '../artwork/picture-artwork.ts';
import {
  type Canvas,
  canvasOf,
  createCanvas,
  drawScaled,
  encode,
  readPixels,
  release,
  scaledPixels,
  withBitmap,
} from '../canvas.ts';

const MASK_SIDE = 1024;
/** The longer side at which a cut is searched for separate parts. */
const PARTS_SIDE = 320;

/** The mask that has `shape` in this area of the picture, and nothing beyond it. */
export function maskOf(picture: PixelSize, shape: Plane, area: PixelBox = fullBox(picture)): Canvas {
  const data = new Uint8ClampedArray(shape.data.length * 4).fill(255);
  for (let pixel = 0; pixel < shape.data.length; pixel++) data[pixel * 4 + 3] = shape.data[pixel] * 255;
  const { width, height } = sizeWithSide(picture, MASK_SIDE);
  const mask = createCanvas(width, height);
  const place = scaleBox(area, MASK_SIDE / longerSide(picture));
  const source = canvasOf({ ...shape, data });
  drawScaled(mask, source.canvas, fullBox(shape), place);
  release(source);
  return mask;
}

/** What is left of a picture without its plain or transparent background. */
function clipArtMask(picture: Canvas): Canvas {
  return maskOf(picture.canvas, alphaOf(cutOut(readPixels(picture)).pixels));
}

/** Lets the next drawing on the mask be given in the picture's pixels. */
export function inPicturePixels(mask: Canvas, picture: PixelSize): Canvas {
  mask.scale(mask.canvas.width / picture.width, mask.canvas.height / picture.height);
  return mask;
}

export async function storeMask(mask: Canvas, picture: PixelSize): Promise<StoredMask> {
  const kept = inkBox(readPixels(mask));
  if (!kept) throw new DigspotError('cut-empty', 'cut: nothing of the picture is left');
  const box = scaleBox(kept, longerSide(picture) / longerSide(mask.canvas));
  return { mask: await putPicture(await encode(mask.canvas, 'png')), box };
}

/** A symbol that has none starts from what it shows when it is cut out. */
async function currentMask({ mask, picture }: PictureSymbol): Promise<Canvas> {
  return mask ? loadCanvas(mask) : clipArtMask(await loadCanvas(picture));
}

/** A symbol for each separate part of a cut-out, or none if it is in one. */
export async function splitCut(symbol: PictureSymbol): Promise<PictureSymbol[]> {
  const small = await withBitmap(await getPicture(symbol.mask ?? symbol.picture), (bitmap) =>
    scaledPixels(bitmap, sizeWithSide(bitmap, PARTS_SIDE)),
  );
  // Thin lines are faint at this size.
  const parts = partsOf(above(alphaOf(symbol.mask ? small : cutOut(small).pixels), 0.1));
  if (parts.length === 0) return [];
  const whole = await currentMask(symbol);
  const symbols: PictureSymbol[] = [];
  for (const part of parts) {
    const mask = maskOf(symbol, part);
    mask.globalCompositeOperation = 'source-in';
    mask.drawImage(whole.canvas, 0, 0, mask.canvas.width, mask.canvas.height);
    const stored = await storeMask(mask, symbol);
    release(mask);
    symbols.push({ ...withMask(symbol, stored), crop: cropAround(symbol, stored.box) });
  }
  return symbols;
}

/** The symbol's mask after the strokes. */
export async function brushMask(request: {
  symbol: PictureSymbol;
  strokes: readonly BrushStroke[];
}): Promise<StoredMask> {
  const { symbol, strokes } = request;
  const mask = await currentMask(symbol);
  Object.assign(inPicturePixels(mask, symbol), { strokeStyle: 'white', lineCap: 'round', lineJoin: 'round' });
  for (const { keeps, width, points } of strokes) {
    mask.globalCompositeOperation = keeps ? 'source-over' : 'destination-out';
    mask.lineWidth = width;
    mask.beginPath();
    // A canvas draws no line of no length, but a tap must leave a dot.
    mask.moveTo(points[0][0] + 0.01, points[0][1]);
    for (const point of points) mask.lineTo(...point);
    mask.stroke();
  }
  return storeMask(mask, symbol);
}
