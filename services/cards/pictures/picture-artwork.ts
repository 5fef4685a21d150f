import { cropBox } from '../../../engine/cards/pictures/crop.ts';
import type { PixelBox } from '../../../engine/cards/pictures/pixels.ts';
import { cutOut, keepWhole } from '../../../engine/cards/pictures/treatment.ts';
import { type Clip, FRAME, type PrintArtwork } from '../../../engine/cards/symbols/artwork.ts';
import { sourcePixels } from '../../../engine/cards/symbols/sharpness.ts';
import type { PictureSymbol } from '../../../engine/cards/symbols/symbol.ts';
import { getPicture } from '../library/pictures.ts';
import { bytesOf, type Canvas, createCanvas, encode, readPixels, withBitmap } from './canvas.ts';

interface PaintedPicture {
  readonly context: Canvas;
  /** Set when the picture is a photo that fills this shape, so that a JPEG can stand for it. */
  readonly clip?: Clip;
}

/** The treated picture, filling a transparent square of `side` pixels. */
export async function paintPicture(symbol: PictureSymbol, side: number): Promise<Canvas> {
  const { context } = await paintUnclipped(symbol, side);
  if (symbol.treatment === 'round') roundOff(context);
  return context;
}

/** With `most` pixels a side, or fewer if the picture has no more to give. */
export async function printPicture(symbol: PictureSymbol, most: number): Promise<PrintArtwork> {
  const side = Math.ceil(Math.min(most, Math.max(FRAME, sourcePixels(symbol))));
  const { context, clip } = await paintUnclipped(symbol, side);
  if (!clip) {
    if (symbol.treatment === 'round') roundOff(context);
    return { kind: 'png', bytes: await bytesOf(await encode(context.canvas, 'png')) };
  }
  // A JPEG turns transparency black, which would bleed into the picture's edge.
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = 'white';
  context.fillRect(0, 0, side, side);
  return { kind: 'jpeg', bytes: await bytesOf(await encode(context.canvas, 'jpeg')), clip };
}

async function paintUnclipped(symbol: PictureSymbol, side: number): Promise<PaintedPicture> {
  const blob = await getPicture(symbol.picture);
  const isPhoto = blob.type === 'image/jpeg';
  return withBitmap(blob, (bitmap) => {
    if (symbol.treatment === 'round') {
      const context = fitInFrame(bitmap, cropBox(bitmap, symbol.crop), side);
      return { context, clip: isPhoto ? { shape: 'circle' } : undefined };
    }
    const { source, box } = trim(bitmap, symbol.treatment);
    const scale = FRAME / Math.max(box.width, box.height);
    const clip: Clip = { shape: 'rectangle', width: box.width * scale, height: box.height * scale };
    const context = fitInFrame(source, box, side);
    return { context, clip: isPhoto && symbol.treatment === 'whole' ? clip : undefined };
  });
}

/** Always at the working copy's size, so that the mask and the print lose the very same background. */
function trim(
  bitmap: ImageBitmap,
  treatment: 'cutout' | 'whole',
): { source: OffscreenCanvas; box: PixelBox } {
  const context = createCanvas(bitmap.width, bitmap.height);
  context.drawImage(bitmap, 0, 0);
  const image = readPixels(context);
  const { pixels, box } = treatment === 'cutout' ? cutOut(image) : keepWhole(image);
  if (pixels !== image) {
    image.data.set(pixels.data);
    context.putImageData(image, 0, 0);
  }
  return { source: context.canvas, box };
}

function fitInFrame(source: CanvasImageSource, box: PixelBox, side: number): Canvas {
  const context = createCanvas(side);
  const scale = side / Math.max(box.width, box.height);
  const [width, height] = [box.width, box.height].map((length) => Math.max(1, length * scale));
  const [left, top] = [(side - width) / 2, (side - height) / 2];
  context.drawImage(source, box.x, box.y, box.width, box.height, left, top, width, height);
  return context;
}

/** Clears all but the circle inside the frame. */
function roundOff(context: Canvas): void {
  const radius = context.canvas.width / 2;
  context.globalCompositeOperation = 'destination-in';
  context.beginPath();
  context.arc(radius, radius, radius, 0, 2 * Math.PI);
  context.fill();
}
