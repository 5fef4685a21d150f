// The third step of an import: pictures and lists are decoded.
import type { ListFile } from '../../../../engine/cards/lists/files/list-file.ts';
import { checkListSize } from '../../../../engine/cards/lists/table.ts';
import { checkPictureBytes } from '../../../../engine/cards/pictures/inspect.ts';
import { DigspotError, type Outcome, outcomeOf } from '../../../../engine/shared/errors.ts';
import type { ReadPicture, SymbolService } from '../symbol-service.ts';
import type { Entry } from './expand-files.ts';

/** A workbook may show pictures beside its words. */
const MOST_LIST_MEGABYTES = 200;

/** Each edit redraws and stores the deck, so pictures that are read in quick succession join it together. */
const BATCH = { ms: 500, pictures: 8 };

type Reading = readonly [Entry, Outcome<ReadPicture>];

/** In order, with the next already begun, so two are in memory at most. Once cancelled, it begins no more. */
export async function* readPictures(
  entries: readonly Entry[],
  service: Pick<SymbolService, 'readPicture'>,
  signal: AbortSignal,
): AsyncGenerator<Reading[]> {
  const readings: Promise<Reading>[] = [];
  async function read(entry: Entry): Promise<ReadPicture> {
    checkPictureBytes(entry.size);
    return service.readPicture(await entry.read(), entry.path);
  }
  function beginUpTo(end: number): void {
    const next = signal.aborted ? [] : entries.slice(readings.length, end);
    readings.push(
      ...next.map(async (entry): Promise<Reading> => [entry, await outcomeOf(() => read(entry))]),
    );
  }

  beginUpTo(2);
  for (let done = 0; done < readings.length; ) {
    const timeUp = new Promise<undefined>((resolve) => setTimeout(resolve, BATCH.ms));
    const batch: Reading[] = [];
    let reading: Reading | undefined = await readings[done];
    while (reading) {
      batch.push(reading);
      beginUpTo(++done + 2);
      reading = batch.length < BATCH.pictures ? await Promise.race([readings.at(done), timeUp]) : undefined;
    }
    yield batch;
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
