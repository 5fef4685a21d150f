import { damagedPicture } from '../../../engine/cards/pictures/inspect.ts';
import { createQueue } from '../../../engine/shared/queue.ts';

export type Canvas = OffscreenCanvasRenderingContext2D;

/** A canvas in main memory, since nearly all of ours are read back or encoded. */
export function createCanvas(width: number, height = width): Canvas {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser has no canvas to draw on');
  context.imageSmoothingQuality = 'high';
  return context;
}

export function readPixels(context: Canvas): ImageData {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

const inTurn = createQueue();

/** Lends `use` the decoded picture, upright. Callers take turns, so only one is ever in memory. */
export function withBitmap<Result>(picture: Blob, use: (bitmap: ImageBitmap) => Result): Promise<Result> {
  return inTurn(async () => {
    const bitmap = await createImageBitmap(picture).catch(() => {
      throw damagedPicture();
    });
    try {
      return use(bitmap);
    } finally {
      bitmap.close();
    }
  });
}

const JPEG_QUALITY = 0.9;

export function encode(canvas: OffscreenCanvas, format: 'png' | 'jpeg'): Promise<Blob> {
  return canvas.convertToBlob({ type: `image/${format}`, quality: JPEG_QUALITY });
}

export async function bytesOf(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await blob.arrayBuffer());
}
