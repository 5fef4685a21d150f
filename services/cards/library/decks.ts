import { equal } from '@wry/equality';
import * as v from 'valibot';
import { EMPTY_HISTORY } from '../../../engine/cards/document/history.ts';
import {
  type DeckLibrary,
  FIRST_DECK_ID,
  isStarter,
  type ListedDeck,
  listDecks,
} from '../../../engine/cards/document/library.ts';
import {
  defaultPaper,
  type Printer,
  printerAfter,
  printerSchema,
} from '../../../engine/cards/document/printer.ts';
import { newDeck, parseDeck, type StoredDeck } from '../../../engine/cards/document/stored-deck.ts';
import { defaultPrintSettings } from '../../../engine/cards/print/settings.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';
import { type ReadTransaction, read, type WriteTransaction } from './database.ts';
import { applyChange, applyMove, readHistory } from './history.ts';
import { putPictures } from './pictures.ts';
import {
  changeRecords,
  deletedKey,
  eraseRecord,
  newDeckId,
  readRecord,
  readRecords,
  recordIn,
  revisionIn,
  revisionKey,
  unsavedDecks,
  watchRecords,
} from './records.ts';

/** Each import holds it with the others. The browser frees it if the view closes. */
const IMPORT_LOCK = 'digspot-import';

/** Until the user changes a setting, the first deck tells: it is the only one that cannot have been imported. */
async function printerIn(transaction: ReadTransaction | WriteTransaction): Promise<Printer> {
  const stored = v.safeParse(printerSchema, await transaction.objectStore('state').get('printer'));
  if (stored.success) return stored.output;
  const first = await transaction.objectStore('decks').get(FIRST_DECK_ID);
  const parsed = v.safeParse(v.object({ print: printerSchema }), first);
  return parsed.success ? parsed.output.print : {};
}

async function blankDeckIn(transaction: ReadTransaction | WriteTransaction): Promise<StoredDeck> {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const printer = await printerIn(transaction);
  return newDeck({
    ...defaultPrintSettings(printer.paper ?? defaultPaper(navigator.language, timeZone)),
    ...printer,
  });
}

async function latest(transaction: WriteTransaction, id: string, known?: ListedDeck): Promise<ListedDeck> {
  const isStored = (await transaction.objectStore('decks').count(id)) > 0;
  if (!isStored && !isStarter(id)) throw new DigspotError('deck-gone', `deck ${id}: it was deleted`);
  if (known?.revision === (await revisionIn(transaction, id))) {
    // An old history is forgotten without a write of its deck.
    return { ...known, history: await readHistory(transaction, id) };
  }
  const { data, history, revision } = await recordIn(transaction, id);
  // Parsing keeps a record that is set aside from being overwritten.
  return { id, history, revision, deck: isStored ? parseDeck(data) : await blankDeckIn(transaction) };
}

function rewrite(
  id: string,
  work: (transaction: WriteTransaction, listed: ListedDeck) => Promise<ListedDeck>,
  known?: ListedDeck,
): Promise<ListedDeck> {
  return changeRecords(async (transaction) => {
    const state = transaction.objectStore('state');
    const before = await latest(transaction, id, known);
    const after = { ...(await work(transaction, before)), revision: before.revision + 1 };
    if (!equal(before.deck.print, after.deck.print)) {
      const { print } = await blankDeckIn(transaction);
      await state.put(printerAfter(print, before.deck.print, after.deck.print), 'printer');
    }
    // Parsing keeps a record that would be set aside from being written.
    await transaction.objectStore('decks').put(parseDeck(after.deck), id);
    await state.put(after.revision, revisionKey(id));
    return after;
  }, id);
}

export const library: DeckLibrary = {
  async read() {
    const { records, openId } = await readRecords();
    return listDecks(records, openId, {
      deck: await library.blankDeck(),
      history: EMPTY_HISTORY,
      revision: 0,
    });
  },

  async readOne(id) {
    const { data, deleted, ...rest } = await readRecord(id);
    return data === undefined || deleted !== undefined ? undefined : { ...rest, deck: parseDeck(data) };
  },

  watch: watchRecords,

  async change(known, changes) {
    async function applyAll(transaction: WriteTransaction, first: ListedDeck): Promise<ListedDeck> {
      let listed = first;
      for (const change of changes) listed = await applyChange(transaction, listed, change);
      return listed;
    }
    try {
      const written = await rewrite(known.id, applyAll, known);
      unsavedDecks.delete(known.id);
      return written;
    } catch (error) {
      if (error instanceof DigspotError && error.code === 'library-full')
        unsavedDecks.set(
          known.id,
          changes.reduce((deck, { edit }) => edit(deck), known.deck),
        );
      throw error;
    }
  },

  async update(id, edit) {
    await rewrite(id, (transaction, listed) => applyChange(transaction, listed, { edit }));
  },

  async moveInHistory(id, move) {
    await rewrite(id, (transaction, listed) => applyMove(transaction, listed, move));
  },

  blankDeck: () => read(['decks', 'state'], blankDeckIn),

  add: (deck) => addDeck(deck, new Map()),

  open: (id) =>
    changeRecords(async (transaction) => {
      await transaction.objectStore('state').delete(deletedKey(id));
      await transaction.objectStore('state').put(id, 'open-deck');
    }),

  remove: (id) =>
    changeRecords(async (transaction) => {
      await transaction.objectStore('state').put(Date.now(), deletedKey(id));
    }),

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
