import { inspectPicture } from '../../../engine/cards/pictures/inspect.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';
import { invalid } from '../../../engine/shared/validate.ts';
import { database, type WriteTransaction, write } from './database.ts';

/** A picture is named by its content, so decks share it and it never changes. */
export async function pictureId(picture: Blob): Promise<string> {
  return idOf(await picture.arrayBuffer());
}

async function idOf(bytes: BufferSource): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', bytes);
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export async function putPicture(blob: Blob): Promise<string> {
  const id = await pictureId(blob);
  await write(['pictures', 'state'], (transaction) => putPictures(transaction, new Map([[id, blob]])));
  return id;
}

export async function getPicture(id: string): Promise<Blob> {
  const stored = await (await database()).get('pictures', id);
  if (!stored) throw new DigspotError('picture-missing', `picture ${id}: not in the library`);
  return stored.blob;
}

export const unusedKey = (id: string): string => `unused/${id}`;

/** One that is there already is left alone: Safari has lost Blobs that were written over themselves. */
export async function putPictures(
  transaction: WriteTransaction,
  pictures: ReadonlyMap<string, Blob>,
): Promise<void> {
  const store = transaction.objectStore('pictures');
  for (const [id, blob] of pictures) {
    if ((await store.count(id)) === 0) await store.add({ blob }, id);
    else await transaction.objectStore('state').delete(unusedKey(id));
  }
}

/** The bytes of those of these pictures that the library has. */
export async function readPictures(ids: Iterable<string>): Promise<Map<string, Uint8Array>> {
  const found = new Map<string, Uint8Array>();
  for (const id of ids) {
    const stored = await (await database()).get('pictures', id);
    if (stored) found.set(id, new Uint8Array(await stored.blob.arrayBuffer()));
  }
  return found;
}

/** A picture from a deck file or a backup, which must be the one that its id names, and within the limits. */
export async function checkedPicture(id: string, bytes: Uint8Array<ArrayBuffer>): Promise<Blob> {
  if ((await idOf(bytes)) !== id) throw invalid('deck-damaged', `pictures/${id}`, 'changed');
  const { format } = inspectPicture(bytes);
  if (format !== 'png' && format !== 'jpeg')
    throw invalid('deck-damaged', `pictures/${id}`, 'not PNG or JPEG');
  return new Blob([bytes], { type: `image/${format}` });
}

/** Goes by the look of an id, and so also finds the pictures of a record that cannot be read. */
export function pictureIdsIn(record: unknown): Set<string> {
  return new Set(JSON.stringify(record ?? null).match(/[0-9a-f]{64}/g));
}
