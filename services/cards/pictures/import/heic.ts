// libheif is under the LGPL. It is imported apart, so that the build keeps it in a file that can be replaced.
import type { HeifDecoder } from 'libheif-js/libheif-wasm/libheif-bundle.mjs';
import { displayP3ToSrgb } from '../../../../engine/cards/pictures/display-p3.ts';
import { damagedPicture, heicColorSpace } from '../../../../engine/cards/pictures/inspect.ts';
import { DigspotError } from '../../../../engine/shared/errors.ts';
import { createQueue } from '../../../../engine/shared/queue.ts';

/** The decoder holds one file at a time. */
const inTurn = createQueue();
let decoder: HeifDecoder | undefined;

async function loadDecoder(): Promise<HeifDecoder> {
  try {
    const { default: load } = await import('libheif-js/libheif-wasm/libheif-bundle.mjs');
    return new (await load()).HeifDecoder();
  } catch {
    throw new DigspotError('heic-unavailable', 'picture: the HEIC decoder could not run');
  }
}

/** The file's main picture, turned and mirrored as it says. */
export function decodeHeic(bytes: Uint8Array): Promise<ImageBitmap> {
  return inTurn(async () => {
    decoder ??= await loadDecoder();
    const images = decoder.decode(bytes);
    const image = images.find((one) => one.is_primary()) ?? images.at(0);
    if (!image) throw damagedPicture();
    const blank = new ImageData(image.get_width(), image.get_height());
    const pixels = await new Promise<ImageData | null>((resolve) => image.display(blank, resolve));
    for (const one of images) one.free();
    if (!pixels) throw damagedPicture();
    // Firefox could not convert it.
    if (heicColorSpace(bytes) === 'display-p3') displayP3ToSrgb(pixels);
    return createImageBitmap(pixels);
  });
}
