import { strFromU8, strToU8 } from 'fflate';
import { crc32 } from '../../../shared/unzip.ts';
import { MM_PER_INCH } from '../printable.ts';

/** The signature and the header chunk, which always comes first. */
const HEADER_BYTES = 33;
/** A chunk's length, type and checksum. */
const CHUNK_OVERHEAD = 12;
const DENSITY_BYTES = 9;
const UNIT_METRE = 1;

/** Records the resolution in a PNG, so that other programs place it at its true size. */
export function withDensity(png: Uint8Array, dpi: number): Uint8Array {
  const chunk = densityChunk(dpi);
  const result = new Uint8Array(png.length + chunk.length);
  result.set(png.subarray(0, HEADER_BYTES));
  result.set(chunk, HEADER_BYTES);
  let filled = HEADER_BYTES + chunk.length;
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  for (let at = HEADER_BYTES; at < png.length; ) {
    const next = png.subarray(at, at + view.getUint32(at) + CHUNK_OVERHEAD);
    at += next.length;
    if (strFromU8(next.subarray(4, 8)) === 'pHYs') continue;
    result.set(next, filled);
    filled += next.length;
  }
  return result.subarray(0, filled);
}

function densityChunk(dpi: number): Uint8Array {
  const pixelsPerMetre = Math.round((dpi / MM_PER_INCH) * 1000);
  const chunk = new Uint8Array(DENSITY_BYTES + CHUNK_OVERHEAD);
  const view = new DataView(chunk.buffer);
  view.setUint32(0, DENSITY_BYTES);
  chunk.set(strToU8('pHYs'), 4);
  view.setUint32(8, pixelsPerMetre);
  view.setUint32(12, pixelsPerMetre);
  view.setUint8(16, UNIT_METRE);
  view.setUint32(17, crc32(chunk.subarray(4, 17)));
  return chunk;
}
