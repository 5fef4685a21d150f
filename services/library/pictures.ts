import { DigspotError } from '../../engine/shared/errors.ts';
import { database, write } from './database.ts';

/** A picture is named by its content, so decks share it and it never changes. */
export async function pictureId(picture: Blob): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', await picture.arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export async function putPicture(blob: Blob): Promise<string> {
  const id = await pictureId(blob);
  await write(['pictures'], (transaction) =>
    transaction.objectStore('pictures').put({ blob, addedAt: Date.now() }, id),
  );
  return id;
}

export async function getPicture(id: string): Promise<Blob> {
  const stored = await (await database()).get('pictures', id);
  if (!stored) throw new DigspotError('picture-missing', `picture ${id}: not in the library`);
  return stored.blob;
}
