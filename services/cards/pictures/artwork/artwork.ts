// A symbol's artwork in each of its forms. All of it works in any worker or extension page.
import type { Mask } from '../../../../engine/cards/layout/layout.ts';
import type { Sticker } from '../../../../engine/cards/pictures/border.ts';
import type { Path } from '../../../../engine/cards/print/drawing.ts';
import { FRAME, type PrintArtwork } from '../../../../engine/cards/symbols/artwork.ts';
import {
  artworkKeyOf,
  type Drawable,
  identityOf,
  type PictureSymbol,
  type Side,
} from '../../../../engine/cards/symbols/symbol.ts';
import { getCached, putCached } from '../../library/cache.ts';
import { bytesOf, type Canvas, createCanvas, encode, readPixels, withBitmap } from '../canvas.ts';
import { builtinPaths, paintBuiltin } from './builtin-artwork.ts';
import { paintStack, type Stack, stackFootprint, stackOf, stackSticker } from './caption.ts';
import { paintPicture, printPicture } from './picture-artwork.ts';
import { paintWord, wordFootprint } from './word-artwork.ts';

const PREVIEW_SIDE = 384;
/** Hairlines fade when they shrink to a mask. They are ink all the same, and need their gap. */
const FAINT_INK_GAIN = 6;

/** The symbol on a transparent square of `side` pixels. */
export async function paintSymbol({ caption, ...symbol }: Drawable, side: number): Promise<OffscreenCanvas> {
  if (caption) {
    const paintPart = (part: number, pixels: number): Promise<OffscreenCanvas> =>
      paintSymbol([symbol, { ...caption, typeface: symbol.typeface }][part], pixels);
    return (await paintStack(await captioned(symbol, caption), side, paintPart)).canvas;
  }
  if (symbol.kind === 'builtin') return (await paintBuiltin(symbol.id, side)).canvas;
  if (symbol.kind === 'word') return (await paintWord(symbol, side)).canvas;
  return (await paintPicture(symbol, side)).context.canvas;
}

async function captioned(symbol: Drawable, caption: Side): Promise<Stack> {
  return stackOf(await symbolMask(symbol), await symbolMask({ ...caption, typeface: symbol.typeface }));
}

export async function symbolMask({ caption, ...symbol }: Drawable): Promise<Mask> {
  if (caption) {
    const { context, ...limits } = await stackFootprint(await captioned(symbol, caption));
    return { ...toMask(context, FAINT_INK_GAIN), ...limits };
  }
  if (symbol.kind === 'builtin') return toMask(await paintBuiltin(symbol.id, FRAME), 1);
  if (symbol.kind === 'word') {
    const { context, ...limits } = await wordFootprint(symbol);
    return { ...toMask(context, FAINT_INK_GAIN), ...limits };
  }
  const context = createCanvas(FRAME);
  await withBitmap((await picturePreview(symbol)).image, (bitmap) =>
    context.drawImage(bitmap, 0, 0, FRAME, FRAME),
  );
  return toMask(context, FAINT_INK_GAIN);
}

function toMask(context: Canvas, gain: number): Mask {
  const { data, width, height } = readPixels(context);
  const alpha = new Uint8Array(width * height);
  for (let pixel = 0; pixel < alpha.length; pixel++) alpha[pixel] = Math.min(255, data[pixel * 4 + 3] * gain);
  return { width, height, alpha };
}

/** A PNG for the screen. */
export async function previewImage(symbol: Drawable): Promise<Blob> {
  if (symbol.kind === 'picture' && !symbol.caption) return (await picturePreview(symbol)).image;
  return encode(await paintSymbol(symbol, PREVIEW_SIDE), 'png');
}

interface Preview {
  readonly artwork: string;
  readonly image: Blob;
  readonly outline?: Path;
}

function picturePreview(symbol: PictureSymbol): Promise<Preview> {
  // One entry a symbol, so that trying many crops leaves nothing behind.
  const [key, artwork] = [`preview:${identityOf(symbol)}`, artworkKeyOf(symbol)];
  const isCurrent = (kept: unknown): kept is Preview =>
    kept instanceof Object && 'artwork' in kept && kept.artwork === artwork;
  // The grid and the layout ask at the same time, each in its own worker.
  return navigator.locks.request(key, async () => {
    const kept = await getCached(key);
    if (isCurrent(kept)) return kept;
    const { context, outline } = await paintPicture(symbol, PREVIEW_SIDE);
    const preview = { artwork, outline, image: await encode(context.canvas, 'png') };
    await putCached(key, preview);
    return preview;
  });
}

/** Undefined for a symbol in which no picture has a border. */
export async function stickerOf({ caption, ...symbol }: Drawable): Promise<Sticker | undefined> {
  const outlineOf = async (side?: Side): Promise<Path | undefined> =>
    side?.kind === 'picture' && side.border ? (await picturePreview(side)).outline : undefined;
  const [outline, below] = [await outlineOf(symbol), await outlineOf(caption)];
  if (caption && (outline || below)) return stackSticker(await captioned(symbol, caption), [outline, below]);
  return outline && { outline, clip: outline, size: 1 };
}

/** Images have `side` pixels a side, or fewer if the picture has no more to give. */
export async function printArtwork(symbol: Drawable, side: number): Promise<PrintArtwork> {
  if (symbol.caption || symbol.kind === 'word') return toPng(await paintSymbol(symbol, Math.ceil(side)));
  if (symbol.kind === 'builtin') return { kind: 'paths', paths: await builtinPaths(symbol.id) };
  return printPicture(symbol, side);
}

async function toPng(canvas: OffscreenCanvas): Promise<PrintArtwork> {
  return { kind: 'png', bytes: await bytesOf(await encode(canvas, 'png')) };
}
