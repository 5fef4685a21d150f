// A picture enters the library as a working copy: upright, in sRGB, without its metadata, and no larger than
// print needs. Everything later reads that copy, so the file's oddities are met only here.

import { clearCheckerboard } from '../../../../engine/cards/pictures/checkerboard.ts';
import { damagedPicture, inspectPicture } from '../../../../engine/cards/pictures/inspect.ts';
import { isOpaque, longerSide, sizeWithSide } from '../../../../engine/cards/pictures/pixels.ts';
import { assess } from '../../../../engine/cards/pictures/treatment.ts';
import { nameFromFile } from '../../../../engine/cards/symbols/file-names.ts';
import type { PictureSymbol } from '../../../../engine/cards/symbols/symbol.ts';
import { DigspotError } from '../../../../engine/shared/errors.ts';
import { putPicture } from '../../library/pictures.ts';
import { rememberLikeness } from '../alike.ts';
import {
  type Canvas,
  encode,
  readPixels,
  release,
  scaledCopy,
  withBitmap,
  withBitmapAtOnce,
} from '../canvas.ts';
import { decodeHeic } from './heic.ts';

/** A photo zoomed in twice still prints 65 mm wide at 300 dpi. */
const LONGEST_SIDE = 2048;
/** Two files are read at a time. A larger picture than this waits for its turn. */
const MOST_PIXELS_AT_ONCE = 25e6;

const PNG_END = Uint8Array.of(0, 0, 0, 0, 0x49, 0x45, 0x4e, 0x44, 0xae, 0x42, 0x60, 0x82);
const JPEG_END = Uint8Array.of(0xff, 0xd9);
const FILLER = new Uint8Array(256).fill(0x5a);

/** Any picture but an SVG, by a blob URL, which lets a file reach the worker without being copied. */
export async function importPicture({ url, path }: { url: string; path: string }): Promise<PictureSymbol> {
  const bytes = await fetch(url)
    .then((response) => response.arrayBuffer())
    .catch(() => {
      throw new DigspotError('file-unreadable', 'file: it was moved, or may not be read');
    });
  return store(await decode(new Uint8Array(bytes)), path);
}

async function decode(bytes: Uint8Array<ArrayBuffer>): Promise<Canvas> {
  const { format, width, height } = inspectPicture(bytes);
  const blob = new Blob([bytes], { type: `image/${format}` });
  try {
    return await (width * height > MOST_PIXELS_AT_ONCE ? withBitmap : withBitmapAtOnce)(blob, workingCopy);
  } catch (error) {
    // Browsers show a picture that lacks only its end mark, but make no bitmap of it.
    if (format === 'png') return withBitmap(new Blob([blob, PNG_END]), workingCopy);
    if (format === 'jpeg') return decodeUnfinishedJpeg(blob);
    // Only Safari reads HEIC itself.
    if (format !== 'heic') throw error;
    const bitmap = await decodeHeic(bytes);
    const copy = workingCopy(bitmap);
    bitmap.close();
    return copy;
  }
}

async function store(context: Canvas, file: string): Promise<PictureSymbol> {
  const pixels = readPixels(context);
  if (clearCheckerboard(pixels)) context.putImageData(pixels, 0, 0);
  const assessment = assess(pixels);
  // Clip art keeps its exact colours, from which its background is told.
  const isPhoto = assessment.treatment !== 'cutout' && isOpaque(pixels);
  const picture = await putPicture(await encode(context.canvas, isPhoto ? 'jpeg' : 'png'));
  await rememberLikeness(picture, context.canvas);
  release(context);
  const { width, height } = pixels;
  return { kind: 'picture', picture, name: nameFromFile(file), file, width, height, ...assessment };
}

function workingCopy(bitmap: ImageBitmap): Canvas {
  const side = longerSide(bitmap);
  // Half of a phone's 12 megapixels is nearly as large, and takes one step.
  const isNearlyDouble = side / 2 <= LONGEST_SIDE && side / 2 > LONGEST_SIDE * 0.9;
  return scaledCopy(bitmap, sizeWithSide(bitmap, isNearlyDouble ? side / 2 : Math.min(LONGEST_SIDE, side)));
}

/** A JPEG's decoder makes up what is missing. But only if nothing is does filler before the end change no pixel. */
async function decodeUnfinishedJpeg(blob: Blob): Promise<Canvas> {
  const copy = await withBitmap(new Blob([blob, JPEG_END]), workingCopy);
  const filled = readPixels(await withBitmap(new Blob([blob, FILLER, JPEG_END]), workingCopy)).data;
  if (readPixels(copy).data.some((value, at) => value !== filled[at])) throw damagedPicture();
  return copy;
}
