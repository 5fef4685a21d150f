import { decodeRecord, encodeRecord, PICTURE_FOLDER } from '../../../engine/cards/document/deck-file.ts';
import type { DeckRecord } from '../../../engine/cards/document/library.ts';
import { parseDeck } from '../../../engine/cards/document/stored-deck.ts';
import { checkedPicture, pictureIdsIn, putPictures, readPictures } from './pictures.ts';
import { changeRecords, newDeckId, readRecords, recordsIn } from './records.ts';

const DECK_FOLDER = 'decks/';

function undeleted(records: readonly DeckRecord[]): unknown[] {
  return records.flatMap(({ data, deleted }) => (deleted === undefined ? [data] : []));
}

/** The same for one deck in two versions of the format. */
function contentOf(record: unknown): string {
  try {
    return JSON.stringify(parseDeck(record));
  } catch {
    return JSON.stringify(record);
  }
}

/** Every deck record, set aside or not, and the pictures that they use, as files by path. */
export async function dumpLibrary(): Promise<Record<string, Uint8Array>> {
  const records = undeleted((await readRecords()).records);
  const pictures = await readPictures(pictureIdsIn(records));
  return Object.fromEntries([
    ...records.map((record, at) => [`${DECK_FOLDER}${at + 1}.json`, encodeRecord(record)]),
    ...[...pictures].map(([id, bytes]) => [PICTURE_FOLDER + id, bytes]),
  ]);
}

/**
 * Adds the decks that the library does not already have, and never replaces one. It checks every file
 * first, and writes all or nothing. Files in other folders are not its concern.
 */
export async function restoreLibrary(files: Readonly<Record<string, Uint8Array>>): Promise<void> {
  const records: unknown[] = [];
  const pictures = new Map<string, Blob>();
  for (const [path, bytes] of Object.entries(files)) {
    if (path.startsWith(DECK_FOLDER) && path.endsWith('.json')) records.push(decodeRecord(bytes, path));
    if (!path.startsWith(PICTURE_FOLDER)) continue;
    const [id] = pictureIdsIn(path);
    if (id) pictures.set(id, await checkedPicture(id, bytes));
  }
  await changeRecords(async (transaction) => {
    const decks = transaction.objectStore('decks');
    const present = new Set(undeleted(await recordsIn(transaction)).map(contentOf));
    await putPictures(transaction, pictures);
    for (const record of records) {
      if (!present.has(contentOf(record))) await decks.add(record, newDeckId());
    }
  });
}
