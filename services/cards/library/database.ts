import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import { DigspotError } from '../../../engine/shared/errors.ts';

/** What is read back is `unknown` wherever another release, or damage, could have changed it. */
interface LibrarySchema extends DBSchema {
  decks: { key: string; value: unknown };
  pictures: { key: string; value: { blob: Blob } };
  cache: { key: string; value: unknown };
  /** Which deck is open, which are deleted, their histories, and which pictures are unused. */
  state: { key: string; value: unknown };
}

type StoreName = StoreNames<LibrarySchema>;
export type ReadTransaction = IDBPTransaction<LibrarySchema, StoreName[]>;
export type WriteTransaction = IDBPTransaction<LibrarySchema, StoreName[], 'readwrite'>;

const DATABASE_NAME = 'digspot-library';
const STORES: StoreName[] = ['decks', 'pictures', 'cache', 'state'];

let connection: Promise<IDBPDatabase<LibrarySchema>> | undefined;

/** Names no version, so that a database which a later release has upgraded still opens. */
export function database(): Promise<IDBPDatabase<LibrarySchema>> {
  const forget = (): void => {
    connection = undefined;
  };
  connection ??= openDB<LibrarySchema>(DATABASE_NAME, undefined, {
    upgrade(created) {
      for (const store of STORES) created.createObjectStore(store);
    },
    blocking() {
      void connection?.then((open) => open.close());
      forget();
    },
    terminated: forget,
  }).catch((error: unknown) => {
    forget();
    throw explained(error);
  });
  return connection;
}

export async function read<Result>(
  stores: StoreName[],
  work: (transaction: ReadTransaction) => Promise<Result>,
): Promise<Result> {
  try {
    return await work((await database()).transaction(stores));
  } catch (error) {
    throw explained(error);
  }
}

/** Writes all or nothing. `work` may await only requests of its own transaction. */
export async function write<Result>(
  stores: StoreName[],
  work: (transaction: WriteTransaction) => Promise<Result>,
): Promise<Result> {
  const transaction = await database()
    .then((open) => open.transaction(stores, 'readwrite'))
    .catch((error: unknown) => Promise.reject(explained(error)));
  const ending = transaction.done.then(
    () => undefined,
    (error: unknown) => error,
  );
  try {
    const result = await work(transaction);
    await transaction.done;
    return result;
  } catch (error) {
    abandon(transaction);
    await ending;
    throw explained(transaction.error ?? error);
  }
}

function abandon(transaction: WriteTransaction): void {
  try {
    transaction.abort();
  } catch {
    // The browser has already rolled it back.
  }
}

function explained(error: unknown): unknown {
  if (!(error instanceof DOMException)) return error;
  if (error.name === 'QuotaExceededError') {
    return new DigspotError('library-full', 'library: the disk has no room left');
  }
  // Firefox has no error of its own for this: it refuses as it does any write to a database that is read-only.
  if (error.message.includes('did not allow mutations')) {
    return new DigspotError('library-private', 'library: a private window may store nothing');
  }
  return new DigspotError('library-failed', `library: ${error.message}`, { cause: error.message });
}
