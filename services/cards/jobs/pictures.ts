import type { Drawable } from '../../../engine/cards/symbols/symbol.ts';
import { findAlike } from '../pictures/alike.ts';
import { previewImage } from '../pictures/artwork/artwork.ts';
import { stickerOutline } from '../pictures/artwork/sticker.ts';
import { bytesOf } from '../pictures/canvas.ts';
import { brushMask, splitCut } from '../pictures/cuts/masks.ts';
import { importPicture } from '../pictures/import/import-picture.ts';

export const jobs = {
  importPicture,
  findAlike,
  brushMask,
  splitCut,
  stickerOutline,

  preview: async (symbol: Drawable): Promise<Uint8Array<ArrayBuffer>> => bytesOf(await previewImage(symbol)),
};
