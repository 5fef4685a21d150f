import type { DeckSymbol, PictureSymbol } from '../../../engine/cards/symbols/symbol.ts';
import { getPicture } from '../library/pictures.ts';
import { previewImage } from '../pictures/artwork.ts';
import { bytesOf } from '../pictures/canvas.ts';
import { importFile } from '../pictures/import-file.ts';
import { importPicture } from '../pictures/import-picture.ts';

export const jobs = {
  importFile,

  /** Imports a picture that the page has drawn into the library. */
  importDrawn: async ({ id, file }: { id: string; file: string }): Promise<PictureSymbol> =>
    importPicture(await getPicture(id), file),

  preview: async (symbol: DeckSymbol): Promise<Uint8Array<ArrayBuffer>> =>
    bytesOf(await previewImage(symbol)),
};
