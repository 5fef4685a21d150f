// A deck file is a zip of `deck.json` and one `pictures/<id>` for each picture. See docs/programming/formats/decks.md.
import { strFromU8, strToU8, type Zippable, zipSync } from 'fflate';
import { DigspotError } from '../../shared/errors.ts';
import { checkLimit, LIMITS, MEGABYTE } from '../../shared/limits.ts';
import { isZip, listZip, type ZipEntry } from '../../shared/unzip.ts';
import { invalid } from '../../shared/validate.ts';
import { parseDeck, picturesOf, type StoredDeck } from './stored-deck.ts';

export const DECK_FILE_ENDING = '.digspot';
export const PICTURE_FOLDER = 'pictures/';

const DECK_ENTRY = 'deck.json';
const MOST_RECORD_MEGABYTES = 16;
/** Zipped again on a Mac, every file has a twin in `__MACOSX`. */
/** A symbol has up to two pictures and two masks, and when zipped again on a Mac each has a twin. */
const ZIP_LIMITS = { entries: 10 * LIMITS.symbols, megabytes: 1024 };
/** A fixed date keeps equal decks equal files. */
const ENTRY_DATE = '2000-01-01T12:00';

export interface DeckFile {
  readonly deck: StoredDeck;
  /** By id, each unpacked only when it is read. */
  readonly pictures: ReadonlyMap<string, ZipEntry>;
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

/** Refuses by its size alone, before the file is read into memory. */
export function checkDeckFileSize(bytes: number): void {
  const most = ZIP_LIMITS.megabytes;
  if (bytes <= most * MEGABYTE) return;
  throw new DigspotError('zip-too-large', `deck file: larger than the limit of ${most} MB`, { most });
}

export function readDeckFile(bytes: Uint8Array): DeckFile {
  const entries = isZip(bytes) ? listZip(bytes, ZIP_LIMITS) : [];
  // Someone who unpacks the file and zips the folder again puts everything one level down.
  const record = entries.find(({ name }) => name.split('/').at(-1) === DECK_ENTRY);
  if (!record) throw new DigspotError('not-a-deck', `deck file: not a zip that holds ${DECK_ENTRY}`);
  if (record.size > MOST_RECORD_MEGABYTES * MEGABYTE) {
    throw invalid('deck-damaged', DECK_ENTRY, `over ${MOST_RECORD_MEGABYTES} MB`);
  }
  const deck = parseDeck(decodeRecord(record.read(), DECK_ENTRY));
  const folder = record.name.slice(0, -DECK_ENTRY.length) + PICTURE_FOLDER;
  const pictures = picturesOf(deck).map((id): [string, ZipEntry] => {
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

export function decodeRecord(bytes: Uint8Array, name: string): unknown {
  try {
    return JSON.parse(strFromU8(bytes).replace(/^\uFEFF/, ''));
  } catch {
    throw invalid('deck-damaged', name, 'not JSON');
  }
}
