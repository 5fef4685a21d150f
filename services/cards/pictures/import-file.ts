import { readNames } from '../../../engine/cards/lists/read-names.ts';
import { readZip } from '../../../engine/cards/lists/read-zip.ts';
import { checkPictureBytes, inspectPicture, isPicture } from '../../../engine/cards/pictures/inspect.ts';
import { baseName, compareFileNames, isJunk, roleOf } from '../../../engine/cards/symbols/file-names.ts';
import type { Imported, ImportProgress } from '../../../engine/cards/symbols/imported.ts';
import { DigspotError, toFault } from '../../../engine/shared/errors.ts';
import type { JobControl } from '../../../engine/shared/job.ts';
import { checkLimit, LIMITS } from '../../../engine/shared/limits.ts';
import type { ZipEntry } from '../../../engine/shared/unzip.ts';
import { yieldToMessages } from '../../shared/compute/yield-to-messages.ts';
import { putPicture } from '../library/pictures.ts';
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

/** Workers have it, but the DOM's types do not. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** Zipped on a Mac, every file has a twin in `__MACOSX`. */
const ZIP_LIMITS = { entries: 3 * LIMITS.symbols, megabytes: 1000 };

/** Reads a picture or a name list, or all those in a zip. */
export async function importFile(
  { url, name, symbols }: FileRequest,
  { signal, report }: JobControl<ImportProgress>,
): Promise<FileOutcome[]> {
  const blob = await fetchFile(url);
  const isZip = roleOf(name) === 'zip';
  const sources = isZip ? openZip(blob) : [{ name, size: blob.size, read: () => readBlob(blob) }];
  checkLimit('symbols', symbols + sources.filter((source) => roleOf(source.name) === 'picture').length, name);
  const outcomes: FileOutcome[] = [];
  for (const source of sources) {
    await yieldToMessages(signal);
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

function readBlob(blob: Blob): Uint8Array<ArrayBuffer> {
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
  } catch {
    return unreadable();
  }
}

/** The zip stays on disk, so only one of its files is ever in memory. */
function openZip(blob: Blob): ZipEntry[] {
  return readZip(
    { length: blob.size, subarray: (start, end) => readBlob(blob.slice(start, end)) },
    ZIP_LIMITS,
    { language: navigator.language },
  )
    .entries.filter(({ name }) => !isJunk(name))
    .sort((a, b) => compareFileNames(a.name, b.name));
}

async function importSource(source: ZipEntry): Promise<FileOutcome> {
  const file = baseName(source.name);
  try {
    checkPictureBytes(source.size);
    const bytes = source.read();
    if (roleOf(file) === 'names' && !isPicture(bytes)) return { kind: 'names', file, rows: readNames(bytes) };
    const { format } = inspectPicture(bytes);
    const blob = new Blob([bytes], { type: `image/${format}` });
    if (format === 'svg') return { kind: 'svg', file, id: await putPicture(blob) };
    return { kind: 'picture', file, symbol: await importPicture(blob, file) };
  } catch (error) {
    return { kind: 'refused', file, fault: toFault(error) };
  }
}
