import { areAlike, LIKENESS_SIDE, likenessOf } from '../../../engine/cards/pictures/likeness.ts';
import type { PictureSymbol } from '../../../engine/cards/symbols/symbol.ts';
import { getCached, putCached } from '../library/cache.ts';
import { getPicture } from '../library/pictures.ts';
import { scaledPixels, withBitmap } from './canvas.ts';

export async function rememberLikeness(
  id: string,
  picture: ImageBitmap | OffscreenCanvas,
): Promise<Uint8Array> {
  const likeness = likenessOf(scaledPixels(picture, { width: LIKENESS_SIDE, height: LIKENESS_SIDE }));
  await putCached(`likeness:${id}`, likeness);
  return likeness;
}

async function likenessFor({ picture }: PictureSymbol): Promise<Uint8Array> {
  const kept = await getCached(`likeness:${picture}`);
  if (kept instanceof Uint8Array) return kept;
  return withBitmap(await getPicture(picture), (bitmap) => rememberLikeness(picture, bitmap));
}

/** Each of the `added` pictures that looks like one before it, though their pixels differ. */
export async function findAlike(pictures: {
  earlier: PictureSymbol[];
  added: PictureSymbol[];
}): Promise<{ symbol: PictureSymbol; of: PictureSymbol }[]> {
  if (pictures.added.length === 0) return [];
  const all = [...pictures.earlier, ...pictures.added];
  const likenesses = await Promise.all(all.map(likenessFor));
  return all.flatMap((symbol, at) => {
    if (at < pictures.earlier.length) return [];
    const of = all.slice(0, at).find((_, other) => areAlike(likenesses[at], likenesses[other]));
    return of ? [{ symbol, of }] : [];
  });
}
