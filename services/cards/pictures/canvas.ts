import { damagedPicture } from '../../../engine/cards/pictures/inspect.ts';
import {
  fullBox,
  type PixelBox,
  type PixelSize,
  type Pixels,
} from '../../../engine/cards/pictures/pixels.ts';
import { needsStep, type Span, shrinkStep } from '../../../engine/cards/pictures/shrink-step.ts';
import { createQueue } from '../../../engine/shared/queue.ts';

export type Canvas = OffscreenCanvasRenderingContext2D;

/** A canvas in main memory, since nearly all of ours are read back or encoded. */
export function createCanvas(width: number, height = width): Canvas {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser has no canvas to draw on');
  context.imageSmoothingQuality = 'high';
  return context;
}

/** Frees its pixels now. A worker collects its garbage so rarely that it would hold a dozen photos. */
export function release({ canvas }: Canvas): void {
  canvas.width = 0;
}

export function readPixels(context: Canvas): ImageData {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

export function canvasOf({ width, height, data }: Pixels): Canvas {
  const context = createCanvas(width, height);
  const image = context.createImageData(width, height);
  image.data.set(data);
  context.putImageData(image, 0, 0);
  return context;
}

type Source = ImageBitmap | OffscreenCanvas;

/** Draws a part of `source` into a box, and keeps its thin lines however much it shrinks. */
export function drawScaled(context: Canvas, source: Source, from: PixelBox, to: PixelBox): void {
  if (!needsStep(from.width, to.width) && !needsStep(from.height, to.height)) {
    drawPart(context, source, from, to);
    return;
  }
  const across = shrinkStep({ start: from.x, length: from.width }, to.width);
  const down = shrinkStep({ start: from.y, length: from.height }, to.height);
  const step = createCanvas(across.length, down.length);
  for (const column of across.copies) {
    for (const row of down.copies) {
      drawPart(step, source, boxOf(column.from, row.from), boxOf(column.to, row.to));
    }
  }
  drawScaled(context, step.canvas, boxOf(across.part, down.part), to);
  release(step);
}

function boxOf(across: Span, down: Span): PixelBox {
  return { x: across.start, y: down.start, width: across.length, height: down.length };
}

function drawPart(context: Canvas, source: Source, from: PixelBox, to: PixelBox): void {
  context.imageSmoothingQuality = to.width > from.width ? 'high' : 'low';
  context.drawImage(source, from.x, from.y, from.width, from.height, to.x, to.y, to.width, to.height);
}

export function scaledCopy(source: Source, size: PixelSize, from: PixelBox = fullBox(source)): Canvas {
  const context = createCanvas(size.width, size.height);
  drawScaled(context, source, from, fullBox(size));
  return context;
}

export function scaledPixels(source: Source, size: PixelSize, from?: PixelBox): ImageData {
  const copy = scaledCopy(source, size, from);
  const pixels = readPixels(copy);
  release(copy);
  return pixels;
}

/** Lends `use` the decoded picture, upright. */
export async function withBitmapAtOnce<Result>(
  picture: Blob,
  use: (bitmap: ImageBitmap) => Result,
): Promise<Result> {
  const bitmap = await createImageBitmap(picture).catch(() => {
    throw damagedPicture();
  });
  try {
    return use(bitmap);
  } finally {
    bitmap.close();
  }
}

const inTurn = createQueue();

/** The same, but callers take turns, so only one picture is in memory. */
export function withBitmap<Result>(picture: Blob, use: (bitmap: ImageBitmap) => Result): Promise<Result> {
  return inTurn(() => withBitmapAtOnce(picture, use));
}

const JPEG_QUALITY = 0.9;

export function encode(canvas: OffscreenCanvas, format: 'png' | 'jpeg'): Promise<Blob> {
  return canvas.convertToBlob({ type: `image/${format}`, quality: JPEG_QUALITY });
}

/** A JPEG would turn what is clear black. */
export function jpegOnWhite(context: Canvas): Promise<Blob> {
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = 'white';
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  return encode(context.canvas, 'jpeg');
}

export async function bytesOf(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await blob.arrayBuffer());
}
