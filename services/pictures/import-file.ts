import { readNames } from '../../engine/names/read-names.ts';
import { checkPictureBytes, inspectPicture, isPicture } from '../../engine/pictures/inspect.ts';
import { DigspotError, toFault } from '../../engine/shared/errors.ts';
import type { JobControl } from '../../engine/shared/job.ts';
import { checkLimit, LIMITS, MEGABYTE } from '../../engine/shared/limits.ts';
import { listZip } from '../../engine/shared/unzip.ts';
import { baseName, compareFileNames, isJunk, roleOf } from '../../engine/symbols/file-names.ts';
import type { Imported, ImportProgress } from '../../engine/symbols/imported.ts';
import { breathe } from '../compute/breathe.ts';
import { putPicture } from '../library/pictures.ts';
import { bytesOf } from './canvas.ts';
import { importPicture } from './import-picture.ts';

export interface FileRequest {
  /** A blob URL, which lets a file reach the worker without being copied. */
  readonly url: string;
  readonly name: string;
  /** How many symbols the deck has already. */
  readonly symbols: number;
}

/** No worker can draw an SVG, so it waits in the library for the page. */
export type FileOutcome = Imported | { readonly kind: 'svg'; readonly file: string; readonly id: string };

interface Source {
  readonly name: string;
  readonly size: number;
  read(): Uint8Array<ArrayBuffer> | Promise<Uint8Array<ArrayBuffer>>;
}

/** Zipped on a Mac, every file has a twin in `__MACOSX`. A zip is held in memory while it is read. */
const ZIP_LIMITS = { entries: 3 * LIMITS.symbols, megabytes: 500 };

/** Reads a picture or a name list, or all those in a zip. */
export async function importFile(
  { url, name, symbols }: FileRequest,
  { signal, report }: JobControl<ImportProgress>,
): Promise<FileOutcome[]> {
  const blob = await fetchFile(url);
  const isZip = roleOf(name) === 'zip';
  const sources = isZip ? await openZip(blob) : [{ name, size: blob.size, read: () => readFile(blob) }];
  checkLimit('symbols', symbols + sources.filter((source) => roleOf(source.name) === 'picture').length, name);
  const outcomes: FileOutcome[] = [];
  for (const source of sources) {
    await breathe(signal);
    report?.({ done: outcomes.length, total: sources.length });
    outcomes.push(await importSource(source));
  }
  return outcomes;
}

function unreadable(): never {
  throw new DigspotError('file-unreadable', 'file: it was moved, or may not be read');
}

function fetchFile(url: string): Promise<Blob> {
  return fetch(url)
    .then((response) => response.blob())
    .catch(unreadable);
}

function readFile(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  return bytesOf(blob).catch(unreadable);
}

async function openZip(blob: Blob): Promise<Source[]> {
  const most = ZIP_LIMITS.megabytes;
  if (blob.size > most * MEGABYTE) {
    throw new DigspotError('zip-too-large', `zip: larger than the limit of ${most} MB`, { most });
  }
  return listZip(await readFile(blob), ZIP_LIMITS)
    .filter(({ name }) => !isJunk(name))
    .sort((a, b) => compareFileNames(a.name, b.name));
}

async function importSource(source: Source): Promise<FileOutcome> {
  const file = baseName(source.name);
  try {
    checkPictureBytes(source.size);
    const bytes = await source.read();
    if (roleOf(file) === 'names' && !isPicture(bytes)) return { kind: 'names', file, rows: readNames(bytes) };
    const { format } = inspectPicture(bytes);
    const blob = new Blob([bytes], { type: `image/${format}` });
    if (format === 'svg') return { kind: 'svg', file, id: await putPicture(blob) };
    return { kind: 'picture', file, symbol: await importPicture(blob, file) };
  } catch (error) {
    return { kind: 'refused', file, fault: toFault(error) };
  }
}
