import { DigspotError } from '../../../shared/errors.ts';
import type { JobControl } from '../../../shared/job.ts';
import { MEGABYTE } from '../../../shared/limits.ts';
import type { Dimensions, Drawing } from '../drawing.ts';
import { MM_PER_INCH, type PrintProgress } from '../printable.ts';
import { type FileToZip, MOST_MEGABYTES } from './write-zip.ts';

/** Gets ready to paint any part of `all`. What it returns paints a drawing in the middle of a PNG of so many pixels. */
export type CreatePainter = (
  all: Drawing,
) => (drawing: Drawing, pixels: Dimensions) => AsyncIterable<Uint8Array>;

/** A PNG file to be. Its drawing lies about its middle, and its size is in mm. */
export interface PictureFile {
  readonly name: string;
  readonly size: Dimensions;
  readonly drawing: Drawing;
}

const MOST_MEGAPIXELS = 50;

export function inPixels({ width, height }: Dimensions, dpi: number): Dimensions {
  return { width: Math.round((width / MM_PER_INCH) * dpi), height: Math.round((height / MM_PER_INCH) * dpi) };
}

/** Paints the files one at a time. */
export async function* paintedFiles(
  pictures: readonly PictureFile[],
  dpi: number,
  createPainter: CreatePainter,
  { signal, report }: JobControl<PrintProgress> = {},
): AsyncGenerator<FileToZip> {
  const sizes = pictures.map(({ size }) => inPixels(size, dpi));
  if (sizes.some(({ width, height }) => width * height > MOST_MEGAPIXELS * 1e6)) throw tooLarge(dpi);

  const paint = createPainter(pictures.flatMap(({ drawing }) => drawing));
  let bytes = 0;
  async function* counted(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const piece of pieces) {
      signal?.throwIfAborted();
      bytes += piece.length;
      yield piece;
    }
  }
  for (const [at, { name, drawing }] of pictures.entries()) {
    yield [name, counted(paint(drawing, sizes[at]))];
    // The pictures so far foretell the rest, so a hopeless export stops at its first.
    if ((bytes / (at + 1)) * pictures.length > MOST_MEGABYTES * MEGABYTE) throw tooLarge(dpi);
    report?.({ done: at + 1, total: pictures.length });
  }
}

function tooLarge(dpi: number): DigspotError {
  const limits = `${MOST_MEGAPIXELS} megapixels each or ${MOST_MEGABYTES} MB in all`;
  const details = { dpi, megapixels: MOST_MEGAPIXELS, megabytes: MOST_MEGABYTES };
  return new DigspotError('pictures-too-large', `dpi: at ${dpi} the pictures would pass ${limits}`, details);
}
