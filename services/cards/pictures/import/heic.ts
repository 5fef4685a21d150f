// libheif is under the LGPL. It is imported apart, so that the build keeps it in a file that can be replaced.
import type { HeifDecoder } from 'libheif-js/libheif-wasm/libheif-bundle.mjs';
import { damagedPicture, heicColorSpace } from '../../../../engine/cards/pictures/inspect.ts';
import { DigspotError } from '../../../../engine/shared/errors.ts';
import { createQueue } from '../../../../engine/shared/queue.ts';
import { createCanvas } from '../canvas.ts';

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
    // Firefox knows no colour spaces here. Its canvas ignores the option, where its ImageData would throw.
    const colorSpace = heicColorSpace(bytes);
    const blank = createCanvas(1).createImageData(image.get_width(), image.get_height(), { colorSpace });
    const pixels = await new Promise<ImageData | null>((resolve) => image.display(blank, resolve));
    for (const one of images) one.free();
    if (!pixels) throw damagedPicture();
    return createImageBitmap(pixels);
  });
}
