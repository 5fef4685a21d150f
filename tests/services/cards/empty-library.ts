import 'fake-indexeddb/auto';
import { database } from '../../../services/cards/library/database.ts';

export async function emptyLibrary() {
  const open = await database();
  for (const store of open.objectStoreNames) await open.clear(store);
}
