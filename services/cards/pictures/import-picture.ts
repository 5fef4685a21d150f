// A picture enters the library as a working copy: upright, in sRGB, without its metadata, and no larger than
// print needs. Everything later reads that copy, so the file's oddities are met only here.
import { isOpaque } from '../../../engine/cards/pictures/pixels.ts';
import { assess } from '../../../engine/cards/pictures/treatment.ts';
import { nameFromFile } from '../../../engine/cards/symbols/file-names.ts';
import type { PictureSymbol } from '../../../engine/cards/symbols/symbol.ts';
import { putPicture } from '../library/pictures.ts';
import { previewImage } from './artwork.ts';
import { type Canvas, createCanvas, encode, readPixels, withBitmap } from './canvas.ts';

/** A photo zoomed in twice still prints 65 mm wide at 300 dpi. */
const LONGEST_SIDE = 2048;

/** Takes a raster picture that has passed `inspectPicture`. */
export async function importPicture(blob: Blob, file: string): Promise<PictureSymbol> {
  const context = await withBitmap(blob, workingCopy);
  const pixels = readPixels(context);
  const assessment = assess(pixels);
  // Clip art keeps its exact colours, from which its background is told.
  const isPhoto = assessment.treatment !== 'cutout' && isOpaque(pixels);
  const picture = await putPicture(await encode(context.canvas, isPhoto ? 'jpeg' : 'png'));
  const { width, height } = pixels;
  const symbol: PictureSymbol = {
    kind: 'picture',
    picture,
    name: nameFromFile(file),
    file,
    width,
    height,
    ...assessment,
  };
  // Painted now, under the import's progress bar, or else the view and the layout would each paint it.
  await previewImage(symbol);
  return symbol;
}

function workingCopy(bitmap: ImageBitmap): Canvas {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = createCanvas(width, height);
  // Down to half the size, plain interpolation skips no pixel. Only below it are mipmaps worth their time.
  context.imageSmoothingQuality = scale >= 0.5 ? 'low' : 'medium';
  context.drawImage(bitmap, 0, 0, width, height);
  return context;
}
