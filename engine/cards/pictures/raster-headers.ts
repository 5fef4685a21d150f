// The size that each raster format declares, read without decoding a pixel. Each reader also walks far enough
// to see that the file is whole: a read beyond its end throws a RangeError, which means that it was cut short.

import type { PixelSize } from './pixels.ts';

export interface RasterHeader extends PixelSize {
  /** The bytes that should end the file, if it lacks them. Only decoding tells whether pixels are missing too. */
  readonly missingEnd?: readonly number[];
  /** A HEIC's colours, if they are an iPhone's. A browser applies a file's profile, but libheif does not. */
  readonly colorSpace?: 'display-p3';
}

/** Four bytes as the text that names a chunk or a box. */
function tagAt(view: DataView, at: number): string {
  return String.fromCharCode(...[0, 1, 2, 3].map((offset) => view.getUint8(at + offset)));
}

function reach(view: DataView, end: number): void {
  if (end > view.byteLength) throw new RangeError('The file ends early');
}

const PNG_END = [0, 0, 0, 0, 0x49, 0x45, 0x4e, 0x44, 0xae, 0x42, 0x60, 0x82];

export function readPng(view: DataView): RasterHeader {
  const size = { width: view.getUint32(16), height: view.getUint32(20) };
  for (let chunk = 8; chunk !== view.byteLength; chunk += 12 + view.getUint32(chunk)) {
    if (tagAt(view, chunk + 4) === 'IEND') return size;
  }
  return { ...size, missingEnd: PNG_END };
}

const JPEG_FRAMES = new Set([0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf]);
const JPEG_SCAN = 0xffda;
const JPEG_END = 0xffd9;

export function readJpeg(view: DataView): RasterHeader {
  let size = { width: 0, height: 0 };
  let at = 2;
  while (view.getUint16(at) !== JPEG_SCAN) {
    const marker = view.getUint8(at + 1);
    // Decoders pass over padding and stray bytes between segments.
    if (
      view.getUint8(at) !== 0xff ||
      marker === 0xff ||
      marker < 0xc0 ||
      (marker >= 0xd0 && marker <= 0xd9)
    ) {
      at++;
      continue;
    }
    if (JPEG_FRAMES.has(marker)) {
      size = larger(size, { width: view.getUint16(at + 7), height: view.getUint16(at + 5) });
    }
    at += 2 + view.getUint16(at + 2);
  }
  // Phones append videos and depth maps, so the end marker need not be the last thing in the file.
  for (; at + 1 < view.byteLength; at++) if (view.getUint16(at) === JPEG_END) return size;
  return { ...size, missingEnd: [JPEG_END >> 8, JPEG_END & 0xff] };
}

const GIF_EXTENSION = 0x21;

/** Only the first frame is used. It may reach beyond the declared screen, which decoders then enlarge. */
export function readGif(view: DataView): RasterHeader {
  const paletteBytes = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  const skipBlocks = (start: number): number => {
    let at = start;
    while (view.getUint8(at) > 0) at += view.getUint8(at) + 1;
    return at + 1;
  };
  const word = (at: number): number => view.getUint16(at, true);
  let frame = 13 + paletteBytes(view.getUint8(10));
  while (view.getUint8(frame) === GIF_EXTENSION) frame = skipBlocks(frame + 2);
  skipBlocks(frame + 11 + paletteBytes(view.getUint8(frame + 9)));
  return {
    width: Math.max(word(6), word(frame + 1) + word(frame + 5)),
    height: Math.max(word(8), word(frame + 3) + word(frame + 7)),
  };
}

const BMP_CORE_HEADER_BYTES = 12;

export function readBmp(view: DataView): RasterHeader {
  reach(view, view.getUint32(2, true));
  if (view.getUint32(14, true) === BMP_CORE_HEADER_BYTES) {
    return { width: view.getUint16(18, true), height: view.getUint16(20, true) };
  }
  return { width: Math.abs(view.getInt32(18, true)), height: Math.abs(view.getInt32(22, true)) };
}

export function readWebp(view: DataView): RasterHeader {
  reach(view, 8 + view.getUint32(4, true));
  const bits = (at: number, skip: number, count: number): number =>
    (view.getUint32(at, true) >>> skip) & ((1 << count) - 1);
  switch (tagAt(view, 12)) {
    case 'VP8X':
      return { width: bits(24, 0, 24) + 1, height: bits(26, 8, 24) + 1 };
    case 'VP8L':
      return { width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 };
    default:
      return { width: bits(26, 0, 14), height: bits(26, 16, 14) };
  }
}

/** The boxes that lead to an image's size, with the offset of their first child. */
const HEIF_PARENTS = new Map([
  ['meta', 12],
  ['iprp', 8],
  ['ipco', 8],
]);

/** AVIF and HEIC share this container. Gives the largest of its images, since tiles and thumbnails have sizes too. */
export function readHeif(view: DataView): RasterHeader {
  let size = { width: 0, height: 0 };
  let isP3 = false;
  for (let box = 0; box + 8 <= view.byteLength; ) {
    const tag = tagAt(view, box + 4);
    const declared = view.getUint32(box);
    const length = declared === 1 ? Number(view.getBigUint64(box + 8)) : declared || view.byteLength - box;
    reach(view, box + length);
    if (tag === 'ispe')
      size = larger(size, { width: view.getUint32(box + 12), height: view.getUint32(box + 16) });
    if (tag === 'colr') isP3 ||= namesDisplayP3(view, box + 8);
    box += HEIF_PARENTS.get(tag) ?? Math.max(8, length);
  }
  return isP3 ? { ...size, colorSpace: 'display-p3' } : size;
}

/** Display P3's number among the primaries of ITU-T H.273, and the X of its red in an ICC profile. sRGB's is 0.436. */
const P3 = { primaries: 12, redX: 0.515 };
const ICC_HEADER_BYTES = 128;

/** A colour box holds either the number of its primaries or a whole profile. */
function namesDisplayP3(view: DataView, start: number): boolean {
  const content = start + 4;
  if (tagAt(view, start) === 'nclx') return view.getUint16(content) === P3.primaries;
  const tags = content + ICC_HEADER_BYTES + 4;
  for (let tag = tags; tag < tags + 12 * view.getUint32(tags - 4); tag += 12) {
    if (tagAt(view, tag) !== 'rXYZ') continue;
    const redX = view.getInt32(content + view.getUint32(tag + 4) + 8) / 2 ** 16;
    return Math.abs(redX - P3.redX) < 0.01;
  }
  return false;
}

function larger(a: RasterHeader, b: RasterHeader): RasterHeader {
  return b.width * b.height > a.width * a.height ? b : a;
}
