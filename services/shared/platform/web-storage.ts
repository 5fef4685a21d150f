import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Entries, StorageArea } from './interface.ts';

const NAME = 'digspot-storage';
const STORE = 'entries';

/** JSON texts by key. Writing undefined removes one. */
type Texts = Map<string, string | undefined>;

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<unknown, [typeof STORE], Mode>;

interface TextStore {
  keys(): Promise<string[]>;
  read(keys: readonly string[]): Promise<Texts>;
  write(texts: Texts): Promise<void>;
}

/** Lasts, and is shared by the page's tabs. */
export function databaseArea(): StorageArea {
  let connection: Promise<IDBPDatabase> | undefined;

  async function begin<Mode extends IDBTransactionMode>(mode: Mode): Promise<Transaction<Mode>> {
    connection ??= openDB(NAME, 1, { upgrade: (created) => void created.createObjectStore(STORE) });
    try {
      return (await connection).transaction(STORE, mode);
    } catch (error) {
      // A phone closes the connection of a page that has been in the background.
      connection = undefined;
      throw error;
    }
  }

  const store: TextStore = {
    keys: async () => (await (await begin('readonly')).store.getAllKeys()).map(String),
    async read(keys) {
      const { store } = await begin('readonly');
      const texts = await Promise.all(keys.map((key) => store.get(key)));
      return new Map(keys.map((key, at) => [key, texts[at]]));
    },
    async write(texts) {
      const { store, done } = await begin('readwrite');
      const writes = [...texts].map(([key, text]) => (text ? store.put(text, key) : store.delete(key)));
      await Promise.all([done, ...writes]);
    },
  };
  return areaOver(store, new BroadcastChannel(NAME));
}

export function memoryArea(): StorageArea {
  const kept: Texts = new Map();
  return areaOver({
    keys: async () => [...kept.keys()].filter((key) => kept.get(key)),
    read: async (keys) => new Map(keys.map((key) => [key, kept.get(key)])),
    async write(texts) {
      for (const [key, text] of texts) kept.set(key, text);
    },
  });
}

function areaOver({ keys, read, write }: TextStore, otherTabs?: BroadcastChannel): StorageArea {
  const listeners = new Set<(changed: Entries) => void>();

  function tell(texts: Texts): void {
    const changed = parse(texts);
    for (const listener of listeners) listener(changed);
  }

  async function change(texts: Texts): Promise<void> {
    await write(texts);
    otherTabs?.postMessage(texts);
    queueMicrotask(() => tell(texts));
  }

  otherTabs?.addEventListener('message', ({ data }) => tell(data));
  return {
    keys,
    get: async (keys) => parse(new Map([...(await read(keys))].filter(([, text]) => text))),
    set: (entries) => change(new Map(Object.keys(entries).map((key) => [key, JSON.stringify(entries[key])]))),
    remove: (keys) => change(new Map(keys.map((key) => [key, undefined]))),
    watch(listener, closed) {
      listeners.add(listener);
      closed?.addEventListener('abort', () => listeners.delete(listener));
    },
  };
}

function parse<Known extends Entries>(texts: Texts): Partial<Known> {
  const entries = [...texts].map(([key, text]) => [key, text && JSON.parse(text)]);
  return Object.fromEntries(entries);
}
