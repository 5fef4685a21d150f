import { readNameList } from '../../../../engine/cards/lists/read-names.ts';
import { readText } from '../../../../engine/cards/lists/read-text.ts';
import { readZip } from '../../../../engine/cards/lists/read-zip.ts';
import { checkPictureBytes, inspectPicture, isPicture } from '../../../../engine/cards/pictures/inspect.ts';
import {
  baseName,
  compareFileNames,
  isJunk,
  isSidecar,
  mentionsPictures,
  nameFromFile,
  roleOf,
} from '../../../../engine/cards/symbols/file-names.ts';
import type {
  ChosenEncodings,
  FileContent,
  Imported,
  ImportProgress,
} from '../../../../engine/cards/symbols/imported.ts';
import { DigspotError, outcomeOf, toFault, unwrap } from '../../../../engine/shared/errors.ts';
import type { JobControl } from '../../../../engine/shared/job.ts';
import { checkLimit, LIMITS } from '../../../../engine/shared/limits.ts';
import type { ZipEntry } from '../../../../engine/shared/unzip.ts';
import { yieldToMessages } from '../../../shared/compute/yield-to-messages.ts';
import { putPicture } from '../../library/pictures.ts';
import { decodePicture, importPicture } from './import-picture.ts';

export interface FileRequest {
  /** A blob URL, which lets a file reach the worker without being copied. */
  readonly url: string;
  /** With its folders. */
  readonly name: string;
  /** How many symbols the deck has already. */
  readonly symbols: number;
  readonly encodings?: ChosenEncodings;
  /** An earlier reading of the same file, whose pictures need not be decoded again. */
  readonly earlier?: readonly Imported[];
}

/** No worker can draw an SVG, so it waits in the library for the page. */
type Content = (FileContent & { readonly encoding?: string }) | { readonly kind: 'svg'; readonly id: string };

export type FileOutcome = Content & Pick<Imported, 'file' | 'entry' | 'nameEncoding'>;

type Source = ZipEntry & Pick<Imported, 'entry' | 'nameEncoding'>;

/** Workers have it, but the DOM's types do not. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** A photo may have a sidecar and a film, and when zipped on a Mac each has a twin in `__MACOSX`. */
const ZIP_LIMITS = { entries: 6 * LIMITS.symbols, megabytes: 1000 };

/** Reads a picture or a list, or all those in a zip. */
export async function importFile(
  { url, name, symbols, encodings = {}, earlier = [] }: FileRequest,
  { signal, report }: JobControl<ImportProgress>,
): Promise<FileOutcome[]> {
  const blob = await fetchFile(url);
  const sources: Source[] | 'deck' =
    roleOf(name) === 'zip'
      ? openZip(blob, encodings.names)
      : [{ name, size: blob.size, read: () => readBlob(blob) }];
  if (sources === 'deck') return [{ kind: 'deck', file: name }];
  checkLimit('symbols', symbols + sources.filter((source) => roleOf(source.name) === 'picture').length, name);
  const outcomes: FileOutcome[] = [];
  for (const source of sources) {
    await yieldToMessages(signal);
    report?.({ done: outcomes.length, total: sources.length });
    const { entry, nameEncoding } = source;
    const file = source.name.normalize();
    const known = earlier.find((result) => result.entry === entry);
    const content: Content =
      known?.kind === 'picture'
        ? { ...known, symbol: { ...known.symbol, file, name: nameFromFile(file) } }
        : await readContent(source, file, encodings.lists?.[entry ?? 0]).catch((error: unknown) => ({
            kind: 'refused',
            fault: toFault(error),
          }));
    outcomes.push({ ...content, file, entry, nameEncoding });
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
function openZip(blob: Blob, chosen?: string): Source[] | 'deck' {
  const { entries, encoding } = readZip(
    { length: blob.size, subarray: (start, end) => readBlob(blob.slice(start, end)) },
    ZIP_LIMITS,
    { language: navigator.language, encoding: chosen },
  );
  if (entries.some(({ name }) => baseName(name) === 'deck.json')) return 'deck';
  return entries
    .map((file, entry) => ({ ...file, entry, nameEncoding: chosen ?? unlessUnicode(encoding) }))
    .filter(({ name }) => !isJunk(name) && !isSidecar(name))
    .sort((a, b) => compareFileNames(a.name, b.name));
}

/** Text that is valid Unicode is so by no accident. */
function unlessUnicode(encoding?: string): string | undefined {
  return encoding?.startsWith('utf-') ? undefined : encoding;
}

async function readContent(source: Source, file: string, encoding?: string): Promise<Content> {
  checkPictureBytes(source.size);
  const bytes = source.read();
  if (roleOf(file) === 'names' && !isPicture(bytes)) return readList(bytes, file, encoding);
  const inspection = inspectPicture(bytes);
  const blob = new Blob([bytes], { type: `image/${inspection.format}` });
  if (inspection.format === 'svg') return { kind: 'svg', id: await putPicture(blob) };
  return { kind: 'picture', symbol: await importPicture(await decodePicture(blob, inspection), file) };
}

async function readList(bytes: Uint8Array, file: string, chosen?: string): Promise<Content> {
  const list = await outcomeOf(() => readNameList(bytes, { encoding: chosen }));
  const isText = /\.txt$/i.test(file) && !('fault' in list && /^names-(format|too-)/.test(list.fault.code));
  const plain = isText ? readText(bytes, chosen) : undefined;
  if (plain && !mentionsPictures(plain.text)) {
    const rows = 'value' in list ? list.value.rows : [];
    return { kind: 'text', text: plain.text, rows, encoding: chosen ?? unlessUnicode(plain.encoding) };
  }
  const { rows, encoding } = unwrap(list);
  return { kind: 'names', rows, encoding: chosen ?? unlessUnicode(encoding) };
}
