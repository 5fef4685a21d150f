import type { OpenedPicture } from '../../../components/board/reading/game-picture.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';
import { checkLimit, MEGABYTE } from '../../../engine/shared/limits.ts';
import { cutOutBoard } from './cut-out-board.ts';
import { type FindBoards, searchFor } from './find-in.ts';

export async function openScreenshot(file: Blob, find: FindBoards): Promise<OpenedPicture> {
  checkLimit('pictureMegabytes', file.size / MEGABYTE, 'screenshot');
  const url = URL.createObjectURL(file);
  const close = (): void => URL.revokeObjectURL(url);
  try {
    // Loading reads only the header, so a picture past the limit is never decoded.
    const image = await load(url);
    const { naturalWidth: width, naturalHeight: height } = image;
    checkLimit('pictureMegapixels', (width * height) / 1e6, 'screenshot');
    return {
      find: (tiling) => find(searchFor({ image, width, height }, tiling), {}),
      cut: async (tiling, alignment) => cutOutBoard({ image, width, height }, tiling, alignment),
      snapshot: async () => ({ url, width, height }),
      place: () => `screenshot ${(width / height).toFixed(2)}`,
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}

function load(src: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { src });
    const refuse = (): void =>
      reject(new DigspotError('not-a-screenshot', 'screenshot: not a picture, or damaged'));
    image.onload = () => (image.naturalWidth > 0 ? resolve(image) : refuse());
    image.onerror = refuse;
  });
}
