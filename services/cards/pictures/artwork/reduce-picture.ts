// For a file that leaves the device: a symbol that draws the same from pictures which hold nothing else.
import { longerSide } from '../../../../engine/cards/pictures/pixels.ts';
import { baseName } from '../../../../engine/cards/symbols/file-names.ts';
import { sourcePixels } from '../../../../engine/cards/symbols/sharpness.ts';
import type { PictureSymbol } from '../../../../engine/cards/symbols/symbol.ts';
import { getPicture, pictureId } from '../../library/pictures.ts';
import { createCanvas, encode, jpegOnWhite, release } from '../canvas.ts';
import { isPhoto, shownPart } from './picture-artwork.ts';

export interface ReducedPicture {
  readonly symbol: PictureSymbol;
  /** By id. They are not in the library. */
  readonly pictures: Map<string, Blob>;
}

export async function reducePicture(original: PictureSymbol): Promise<ReducedPicture> {
  const { kind, name, file, treatment, border, brighten, cut } = original;
  const { picture, mask, width, height } = await shownPictures(original);
  const pictures = new Map<string, Blob>();
  const add = async (blob: Blob): Promise<string> => {
    const id = await pictureId(blob);
    pictures.set(id, blob);
    return id;
  };
  const symbol = {
    ...{ kind, name, treatment, border, brighten, cut, width, height },
    file: baseName(file),
    picture: await add(picture),
    mask: mask && (await add(mask)),
    cutoutSide: Math.min(longerSide({ width, height }), Math.ceil(sourcePixels(original))),
    crop: { x: 0.5, y: 0.5, zoom: 1 },
  };
  return { symbol, pictures };
}

async function shownPictures(
  symbol: PictureSymbol,
): Promise<{ picture: Blob; mask?: Blob; width: number; height: number }> {
  if (symbol.treatment === 'whole') {
    return { picture: await getPicture(symbol.picture), width: symbol.width, height: symbol.height };
  }
  const { source, box } = await shownPart(symbol);
  // A clear margin tells that a cut-out has no background left to lose.
  const margin = symbol.treatment === 'cutout' ? 1 : 0;
  const size = { width: box.width + 2 * margin, height: box.height + 2 * margin };
  const shown = createCanvas(size.width, size.height);
  shown.drawImage(source.canvas, box.x, box.y, box.width, box.height, margin, margin, box.width, box.height);
  release(source);
  if (!(await isPhoto(symbol))) return { ...size, picture: await encode(shown.canvas, 'png') };
  if (symbol.treatment === 'round') return { ...size, picture: await jpegOnWhite(shown) };

  const mask = createCanvas(size.width, size.height);
  mask.drawImage(shown.canvas, 0, 0);
  mask.globalCompositeOperation = 'source-in';
  mask.fillStyle = 'white';
  mask.fillRect(0, 0, size.width, size.height);
  return { ...size, mask: await encode(mask.canvas, 'png'), picture: await jpegOnWhite(shown) };
}
