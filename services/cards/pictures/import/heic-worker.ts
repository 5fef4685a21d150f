// libheif is under the LGPL. It is imported apart, so that the build keeps it in a file that can be replaced.
import { expose, transfer } from 'comlink';
import { createCanvas } from '../canvas.ts';

const loading = import('libheif-js/libheif-wasm/libheif-bundle.mjs').then(
  async ({ default: load }) => new (await load()).HeifDecoder(),
);

/** The file's main picture, turned and mirrored as it says. Undefined if it is damaged. */
async function decode(file: Blob, colorSpace?: PredefinedColorSpace): Promise<ImageBitmap | undefined> {
  const images = (await loading).decode(new Uint8Array(await file.arrayBuffer()));
  const image = images.find((one) => one.is_primary()) ?? images.at(0);
  if (!image) return undefined;
  // Firefox knows no colour spaces here. Its canvas ignores the option, where its ImageData would throw.
  const blank = createCanvas(1).createImageData(image.get_width(), image.get_height(), { colorSpace });
  const pixels = await new Promise<ImageData | null>((resolve) => image.display(blank, resolve));
  for (const one of images) one.free();
  if (!pixels) return undefined;
  const bitmap = await createImageBitmap(pixels);
  return transfer(bitmap, [bitmap]);
}

export type DecodeHeic = typeof decode;

expose(decode);
