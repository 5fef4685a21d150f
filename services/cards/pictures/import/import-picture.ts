// A picture enters the library as a working copy: upright, in sRGB, without its metadata, and no larger than
// print needs. Everything later reads that copy, so the file's oddities are met only here.
import {
  cutShortPicture,
  damagedPicture,
  type RasterInspection,
} from '../../../../engine/cards/pictures/inspect.ts';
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
import { idleWorker } from '../idle-worker.ts';
import type { DecodeHeic } from './heic-worker.ts';

/** A photo zoomed in twice still prints 65 mm wide at 300 dpi. */
const LONGEST_SIDE = 2048;
/** Two files are read at a time. A larger picture than this waits for its turn. */
const MOST_PIXELS_AT_ONCE = 25e6;

const withHeicDecoder = idleWorker<DecodeHeic>(
  () => new Worker(new URL('./heic-worker.ts', import.meta.url), { type: 'module' }),
);

export async function decodePicture(
  blob: Blob,
  { format, missingEnd, width, height, colorSpace }: RasterInspection,
): Promise<Canvas> {
  if (missingEnd) return decodeUnfinished(blob, Uint8Array.from(missingEnd), format === 'jpeg');
  const decoding = (width * height > MOST_PIXELS_AT_ONCE ? withBitmap : withBitmapAtOnce)(blob, workingCopy);
  // Only Safari reads HEIC itself.
  return format === 'heic' ? decoding.catch(() => decodeHeic(blob, colorSpace)) : decoding;
}

export async function importPicture(context: Canvas, file: string): Promise<PictureSymbol> {
  const pixels = readPixels(context);
  const assessment = assess(pixels);
  // Clip art keeps its exact colours, from which its background is told.
  const isPhoto = assessment.treatment !== 'cutout' && isOpaque(pixels);
  const picture = await putPicture(await encode(context.canvas, isPhoto ? 'jpeg' : 'png'));
  await rememberLikeness(picture, context.canvas);
  release(context);
  const { width, height } = pixels;
  return { kind: 'picture', picture, name: nameFromFile(file), file, width, height, ...assessment };
}

export function workingCopy(bitmap: ImageBitmap): Canvas {
  const side = longerSide(bitmap);
  // Half of a phone's 12 megapixels is nearly as large, and takes one step.
  const isNearlyDouble = side / 2 <= LONGEST_SIDE && side / 2 > LONGEST_SIDE * 0.9;
  return scaledCopy(bitmap, sizeWithSide(bitmap, isNearlyDouble ? side / 2 : Math.min(LONGEST_SIDE, side)));
}

async function decodeHeic(blob: Blob, colorSpace?: PredefinedColorSpace): Promise<Canvas> {
  const bitmap = await withHeicDecoder((decode) => decode(blob, colorSpace)).catch(() => {
    throw new DigspotError('heic-unavailable', 'picture: the HEIC decoder could not run');
  });
  if (!bitmap) throw damagedPicture();
  const copy = workingCopy(bitmap);
  bitmap.close();
  return copy;
}

const FILLER = new Uint8Array(256).fill(0x5a);

/** A JPEG's decoder makes up what is missing. But only if nothing is does filler before the end change no pixel. */
async function decodeUnfinished(blob: Blob, end: Uint8Array<ArrayBuffer>, isJpeg: boolean): Promise<Canvas> {
  const decode = (...ending: BlobPart[]): Promise<Canvas> =>
    withBitmap(new Blob([blob, ...ending]), workingCopy).catch(() => {
      throw cutShortPicture();
    });
  const copy = await decode(end);
  if (!isJpeg) return copy;
  const filled = readPixels(await decode(FILLER, end)).data;
  if (readPixels(copy).data.some((value, at) => value !== filled[at])) throw cutShortPicture();
  return copy;
}
