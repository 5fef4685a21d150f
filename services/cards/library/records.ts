import type { DeckRecord } from '../../../engine/cards/document/library.ts';
import { type ReadTransaction, read, type WriteTransaction, write } from './database.ts';
import { eraseHistory, readHistory } from './history.ts';

const CHANGES = 'digspot-library';
let changes: BroadcastChannel | undefined;

function channel(): BroadcastChannel {
  changes ??= new BroadcastChannel(CHANGES);
  return changes;
}

export function watchRecords(listener: (id?: string) => void): void {
  channel().addEventListener('message', ({ data }) => listener(typeof data === 'string' ? data : undefined));
}

/** By id, the decks as this view shows them while the disk has no room for their edits. A backup takes these. */
export const unsavedDecks = new Map<string, unknown>();

export const deletedKey = (id: string): string => `deleted/${id}`;
export const revisionKey = (id: string): string => `revision/${id}`;

export async function revisionIn(
  transaction: ReadTransaction | WriteTransaction,
  id: string,
): Promise<number> {
  return Number((await transaction.objectStore('state').get(revisionKey(id))) ?? 0);
}

/** Its `data` is undefined if there is no such deck. */
export async function recordIn(
  transaction: ReadTransaction | WriteTransaction,
  id: string,
): Promise<DeckRecord> {
  const [data, history, revision, deleted] = await Promise.all([
    transaction.objectStore('decks').get(id),
    readHistory(transaction, id),
    revisionIn(transaction, id),
    transaction.objectStore('state').get(deletedKey(id)),
  ]);
  return { id, data, history, revision, deleted: typeof deleted === 'number' ? deleted : undefined };
}

/** Every deck record, readable or not. */
export async function recordsIn(transaction: ReadTransaction | WriteTransaction): Promise<DeckRecord[]> {
  const ids = await transaction.objectStore('decks').getAllKeys();
  return Promise.all(ids.map((id) => recordIn(transaction, id)));
}

export function readRecord(id: string): Promise<DeckRecord> {
  return read(['decks', 'state'], (transaction) => recordIn(transaction, id));
}

export function readRecords(): Promise<{ records: DeckRecord[]; openId: unknown }> {
  return read(['decks', 'state'], async (transaction) => ({
    records: await recordsIn(transaction),
    openId: await transaction.objectStore('state').get('open-deck'),
  }));
}

export async function eraseRecord(transaction: WriteTransaction, id: string): Promise<void> {
  await eraseHistory(transaction, id);
  await transaction.objectStore('state').delete(deletedKey(id));
  await transaction.objectStore('state').delete(revisionKey(id));
  await transaction.objectStore('decks').delete(id);
}

/** Writes all or nothing, and tells the other views. `id` names the deck, if the work edits just one. */
export async function changeRecords<Result>(
  work: (transaction: WriteTransaction) => Promise<Result>,
  id?: string,
): Promise<Result> {
  const result = await write(['decks', 'pictures', 'state'], work);
  channel().postMessage(id);
  return result;
}

/** Sorts by age, after the starter deck. */
export function newDeckId(time = Date.now()): string {
  return `user-${time.toString(36)}-${crypto.randomUUID().slice(0, 8)}`;
}
