import { defaultPaper } from '../../../engine/cards/document/default-paper.ts';
import { EMPTY_HISTORY } from '../../../engine/cards/document/history.ts';
import { type DeckLibrary, isStarter, listDecks } from '../../../engine/cards/document/library.ts';
import { newDeck, parseDeck, type StoredDeck } from '../../../engine/cards/document/stored-deck.ts';
import { defaultPrintSettings } from '../../../engine/cards/print/settings.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';
import type { WriteTransaction } from './database.ts';
import { applyChanges, applyMove } from './history.ts';
import { putPictures } from './pictures.ts';
import {
  changeRecords,
  deletedKey,
  eraseRecord,
  newDeckId,
  readRecord,
  readRecords,
  watchRecords,
} from './records.ts';

/** Each import holds it with the others. The browser frees it if the view closes. */
const IMPORT_LOCK = 'digspot-import';

function starterDeck(): StoredDeck {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return newDeck(defaultPrintSettings(defaultPaper(navigator.language, timeZone)));
}

function rewrite(
  id: string,
  work: (transaction: WriteTransaction, deck: StoredDeck) => Promise<StoredDeck>,
): Promise<void> {
  return changeRecords(async (transaction) => {
    const decks = transaction.objectStore('decks');
    const isStored = (await decks.count(id)) > 0;
    if (!isStored && !isStarter(id)) throw new DigspotError('deck-gone', `deck ${id}: it was deleted`);
    // Parsing before keeps a record that is set aside from being overwritten; parsing after, from making one.
    const deck = isStored ? parseDeck(await decks.get(id)) : starterDeck();
    await decks.put(parseDeck(await work(transaction, deck)), id);
  }, id);
}

export const library: DeckLibrary = {
  async read() {
    const { records, openId } = await readRecords();
    return listDecks(records, openId, { deck: starterDeck(), history: EMPTY_HISTORY });
  },

  async readOne(id) {
    const { data, history, deleted } = await readRecord(id);
    return data === undefined || deleted !== undefined ? undefined : { id, deck: parseDeck(data), history };
  },

  watch: watchRecords,

  change: (id, changes) => rewrite(id, (transaction, deck) => applyChanges(transaction, id, deck, changes)),

  update: (id, edit) => library.change(id, [{ edit }]),

  moveInHistory: (id, move) => rewrite(id, (transaction, deck) => applyMove(transaction, id, deck, move)),

  add: (deck) => addDeck(deck, new Map()),

  open: (id) =>
    changeRecords(async (transaction) => {
      await transaction.objectStore('state').delete(deletedKey(id));
      await transaction.objectStore('state').put(id, 'open-deck');
    }),

  remove: (id) =>
    changeRecords((transaction) => transaction.objectStore('state').put(Date.now(), deletedKey(id))),

  erase: (id) => changeRecords((transaction) => eraseRecord(transaction, id)),

  announceImport: (arrived) => void navigator.locks.request(IMPORT_LOCK, { mode: 'shared' }, () => arrived),

  awaitImports: () => navigator.locks.request(IMPORT_LOCK, () => {}),
};

/** Adds a deck together with its pictures, by id, and opens it. */
export function addDeck(deck: StoredDeck, pictures: ReadonlyMap<string, Blob>): Promise<void> {
  const id = newDeckId();
  return changeRecords(async (transaction) => {
    await putPictures(transaction, pictures);
    await transaction.objectStore('decks').add(deck, id);
    await transaction.objectStore('state').put(id, 'open-deck');
  });
}
