// The third step of an import: pictures and lists are decoded.
import type { ListFile } from '../../../../engine/cards/lists/files/list-file.ts';
import { checkListSize } from '../../../../engine/cards/lists/table.ts';
import { checkPictureBytes } from '../../../../engine/cards/pictures/inspect.ts';
import { DigspotError, type Outcome, outcomeOf } from '../../../../engine/shared/errors.ts';
import type { ReadPicture, SymbolService } from '../symbol-service.ts';
import type { Entry } from './expand-files.ts';

/** A workbook may show pictures beside its words. */
const MOST_LIST_MEGABYTES = 200;

/** In order, with the next already begun. So two are in memory at most. Once cancelled, it begins no more. */
export async function* readPictures(
  entries: readonly Entry[],
  service: Pick<SymbolService, 'readPicture'>,
  signal: AbortSignal,
): AsyncGenerator<[Entry, Outcome<ReadPicture>]> {
  const readings: Promise<Outcome<ReadPicture>>[] = [];
  async function read({ path, size, read }: Entry): Promise<ReadPicture> {
    checkPictureBytes(size);
    return service.readPicture(await read(), path);
  }
  for (const [at, entry] of entries.entries()) {
    const next = signal.aborted ? [] : entries.slice(readings.length, at + 2);
    readings.push(...next.map((one) => outcomeOf(() => read(one))));
    if (at === readings.length) return;
    yield [entry, await readings[at]];
  }
}

/** Gives the list in a chosen encoding, or in the likeliest. */
export type ListReader = (encoding?: string) => ListFile;

export async function openList({ size, read }: Entry): Promise<ListReader> {
  checkListSize(size, MOST_LIST_MEGABYTES);
  const { readListFile } = await import('../../../../engine/cards/lists/files/list-file.ts');
  const buffer = await (await read()).arrayBuffer().catch(() => {
    throw new DigspotError('file-unreadable', 'file: it was moved, or may not be read');
  });
  const first = readListFile(new Uint8Array(buffer));
  if (first.sheets.length === 0) throw new DigspotError('picture-empty', 'list: the file is empty');
  return (encoding) => (encoding ? readListFile(new Uint8Array(buffer), encoding) : first);
}

/** Why a file that is neither a picture nor a list is not read. */
export function refusalOf({ kind, path }: Entry): DigspotError {
  if (kind === 'zip') return new DigspotError('zip-nested', 'zip: it is inside another');
  const format = path.slice(path.lastIndexOf('.')).toLowerCase();
  return new DigspotError('document-unsupported', `file: ${format} cannot be read`, { format });
}
