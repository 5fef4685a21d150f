// Every image in a saved file, as a program that extracts them gets it: without its clip or its soft mask.
import { decodePDFRawStream, PDFDocument, PDFName, PDFRawStream } from '@cantoo/pdf-lib';
import { loadImage } from '@napi-rs/canvas';
import { unzipSync } from 'fflate';
import { drawing, pixelsOf } from './pictures.ts';

async function decoded(bytes) {
  const image = await loadImage(Buffer.from(bytes));
  const { data } = pixelsOf(
    drawing(image.width, image.height, null, (context) => context.drawImage(image, 0, 0)),
  );
  return { bytes, data, channels: 4 };
}

export async function imagesInPdf(bytes) {
  const objects = (await PDFDocument.load(bytes)).context
    .enumerateIndirectObjects()
    .map(([, object]) => object);
  const entry = (stream, key) => stream.dict.get(PDFName.of(key))?.toString();
  const images = objects.filter(
    (one) => one instanceof PDFRawStream && entry(one, 'ColorSpace') === '/DeviceRGB',
  );
  return Promise.all(
    images.map((image) =>
      entry(image, 'Filter') === '/DCTDecode'
        ? decoded(image.contents)
        : { bytes: image.contents, data: decodePDFRawStream(image).decode(), channels: 3 },
    ),
  );
}

/** Of a deck file, or of a zip of SVG sheets or PNG files. */
export function imagesInZip(bytes) {
  const files = Object.entries(unzipSync(bytes)).flatMap(([name, content]) => {
    if (/^pictures\/|\.png$/.test(name)) return [content];
    const embedded = Buffer.from(content)
      .toString()
      .matchAll(/data:image\/(?:png|jpeg);base64,([^"]+)/g);
    return Array.from(embedded, ([, text]) => Buffer.from(text, 'base64'));
  });
  return Promise.all(files.map(decoded));
}

/** How many pixels of the images pass a test of their red, green and blue. */
export function countPixels(images, passes) {
  let count = 0;
  for (const { data, channels } of images) {
    for (let at = 0; at < data.length; at += channels)
      if (passes(data[at], data[at + 1], data[at + 2])) count++;
  }
  return count;
}
