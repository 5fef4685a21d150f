// A deck file is a zip of `deck.json` and one `pictures/<id>` for each picture. See docs/programming/formats/decks.md.
import { strToU8, type Zippable, zipSync } from 'fflate';
import { DigspotError } from '../../shared/errors.ts';
import { checkLimit, LIMITS, MEGABYTE } from '../../shared/limits.ts';
import { openZip, type ZipFile } from '../../shared/open-zip.ts';
import { invalid } from '../../shared/validate.ts';
import { isZip } from '../../shared/zip-limits.ts';
import { parseDeck, picturesOf, type StoredDeck } from './stored-deck.ts';

export const DECK_FILE_ENDING = '.digspot';
export const PICTURE_FOLDER = 'pictures/';

const DECK_ENTRY = 'deck.json';
const MOST_RECORD_MEGABYTES = 16;
/** A symbol has up to two pictures and two masks, and when zipped again on a Mac each has a twin. */
const ZIP_LIMITS = { entries: 10 * LIMITS.symbols, megabytes: 1024 };
/** A fixed date keeps equal decks equal files. */
const ENTRY_DATE = '2000-01-01T12:00';

export interface DeckFile {
  readonly deck: StoredDeck;
  /** By id, each unpacked only when it is read. */
  readonly pictures: ReadonlyMap<string, ZipFile>;
}

/** Takes any record, so that one which this release cannot read can still be handed to one that can. */
export function writeDeckFile(
  record: unknown,
  pictures: ReadonlyMap<string, Uint8Array>,
): Uint8Array<ArrayBuffer> {
  const files: Zippable = { [DECK_ENTRY]: encodeRecord(record) };
  for (const [id, bytes] of pictures) files[PICTURE_FOLDER + id] = [bytes, { level: 0 }];
  return zipSync(files, { mtime: ENTRY_DATE });
}

export async function readDeckFile(file: Blob): Promise<DeckFile> {
  const start = new Uint8Array(await file.slice(0, 4).arrayBuffer());
  const entries = isZip(start) ? await openZip(file, ZIP_LIMITS) : [];
  // Someone who unpacks the file and zips the folder again puts everything one level down.
  const record = entries.find(({ name }) => name.split('/').at(-1) === DECK_ENTRY);
  if (!record) throw new DigspotError('not-a-deck', `deck file: not a zip that holds ${DECK_ENTRY}`);
  if (record.size > MOST_RECORD_MEGABYTES * MEGABYTE) {
    throw invalid('deck-damaged', DECK_ENTRY, `over ${MOST_RECORD_MEGABYTES} MB`);
  }
  const deck = parseDeck(await decodeRecord(await record.read(), DECK_ENTRY));
  const folder = record.name.slice(0, -DECK_ENTRY.length) + PICTURE_FOLDER;
  const pictures = picturesOf(deck).map((id): [string, ZipFile] => {
    const entry = entries.find(({ name }) => name === folder + id);
    if (!entry) throw invalid('deck-damaged', PICTURE_FOLDER + id.slice(0, 64), 'missing');
    checkLimit('pictureMegabytes', entry.size / MEGABYTE, entry.name);
    return [id, entry];
  });
  return { deck, pictures: new Map(pictures) };
}

export function encodeRecord(record: unknown): Uint8Array {
  return strToU8(JSON.stringify(record ?? null));
}

export async function decodeRecord(bytes: Uint8Array, name: string): Promise<unknown> {
  const { decodeText } = await import('../../shared/decode-text.ts');
  try {
    return JSON.parse(decodeText(bytes).text);
  } catch {
    throw invalid('deck-damaged', name, 'not JSON');
  }
}
