import { checkDeckFileSize, readDeckFile, writeDeckFile } from '../../engine/studio/deck-file.ts';
import { addDeck } from './decks.ts';
import { checkedPicture, readPictures } from './pictures.ts';
import { pictureIdsIn, readRecords } from './records.ts';

/** One file of a deck and its pictures. The deck need not be stored, so a full disk does not stand in the way. */
export async function packDeck(record: unknown): Promise<Uint8Array> {
  return writeDeckFile(record, await readPictures(pictureIdsIn(record)));
}

export async function packSetAside(id: string): Promise<Uint8Array> {
  return packDeck((await readRecords()).records.get(id));
}

/** Adds the file's deck beside the others and opens it. Nothing is written unless all of it is sound. */
export async function importDeck(file: Blob): Promise<void> {
  checkDeckFileSize(file.size);
  const { deck, pictures } = readDeckFile(new Uint8Array(await file.arrayBuffer()));
  const blobs = new Map<string, Blob>();
  for (const [id, entry] of pictures) blobs.set(id, await checkedPicture(id, entry.read()));
  await addDeck(deck, blobs);
}
