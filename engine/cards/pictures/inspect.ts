// Tells a picture's format and size, so that the limits apply before a pixel is decoded. Whether the file is whole
// is for its decoder to judge.
import { imageMeta } from 'image-meta';
import { DigspotError } from '../../shared/errors.ts';
import { checkLimit, MEGABYTE } from '../../shared/limits.ts';
import type { PixelSize } from './pixels.ts';

const FORMATS = ['png', 'jpeg', 'gif', 'bmp', 'webp', 'avif', 'heic'] as const;
/** Formats that people take for pictures but that browsers cannot open. */
const UNSUPPORTED: Record<string, string> = { tiff: 'TIFF', psd: 'PSD', jxl: 'JPEG XL', jp2: 'JPEG 2000' };

export interface Inspection extends PixelSize {
  readonly format: (typeof FORMATS)[number];
}

/** Needs only the size of the file, so that one too large is never read. */
export function checkPictureBytes(size: number): void {
  if (size === 0) throw new DigspotError('picture-empty', 'picture: the file is empty');
  checkLimit('pictureMegabytes', size / MEGABYTE, 'picture');
}

/** For any picture but an SVG. */
export function inspectPicture(bytes: Uint8Array): Inspection {
  checkPictureBytes(bytes.length);
  const { type = '', ...declared } = headerOf(bytes);
  const format = FORMATS.find((known) => known === type.replace('jpg', 'jpeg'));
  if (!format && type in UNSUPPORTED) {
    const details = { format: UNSUPPORTED[type] };
    throw new DigspotError('picture-unsupported', `picture: ${details.format} cannot be read`, details);
  }
  if (!format) throw unknownPicture();
  const { width, height } = format === 'gif' ? withFirstFrame(bytes, declared) : declared;
  checkLimit('pictureMegapixels', (width * height) / 1e6, 'picture');
  return { format, width, height };
}

function headerOf(bytes: Uint8Array): PixelSize & { type?: string } {
  try {
    return imageMeta(bytes);
  } catch (error) {
    throw String(error).includes('Unsupported file type') ? unknownPicture() : damagedPicture();
  }
}

/** A GIF's frame may reach beyond the screen that it declares, which decoders then enlarge. */
function withFirstFrame(gif: Uint8Array, screen: PixelSize): PixelSize {
  let at = 13 + (gif[10] & 0x80 ? 6 << (gif[10] & 7) : 0);
  while (gif[at] === 0x21) {
    for (at += 2; gif[at] > 0; ) at += gif[at] + 1;
    at++;
  }
  const [left, top, width, height] = [1, 3, 5, 7].map(
    (field) => gif[at + field] | (gif[at + field + 1] << 8),
  );
  return { width: Math.max(screen.width, left + width), height: Math.max(screen.height, top + height) };
}

export const MARKUP_BYTES = 1024;

/** Whether a file begins with a tag, as an SVG does, behind any byte order mark and white space. */
export function isMarkup(start: Uint8Array): boolean {
  return /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\0\s]*<\0?[?!a-z]/i.test(
    String.fromCharCode(...start.subarray(0, MARKUP_BYTES)),
  );
}

export function unknownPicture(): DigspotError {
  return new DigspotError(
    'picture-unknown',
    'picture: not a PNG, JPEG, HEIC, WebP, GIF, AVIF, BMP or SVG file',
  );
}

export function damagedPicture(): DigspotError {
  return new DigspotError('picture-damaged', 'picture: the file is damaged or cut short');
}

/** Display P3's number among the primaries of ITU-T H.273, and the X of its red in an ICC profile. sRGB's is 0.436. */
const P3 = { primaries: 12, redX: 0.515 };
const HEIC_HEADER_BYTES = 32 * 1024;

/** A HEIC's colours, if they are an iPhone's. A browser applies a file's profile, but libheif does not. */
export function heicColorSpace(heic: Uint8Array): 'display-p3' | undefined {
  const header = heic.slice(0, HEIC_HEADER_BYTES);
  const [text, view] = [String.fromCharCode(...header), new DataView(Uint8Array.from(header).buffer)];
  const numberAt = (at: number): number => (at + 4 <= header.length ? view.getUint32(at) : 0) / 2 ** 16;
  const [named, profile] = [text.indexOf('colrnclx'), text.search(/colr(prof|rICC)/)];
  const red = text.indexOf('rXYZ', profile);
  const redX = profile >= 0 && red >= 0 ? numberAt(profile + 8 + numberAt(red + 4) * 2 ** 16 + 8) : 0;
  const isNamed = named >= 0 && Math.floor(numberAt(named + 8)) === P3.primaries;
  return isNamed || Math.abs(redX - P3.redX) < 0.01 ? 'display-p3' : undefined;
}
