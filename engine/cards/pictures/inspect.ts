import { DigspotError } from '../../shared/errors.ts';
import { checkLimit, MEGABYTE } from '../../shared/limits.ts';
import {
  type RasterHeader,
  readBmp,
  readGif,
  readHeif,
  readJpeg,
  readPng,
  readWebp,
} from './raster-headers.ts';

export type RasterInspection = { readonly format: RasterFormat } & RasterHeader;
export type Inspection = { readonly format: 'svg' } | RasterInspection;

type RasterFormat = 'png' | 'jpeg' | 'gif' | 'bmp' | 'webp' | 'avif' | 'heic';

const SIGNATURE_BYTES = 64;
/** Editors put long comments and entity lists before an SVG's root element. */
const SVG_PROLOGUE_BYTES = 16 * 1024;
const DECLARED_ENCODING = /^<\?xml[^>]*encoding=["'](iso-8859-1|windows-125[0-2]|shift_jis)["']/i;

const RASTERS: readonly { format: RasterFormat; signature: RegExp; read(view: DataView): RasterHeader }[] = [
  { format: 'png', signature: /^\x89PNG/, read: readPng },
  { format: 'jpeg', signature: /^\xff\xd8\xff/, read: readJpeg },
  { format: 'gif', signature: /^GIF8[79]a/, read: readGif },
  { format: 'bmp', signature: /^BM.{13}\0\0\0/s, read: readBmp },
  { format: 'webp', signature: /^RIFF.{4}WEBP/s, read: readWebp },
  { format: 'avif', signature: /^.{4}ftyp(.{4})*?avi[fs]/s, read: readHeif },
  { format: 'heic', signature: /^.{4}ftyp(he[iv][cxms]|m[is]f1)/s, read: readHeif },
];

/** Formats that people take for pictures but that browsers cannot open. */
const UNSUPPORTED: readonly { format: string; signature: RegExp }[] = [
  { format: 'TIFF', signature: /^(II\*\0|MM\0\*)/ },
  { format: 'PSD', signature: /^8BPS/ },
  { format: 'PDF', signature: /^%PDF/ },
  { format: 'EPS', signature: /^(%!PS|\xc5\xd0\xd3\xc6)/ },
  { format: 'JPEG XL', signature: /^(\xff\n|.{4}JXL )/s },
];

/** Needs only the size of the file, so that one too large is never read. */
export function checkPictureBytes(size: number): void {
  if (size === 0) throw new DigspotError('picture-empty', 'picture: the file is empty');
  checkLimit('pictureMegabytes', size / MEGABYTE, 'picture');
}

/** Tells a picture's format by its content, and refuses what must not reach a decoder. */
export function inspectPicture(bytes: Uint8Array): Inspection {
  checkPictureBytes(bytes.length);
  const start = signatureOf(bytes);
  const raster = RASTERS.find(({ signature }) => signature.test(start));
  if (raster) {
    const size = readSize(bytes, raster.read);
    checkLimit('pictureMegapixels', (size.width * size.height) / 1e6, 'picture');
    return { format: raster.format, ...size };
  }
  if (isSvg(bytes)) return { format: 'svg' };
  const format = UNSUPPORTED.find(({ signature }) => signature.test(start))?.format;
  if (format) throw new DigspotError('picture-unsupported', `picture: ${format} cannot be read`, { format });
  throw new DigspotError(
    'picture-unknown',
    'picture: not a PNG, JPEG, HEIC, WebP, GIF, AVIF, BMP or SVG file',
  );
}

/** Whether it starts as a picture does, whole or not. */
export function isPicture(bytes: Uint8Array): boolean {
  return RASTERS.some(({ signature }) => signature.test(signatureOf(bytes))) || isSvg(bytes);
}

function signatureOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
}

export function damagedPicture(): DigspotError {
  return new DigspotError('picture-damaged', 'picture: the file is damaged');
}

export function cutShortPicture(): DigspotError {
  return new DigspotError('picture-cut-short', 'picture: the file is cut short');
}

function readSize(bytes: Uint8Array, read: (view: DataView) => RasterHeader): RasterHeader {
  let size: RasterHeader;
  try {
    size = read(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch {
    throw cutShortPicture();
  }
  if (size.width === 0 || size.height === 0) throw damagedPicture();
  return size;
}

function isSvg(bytes: Uint8Array): boolean {
  const start = decodeMarkup(bytes.subarray(0, SVG_PROLOGUE_BYTES));
  return /^\s*</.test(start) && /<(\w+:)?svg[\s>]/.test(start) && !/^\s*<(!doctype )?html/i.test(start);
}

/** XML is UTF-16 by its byte order mark, in the encoding that it declares, or else UTF-8. */
export function decodeMarkup(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  const declared = DECLARED_ENCODING.exec(signatureOf(bytes));
  return new TextDecoder(declared?.[1] ?? 'utf-8').decode(bytes);
}
