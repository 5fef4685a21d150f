import { defaultPaper } from '../../../engine/cards/document/default-paper.ts';
import { type DeckLibrary, isStarter, listDecks } from '../../../engine/cards/document/library.ts';
import { newDeck, parseDeck, type StoredDeck } from '../../../engine/cards/document/stored-deck.ts';
import { defaultPrintSettings } from '../../../engine/cards/print/settings.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';
import { putPictures } from './pictures.ts';
import { changeRecords, newDeckId, readRecords, watchRecords } from './records.ts';

function starterDeck(): StoredDeck {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return newDeck(defaultPrintSettings(defaultPaper(navigator.language, timeZone)));
}

export const library: DeckLibrary = {
  async read() {
    const { records, openId } = await readRecords();
    return listDecks(records, openId, starterDeck());
  },

  watch: watchRecords,

  update: (id, edit) =>
    changeRecords(async (transaction) => {
      const decks = transaction.objectStore('decks');
      const isStored = (await decks.count(id)) > 0;
      if (!isStored && !isStarter(id)) throw new DigspotError('deck-gone', `deck ${id}: it was deleted`);
      // Parsing before keeps a record that is set aside from being overwritten; parsing after, from making one.
      const deck = isStored ? parseDeck(await decks.get(id)) : starterDeck();
      await decks.put(parseDeck(edit(deck)), id);
    }),

  add: (deck) => addDeck(deck, new Map()),

  open: (id) => changeRecords((transaction) => transaction.objectStore('state').put(id, 'open-deck')),

  remove: (id) => changeRecords((transaction) => transaction.objectStore('decks').delete(id)),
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
