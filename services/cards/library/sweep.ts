import { type Writing, write } from './database.ts';
import { pictureIdsIn } from './records.ts';

/** Long enough for an import under way, an undo still on offer, or an edit that another view has yet to store. */
const GRACE_MS = 24 * 60 * 60 * 1000;

/** Frees the pictures that no deck has used for a while, and what was derived from them. */
export async function sweepLibrary(): Promise<void> {
  // Apart, so that a disk too full for the marks is still freed.
  await write(['decks', 'pictures', 'cache'], freeUnused);
  await write(['decks', 'pictures'], markUnused);
}

async function freeUnused(transaction: Writing): Promise<void> {
  const kept = await usedPictures(transaction);
  const now = Date.now();
  for await (const cursor of transaction.objectStore('pictures')) {
    const { unusedSince = now } = cursor.value;
    if (now - unusedSince < GRACE_MS) kept.add(cursor.key);
    if (!kept.has(cursor.key)) await cursor.delete();
  }
  const cache = transaction.objectStore('cache');
  for (const key of await cache.getAllKeys()) {
    if (![...pictureIdsIn(key)].some((id) => kept.has(id))) await cache.delete(key);
  }
}

async function markUnused(transaction: Writing): Promise<void> {
  const used = await usedPictures(transaction);
  for await (const cursor of transaction.objectStore('pictures')) {
    const { blob, unusedSince } = cursor.value;
    const [isUsed, isMarked] = [used.has(cursor.key), unusedSince !== undefined];
    if (isUsed && isMarked) await cursor.update({ blob });
    if (!isUsed && !isMarked) await cursor.update({ blob, unusedSince: Date.now() });
  }
}

async function usedPictures(transaction: Writing): Promise<Set<string>> {
  return pictureIdsIn(await transaction.objectStore('decks').getAll());
}
