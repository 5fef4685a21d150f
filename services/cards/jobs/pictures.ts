import type { Sticker } from '../../../engine/cards/pictures/border.ts';
import { pathData } from '../../../engine/cards/print/paths.ts';
import type { Drawable } from '../../../engine/cards/symbols/symbol.ts';
import { previewImage, stickerOf } from '../pictures/artwork/artwork.ts';
import { bytesOf } from '../pictures/canvas.ts';
import { brushMask, splitCut } from '../pictures/cuts/masks.ts';

export const jobs = {
  brushMask,
  splitCut,

  async preview(symbol: Drawable): Promise<{ png: Uint8Array<ArrayBuffer>; sticker?: Sticker<string> }> {
    const [png, sticker] = [await bytesOf(await previewImage(symbol)), await stickerOf(symbol)];
    return {
      png,
      sticker: sticker && { ...sticker, outline: pathData(sticker.outline), clip: pathData(sticker.clip) },
    };
  },
};
