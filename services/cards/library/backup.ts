import { equal } from '@wry/equality';
import { decodeRecord, encodeRecord, PICTURE_FOLDER } from '../../../engine/cards/document/deck-file.ts';
import { type DeckRecord, isStarter } from '../../../engine/cards/document/library.ts';
import { parseDeck } from '../../../engine/cards/document/stored-deck.ts';
import type { ZipFile } from '../../../engine/shared/open-zip.ts';
import { database, type WriteTransaction, write } from './database.ts';
import { checkedPicture, pictureIdsIn, putPictures } from './pictures.ts';
import { changeRecords, eraseRecord, newDeckId, readRecords, recordsIn, unsavedDecks } from './records.ts';

const DECK_FOLDER = 'decks/';

/** By id. */
function undeleted(records: readonly DeckRecord[]): Map<string, unknown> {
  return new Map(records.filter(({ deleted }) => deleted === undefined).map(({ id, data }) => [id, data]));
}

/** The same for one deck in two versions of the format. */
function contentOf(record: unknown): unknown {
  try {
    return parseDeck(record);
  } catch {
    return record;
  }
}

/** Whether the user has added a deck, or edited the one that the library starts with. */
export async function hasUsersDecks(): Promise<boolean> {
  return (await readRecords()).records.some(({ id, history }) => !isStarter(id) || history.steps.length > 0);
}

/** Every deck record, set aside or not, and the pictures that they use, as files by path. No picture is read. */
export async function dumpLibrary(): Promise<Map<string, Blob>> {
  const records = [...new Map([...undeleted((await readRecords()).records), ...unsavedDecks]).values()];
  const files = new Map(
    records.map((record, at) => [`${DECK_FOLDER}${at + 1}.json`, new Blob([encodeRecord(record).slice()])]),
  );
  for (const id of pictureIdsIn(records)) {
    const stored = await (await database()).get('pictures', id);
    if (stored) files.set(PICTURE_FOLDER + id, stored.blob);
  }
  return files;
}

/**
 * Adds the decks that the library does not already have, in their order, and then runs `restoreRest`. If any of
 * that fails, what was added is taken out again, which needs no room. Files in other folders are not its concern.
 */
export async function restoreLibrary(
  files: readonly ZipFile[],
  restoreRest: () => Promise<void>,
): Promise<void> {
  const inOrder = files.toSorted((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }));
  const records: unknown[] = [];
  const added = { pictures: new Set<string>(), decks: new Set<string>() };
  try {
    for (const { name, read } of inOrder) {
      if (name.startsWith(DECK_FOLDER) && name.endsWith('.json'))
        records.push(await decodeRecord(await read(), name));
      const [id] = name.startsWith(PICTURE_FOLDER) ? pictureIdsIn(name) : [];
      if (!id || (await (await database()).count('pictures', id)) > 0) continue;
      // A transaction for each, so that its bytes can be let go. Nothing shows it until its deck is added.
      const picture = await checkedPicture(id, await read());
      await write(['pictures', 'state'], (transaction) => putPictures(transaction, new Map([[id, picture]])));
      added.pictures.add(id);
    }
    await changeRecords((transaction) => addMissingDecks(transaction, records, added.decks));
    await restoreRest();
  } catch (error) {
    await changeRecords(async (transaction) => {
      for (const id of added.decks) await eraseRecord(transaction, id);
      for (const id of added.pictures) await transaction.objectStore('pictures').delete(id);
    });
    throw error;
  }
}

async function addMissingDecks(
  transaction: WriteTransaction,
  records: readonly unknown[],
  added: Set<string>,
): Promise<void> {
  const present = [...undeleted(await recordsIn(transaction)).values()].map(contentOf);
  const now = Date.now();
  for (const [at, record] of records.entries()) {
    const content = contentOf(record);
    if (present.some((other) => equal(other, content))) continue;
    const id = newDeckId(now + at);
    await transaction.objectStore('decks').add(record, id);
    added.add(id);
  }
}
