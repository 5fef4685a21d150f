import { read, type Writing, write } from './database.ts';

const CHANGES = 'digspot-library';
let changes: BroadcastChannel | undefined;

function channel(): BroadcastChannel {
  changes ??= new BroadcastChannel(CHANGES);
  return changes;
}

export function watchRecords(listener: () => void): void {
  channel().addEventListener('message', listener);
}

/** Every deck record by id, readable or not, and the id of the open one. */
export function readRecords(): Promise<{ records: Map<string, unknown>; openId: unknown }> {
  return read(['decks', 'state'], async (transaction) => {
    const decks = transaction.objectStore('decks');
    const [ids, values, openId] = await Promise.all([
      decks.getAllKeys(),
      decks.getAll(),
      transaction.objectStore('state').get('open-deck'),
    ]);
    return { records: new Map(ids.map((id, at) => [id, values[at]])), openId };
  });
}

/** Writes all or nothing, and tells the other views. */
export async function changeRecords(work: (transaction: Writing) => Promise<unknown>): Promise<void> {
  await write(['decks', 'pictures', 'state'], work);
  channel().postMessage('changed');
}

/** Sorts by age, after the starter deck. */
export function newDeckId(): string {
  return `user-${Date.now().toString(36)}-${crypto.randomUUID().slice(0, 8)}`;
}

/** Goes by the look of an id, and so also finds the pictures of a record that cannot be read. */
export function pictureIdsIn(record: unknown): Set<string> {
  return new Set(JSON.stringify(record ?? null).match(/[0-9a-f]{64}/g));
}
