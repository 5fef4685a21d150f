import { database, write } from './database.ts';

/** What was derived from a picture and can be made again. Undefined when it is not kept. */
export async function getCached(key: string): Promise<unknown> {
  try {
    return await (await database()).get('cache', key);
  } catch {
    return undefined;
  }
}

/** Kept for as long as the picture whose id the key contains. */
export async function putCached(key: string, value: unknown): Promise<void> {
  try {
    await write(['cache'], (transaction) => transaction.objectStore('cache').put(value, key));
  } catch {
    // With no room for it, it is made again when it is needed.
  }
}
