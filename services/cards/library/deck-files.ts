import type { DeckFiles } from '../../../components/cards/document/deck-actions.ts';
import { DECK_FILE_ENDING, readDeckFile, writeDeckFile } from '../../../engine/cards/document/deck-file.ts';
import { safeFileName } from '../../../engine/cards/document/file-name.ts';
import { shownDeck } from '../../../engine/cards/document/shown-deck.ts';
import type { StoredDeck } from '../../../engine/cards/document/stored-deck.ts';
import { saveFile } from '../../shared/save-file.ts';
import { reducePicture } from '../pictures/artwork/reduce-picture.ts';
import { bytesOf } from '../pictures/canvas.ts';
import { shownBackPicture } from '../print/back-picture.ts';
import { addDeck } from './decks.ts';
import { checkedPicture, pictureId, pictureIdsIn, readPictures } from './pictures.ts';
import { readRecord } from './records.ts';

function save(record: unknown, pictures: ReadonlyMap<string, Uint8Array>, name: string): void {
  const file = new Blob([writeDeckFile(record, pictures)], { type: 'application/octet-stream' });
  saveFile(file, safeFileName(name, DECK_FILE_ENDING));
}

async function saveWhole(record: unknown, name: string): Promise<void> {
  save(record, await readPictures(pictureIdsIn(record)), name);
}

async function saveShown(deck: StoredDeck, name: string): Promise<void> {
  const pictures = new Map<string, Uint8Array>();
  const shown = await shownDeck(deck, {
    async symbol(picture) {
      const reduced = await reducePicture(picture);
      for (const [id, blob] of reduced.pictures) pictures.set(id, await bytesOf(blob));
      return reduced.symbol;
    },
    async back() {
      const [{ picture }, blob] = [deck.print.back, await shownBackPicture(deck)];
      if (!picture || !blob) return null;
      const id = await pictureId(blob);
      pictures.set(id, await bytesOf(blob));
      return { ...picture, id };
    },
  });
  save(shown, pictures, name);
}

export const deckFiles: DeckFiles = {
  // The deck need not be stored, so edits that a full disk refused can still be rescued.
  save: (deck, name, withOriginals) => (withOriginals ? saveWhole : saveShown)(deck, name),

  saveSetAside: async (id, name) => saveWhole((await readRecord(id)).data, name),

  /** Nothing is written unless all of the file is sound. */
  async load(file) {
    const { deck, pictures } = await readDeckFile(file);
    const blobs = new Map<string, Blob>();
    for (const [id, entry] of pictures) blobs.set(id, await checkedPicture(id, await entry.read()));
    await addDeck(deck, blobs);
  },
};
