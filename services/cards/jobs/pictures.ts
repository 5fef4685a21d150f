import type { Drawable, PictureSymbol } from '../../../engine/cards/symbols/symbol.ts';
import { getPicture } from '../library/pictures.ts';
import { findAlike } from '../pictures/alike.ts';
import { previewImage } from '../pictures/artwork/artwork.ts';
import { bytesOf, withBitmap } from '../pictures/canvas.ts';
import { importFile } from '../pictures/import/import-file.ts';
import { importPicture, workingCopy } from '../pictures/import/import-picture.ts';

export const jobs = {
  importFile,
  findAlike,

  /** Imports a picture that the page has drawn into the library. */
  importDrawn: async ({ id, file }: { id: string; file: string }): Promise<PictureSymbol> =>
    importPicture(await withBitmap(await getPicture(id), workingCopy), file),

  preview: async (symbol: Drawable): Promise<Uint8Array<ArrayBuffer>> => bytesOf(await previewImage(symbol)),
};
