import { strToU8, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { DigspotError } from '../../../shared/errors.ts';
import { MEGABYTE } from '../../../shared/limits.ts';
import type { PrintedPage } from '../pages/pages.ts';

/** Some programs read a plain zip's offsets as signed 32-bit numbers. */
export const MOST_MEGABYTES = 2000;

/** Text is compressed; pictures already are. */
export type FileToZip = readonly [name: string, content: AsyncIterable<Uint8Array> | string];

/** Hands on the zip piece by piece, so that no picture is ever whole in memory. */
export async function writeZip(
  entries: AsyncIterable<FileToZip>,
  write: (bytes: Uint8Array) => void,
): Promise<void> {
  const pieces: Uint8Array[] = [];
  // The library would catch what `write` throws, so its pieces are written after each call.
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    pieces.push(bytes);
  });
  let written = 0;
  const flush = (): void => {
    for (const piece of pieces.splice(0)) {
      written += piece.length;
      if (written > MOST_MEGABYTES * MEGABYTE)
        throw new DigspotError('export-too-large', `export: the zip is over ${MOST_MEGABYTES} MB`, {
          megabytes: MOST_MEGABYTES,
        });
      write(piece);
    }
  };
  for await (const [name, content] of entries) {
    const isText = typeof content === 'string';
    const file = isText ? new ZipDeflate(name) : new ZipPassThrough(name);
    zip.add(file);
    for await (const piece of isText ? [strToU8(content)] : content) {
      file.push(piece);
      flush();
    }
    file.push(new Uint8Array(), true);
    flush();
  }
  zip.end();
  flush();
}

/** Counts from 1, padded so that files sort in order. */
export function fileNumber(index: number, count: number): string {
  return String(index + 1).padStart(String(count).length, '0');
}

/** The stem of each page's file: `sheet-1`, `sheet-1-backs` or `rules`. */
export function sheetNames(pages: readonly PrintedPage[]): string[] {
  const sheets = pages.filter(({ role }) => role === 'fronts').length;
  let sheet = -1;
  return pages.map(({ role }) => {
    if (role === 'fronts') sheet++;
    const name = `sheet-${fileNumber(sheet, sheets)}`;
    return { fronts: name, backs: `${name}-backs`, text: 'rules' }[role];
  });
}
