import { write } from './database.ts';
import { pictureIdsIn } from './records.ts';

/** Long enough for an import under way, or an edit that another view has yet to store. */
const GRACE_MS = 24 * 60 * 60 * 1000;

/** Frees the pictures that no deck uses, and what was derived from them. */
export function sweepLibrary(): Promise<void> {
  return write(['decks', 'pictures', 'cache'], async (transaction) => {
    const kept = pictureIdsIn(await transaction.objectStore('decks').getAll());
    for await (const cursor of transaction.objectStore('pictures')) {
      if (Date.now() - cursor.value.addedAt < GRACE_MS) kept.add(cursor.key);
      if (!kept.has(cursor.key)) await cursor.delete();
    }
    const cache = transaction.objectStore('cache');
    for (const key of await cache.getAllKeys()) {
      if (![...pictureIdsIn(key)].some((id) => kept.has(id))) await cache.delete(key);
    }
  });
}
