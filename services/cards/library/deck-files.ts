import type { DeckFiles } from '../../../components/cards/document/deck-actions.ts';
import {
  checkDeckFileSize,
  DECK_FILE_ENDING,
  readDeckFile,
  writeDeckFile,
} from '../../../engine/cards/document/deck-file.ts';
import { safeFileName } from '../../../engine/cards/document/file-name.ts';
import { saveFile } from '../../shared/save-file.ts';
import { addDeck } from './decks.ts';
import { checkedPicture, pictureIdsIn, readPictures } from './pictures.ts';
import { readRecord } from './records.ts';

/** The deck need not be stored, so edits that a full disk refused can still be rescued. */
async function save(record: unknown, name: string): Promise<void> {
  const bytes = writeDeckFile(record, await readPictures(pictureIdsIn(record)));
  saveFile(new Blob([bytes], { type: 'application/octet-stream' }), safeFileName(name, DECK_FILE_ENDING));
}

export const deckFiles: DeckFiles = {
  save,

  saveSetAside: async (id, name) => save((await readRecord(id)).data, name),

  /** Nothing is written unless all of the file is sound. */
  async load(file) {
    checkDeckFileSize(file.size);
    const { deck, pictures } = readDeckFile(new Uint8Array(await file.arrayBuffer()));
    const blobs = new Map<string, Blob>();
    for (const [id, entry] of pictures) blobs.set(id, await checkedPicture(id, entry.read()));
    await addDeck(deck, blobs);
  },
};
