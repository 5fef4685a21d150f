import { BORDER, BORDER_ROOM, borderBehind, LINE_COLOUR } from '../../../../engine/cards/pictures/border.ts';
import { cropBox } from '../../../../engine/cards/pictures/crop.ts';
import { whitenPaper } from '../../../../engine/cards/pictures/paper.ts';
import {
  fullBox,
  inkBox,
  longerSide,
  type PixelBox,
  scaleBox,
} from '../../../../engine/cards/pictures/pixels.ts';
import { cutOut, keepWhole } from '../../../../engine/cards/pictures/treatment.ts';
import { type Clip, FRAME, type PrintArtwork } from '../../../../engine/cards/symbols/artwork.ts';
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
  readPixels,
  release,
  scaledCopy,
  scaledPixels,
  withBitmap,
} from '../canvas.ts';

interface PaintedPicture {
  /** A round picture is still square. */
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
  // A border is drawn, so it gains from pixels that the picture lacks.
  const least = symbol.border ? 2 * FRAME : FRAME;
  const side = Math.ceil(Math.min(most, Math.max(least, sourcePixels(symbol))));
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
  const mask = symbol.treatment === 'cutout' && symbol.mask ? await loadCanvas(symbol.mask) : undefined;
  return withBitmap(blob, (bitmap) => {
    if (symbol.treatment === 'round') {
      const context = fitInFrame(bitmap, cropBox(bitmap, symbol.crop), side);
      if (symbol.border) drawRim(context);
      return { context, clip: isPhoto ? { shape: 'circle' } : undefined };
    }
    const { source, box } = mask ? applyMask(bitmap, mask, symbol.whiten) : trim(bitmap, symbol.treatment);
    const context = symbol.border
      ? fitWithBorder(source.canvas, box, side)
      : fitInFrame(source.canvas, box, side);
    release(source);
    const scale = FRAME / longerSide(box);
    const clip: Clip = { shape: 'rectangle', width: box.width * scale, height: box.height * scale };
    return { context, clip: isPhoto && symbol.treatment === 'whole' && !symbol.border ? clip : undefined };
  });
}

/** A picture or mask of the library. */
export async function loadCanvas(id: string): Promise<Canvas> {
  return withBitmap(await getPicture(id), (bitmap) => scaledCopy(bitmap, bitmap));
}

interface Cut {
  readonly source: Canvas;
  readonly box: PixelBox;
}

/** Always at the working copy's size, so that the layout and the print lose the very same background. */
function trim(bitmap: ImageBitmap, treatment: 'cutout' | 'whole'): Cut {
  const { pixels, box } = (treatment === 'cutout' ? cutOut : keepWhole)(scaledPixels(bitmap, bitmap));
  return { source: canvasOf(pixels), box };
}

/** Only the part that the mask keeps is copied. */
function applyMask(bitmap: ImageBitmap, mask: Canvas, whiten = false): Cut {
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

function fitInFrame(source: ImageBitmap | OffscreenCanvas, box: PixelBox, side: number, margin = 0): Canvas {
  const context = createCanvas(side);
  const scale = (side - 2 * margin) / longerSide(box);
  const [width, height] = [box.width, box.height].map((length) => Math.max(1, length * scale));
  drawScaled(context, source, box, { x: (side - width) / 2, y: (side - height) / 2, width, height });
  return context;
}

function fitWithBorder(source: OffscreenCanvas, box: PixelBox, side: number): Canvas {
  const room = Math.ceil(BORDER_ROOM * side);
  const subject = fitInFrame(source, box, side + 2 * room, room + (BORDER.band + BORDER.line) * side);
  const context = createCanvas(side);
  context.drawImage(canvasOf(borderBehind(readPixels(subject), side)).canvas, -room, -room);
  context.drawImage(subject.canvas, -room, -room);
  return context;
}

/** The border of a round picture. Each ring reaches beyond the circle, which is cut later. */
function drawRim(context: Canvas): void {
  const side = context.canvas.width;
  for (const [colour, width] of [
    ['white', BORDER.line + BORDER.band],
    [`rgb(${LINE_COLOUR})`, BORDER.line],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = 2 * width * side;
    context.stroke(circleIn(side));
  }
}

function roundOff(context: Canvas): void {
  context.globalCompositeOperation = 'destination-in';
  context.fill(circleIn(context.canvas.width));
}

function circleIn(side: number): Path2D {
  const circle = new Path2D();
  circle.arc(side / 2, side / 2, side / 2, 0, 2 * Math.PI);
  return circle;
}
