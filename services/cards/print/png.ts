// Writes a PNG from bands of rows. A canvas can only encode itself whole, which for a large card at 1,200 dpi takes
// over 400 MB, and it does not record the resolution.

import CRC32 from 'crc-32';
import { strToU8 } from 'fflate';
import type { Dimensions } from '../../../engine/cards/print/drawing.ts';
import { MM_PER_INCH } from '../../../engine/cards/print/printable.ts';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
/** Eight bits a channel, RGBA, and the only compression, filtering and order of rows that there are. */
const RGBA = [8, 6, 0, 0, 0];
const UNIT_METRE = 1;
/** Each byte is stored as its difference from the pixel to its left. */
const SUB_FILTER = 1;

/** Each of the `bands` is some whole rows of RGBA, from the top. The next is asked for once it is compressed. */
export async function* encodePng(
  { width, height }: Dimensions,
  dpi: number,
  bands: AsyncIterator<Uint8ClampedArray>,
): AsyncGenerator<Uint8Array> {
  const perMetre = bigEndian(Math.round((dpi / MM_PER_INCH) * 1000));
  yield SIGNATURE;
  yield chunk('IHDR', [...bigEndian(width), ...bigEndian(height), ...RGBA]);
  yield chunk('pHYs', [...perMetre, ...perMetre, UNIT_METRE]);
  const rows = new ReadableStream<BufferSource>(
    {
      async pull(controller) {
        const band = await bands.next();
        if (band.done) controller.close();
        else controller.enqueue(filtered(band.value, 4 * width));
      },
    },
    { highWaterMark: 0 },
  );
  const reader = rows.pipeThrough(new CompressionStream('deflate')).getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read())
    yield chunk('IDAT', piece.value);
  yield chunk('IEND', []);
}

function filtered(pixels: Uint8ClampedArray, rowBytes: number): Uint8Array<ArrayBuffer> {
  const rows = new Uint8Array(pixels.length + pixels.length / rowBytes);
  let to = 0;
  for (let start = 0; start < pixels.length; start += rowBytes) {
    rows[to++] = SUB_FILTER;
    for (let at = start; at < start + 4; at++) rows[to++] = pixels[at];
    for (let at = start + 4; at < start + rowBytes; at++) rows[to++] = pixels[at] - pixels[at - 4];
  }
  return rows;
}

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const bytes = new Uint8Array(data.length + 12);
  bytes.set(bigEndian(data.length));
  bytes.set(strToU8(type), 4);
  bytes.set(data, 8);
  bytes.set(bigEndian(CRC32.buf(bytes.subarray(4, -4))), bytes.length - 4);
  return bytes;
}

function bigEndian(number: number): number[] {
  return [24, 16, 8, 0].map((shift) => (number >>> shift) & 0xff);
}
