// Stands in for services/cards/library/database.ts, since Node has no IndexedDB.
import { createQueue } from '../../../engine/shared/queue.ts';

export const stores = { decks: new Map(), pictures: new Map(), cache: new Map(), state: new Map() };

export function emptyStores() {
  for (const store of Object.values(stores)) store.clear();
}

function objectStore(name) {
  const store = stores[name];
  const put = async (value, key) => void store.set(key, value);
  return {
    put,
    add: put,
    delete: async (key) => void store.delete(key),
    get: async (key) => store.get(key),
    count: async (key) => Number(store.has(key)),
    getAllKeys: async () => [...store.keys()],
  };
}

export const database = async () => ({ get: (name, key) => objectStore(name).get(key) });
export const read = (_names, work) => work({ objectStore });
// Transactions that write take turns, as IndexedDB's do.
const inTurn = createQueue();
export const write = (_names, work) => inTurn(() => work({ objectStore }));
