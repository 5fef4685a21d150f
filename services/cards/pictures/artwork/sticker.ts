// On a card, a sticker is its image clipped to its outline, and its border is stroked along that outline.
import { outlineWithinBorder } from '../../../../engine/cards/pictures/border.ts';
import type { Artwork, Path } from '../../../../engine/cards/print/drawing.ts';
import { moved } from '../../../../engine/cards/print/paths.ts';
import { traceOutline } from '../../../../engine/cards/print/trace.ts';
import { FRAME } from '../../../../engine/cards/symbols/artwork.ts';
import { sourcePixels } from '../../../../engine/cards/symbols/sharpness.ts';
import type { PictureSymbol } from '../../../../engine/cards/symbols/symbol.ts';
import { bytesOf, jpegOnWhite, scaledPixels, withBitmap } from '../canvas.ts';
import { previewImage } from './artwork.ts';
import { paintBare } from './picture-artwork.ts';

/** In the frame's units, about its centre. */
export async function stickerOutline(symbol: PictureSymbol): Promise<Path> {
  const sticker = await withBitmap(await previewImage(symbol), (bitmap) => scaledPixels(bitmap, bitmap));
  const outline = traceOutline(outlineWithinBorder(sticker), FRAME / sticker.width);
  return moved(outline, -FRAME / 2, -FRAME / 2);
}

/** A JPEG, which is several times smaller than a PNG with transparency, of at `most` so many pixels a side. */
export async function stickerArtwork(symbol: PictureSymbol, outline: Path, most: number): Promise<Artwork> {
  const { context } = await paintBare(
    symbol,
    Math.ceil(Math.min(most, Math.max(2 * FRAME, sourcePixels(symbol)))),
  );
  const bytes = await bytesOf(await jpegOnWhite(context));
  return { kind: 'jpeg', bytes, clip: moved(outline, FRAME / 2, FRAME / 2), width: FRAME, height: FRAME };
}
