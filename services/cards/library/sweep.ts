import { KEPT_DAYS } from '../../../engine/cards/document/library.ts';
import { type WriteTransaction, write } from './database.ts';
import { eraseHistory, picturesInHistory } from './history.ts';
import { pictureIdsIn, unusedKey } from './pictures.ts';
import { eraseRecord, recordsIn } from './records.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
/** Long enough for an import under way, or an edit that another view has yet to store. */
const GRACE_MS = DAY_MS;

/** Frees old deleted decks and histories, the pictures that nothing has used for a while, and what was derived from them. */
export async function sweepLibrary(): Promise<void> {
  // Apart, so that a disk too full for the marks is still freed.
  await write(['decks', 'state'], eraseOld);
  await write(['decks', 'state', 'pictures', 'cache'], freeUnused);
  await write(['decks', 'state', 'pictures'], markUnused);
}

async function eraseOld(transaction: WriteTransaction): Promise<void> {
  const isOld = (time = Date.now()): boolean => Date.now() - time > KEPT_DAYS * DAY_MS;
  for (const { id, deleted, history } of await recordsIn(transaction)) {
    if (isOld(deleted)) await eraseRecord(transaction, id);
    else if (isOld(history.steps.at(-1)?.time)) await eraseHistory(transaction, id);
  }
}

async function freeUnused(transaction: WriteTransaction): Promise<void> {
  const kept = await usedPictures(transaction);
  const [pictures, state] = [transaction.objectStore('pictures'), transaction.objectStore('state')];
  for (const id of await pictures.getAllKeys()) {
    const since = await state.get(unusedKey(id));
    if (typeof since !== 'number') kept.add(id);
    else if (kept.has(id)) await state.delete(unusedKey(id));
    else if (Date.now() - since < GRACE_MS) kept.add(id);
    else await Promise.all([pictures.delete(id), state.delete(unusedKey(id))]);
  }
  const cache = transaction.objectStore('cache');
  for (const key of await cache.getAllKeys()) {
    if (![...pictureIdsIn(key)].some((id) => kept.has(id))) await cache.delete(key);
  }
}

async function markUnused(transaction: WriteTransaction): Promise<void> {
  const used = await usedPictures(transaction);
  const state = transaction.objectStore('state');
  for (const id of await transaction.objectStore('pictures').getAllKeys()) {
    if (!used.has(id) && (await state.count(unusedKey(id))) === 0) await state.put(Date.now(), unusedKey(id));
  }
}

async function usedPictures(transaction: WriteTransaction): Promise<Set<string>> {
  const ids = await transaction.objectStore('decks').getAllKeys();
  const inHistories = await Promise.all(ids.map((id) => picturesInHistory(transaction, id)));
  return pictureIdsIn([await transaction.objectStore('decks').getAll(), inHistories]);
}
