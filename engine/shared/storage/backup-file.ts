// A backup can be far larger than the memory at hand, so only one of its files is ever read at a time.
import { strToU8, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import * as v from 'valibot';
import { DigspotError } from '../errors.ts';
import { type Format, migrate, versionOf } from '../format.ts';
import { MEGABYTE } from '../limits.ts';
import { openZip, type ZipFile } from '../open-zip.ts';

export interface Backup<Files> {
  /** Each store as one value, and the set-aside data. */
  readonly storage: Record<string, unknown>;
  /** The deck library. */
  readonly files: Files;
}

const FORMAT = 'digspot-backup';
/** The index's own versions. Each entry and deck in a backup has a version of its own besides. */
const INDEX_FORMAT: Format = { migrations: [] };
const INDEX = 'digspot-backup.json';
/** A Mac leaves such a file beside each one that it copies to a memory stick. */
const HIDDEN = /\/\.[^/]*$/;
const LIMITS = { entries: 50_000, megabytes: 2000 };
/** Digspot writes no file as large. */
const LARGEST_FILE_BYTES = 100 * MEGABYTE;
/** The most that a zip adds to each file. */
const HEADER_BYTES = 300;

const Versioned = v.looseObject({ format: v.literal(FORMAT), version: v.number() });
const Index = v.object({ storage: v.record(v.string(), v.unknown()) });

function checkSize(bytes: number, files = 0): void {
  const most = LIMITS.megabytes;
  if (bytes + files * HEADER_BYTES > most * MEGABYTE || files > LIMITS.entries)
    throw new DigspotError('backup-too-large', `backup: over the limit of ${most} MB`, { most });
}

/** The zip refers to the Blobs of `files`, by path, and copies none: it needs neither memory nor room in storage. */
export async function writeBackup({ storage, files }: Backup<ReadonlyMap<string, Blob>>): Promise<Blob> {
  const index = strToU8(JSON.stringify({ format: FORMAT, version: versionOf(INDEX_FORMAT), storage }));
  checkSize(
    [...files.values()].reduce((sum, { size }) => sum + size, index.length),
    files.size + 1,
  );
  const sources = new WeakMap<Uint8Array, Blob>();
  const parts: (Blob | Uint8Array<ArrayBuffer>)[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    parts.push(sources.get(chunk) ?? chunk.slice());
  });
  function add(entry: ZipDeflate | ZipPassThrough, bytes: Uint8Array): void {
    zip.add(entry);
    entry.push(bytes, true);
  }

  add(new ZipDeflate(INDEX), index);
  for (const [path, file] of files) {
    // Pictures are compressed already, so their bytes are read only for the checksum, and come back as they are.
    const bytes = new Uint8Array(await file.arrayBuffer());
    sources.set(bytes, file);
    add(new ZipPassThrough(path), bytes);
    release(bytes);
  }
  zip.end();
  return new Blob(parts, { type: 'application/zip' });
}

/** Frees the bytes now. A busy browser lets over 100 MB of such buffers pile up before it collects them. */
function release({ buffer }: { buffer: ArrayBuffer & { transfer?(length: number): unknown } }): void {
  buffer.transfer?.(0);
}

/** Also reads a backup that was unpacked and zipped again inside a folder. */
export async function readBackup(file: Blob): Promise<Backup<ZipFile[]>> {
  checkSize(file.size);
  const entries = await openZip(file, LIMITS).catch(asBackupError);
  const index = entries.find(({ name }) => name === INDEX || name.endsWith(`/${INDEX}`));
  if (!index || entries.some(({ size }) => size > LARGEST_FILE_BYTES)) throw notABackup();
  const folder = index.name.slice(0, -INDEX.length);
  const others = entries.filter(
    (entry) => entry !== index && entry.name.startsWith(folder) && !HIDDEN.test(entry.name),
  );
  return {
    storage: readIndex(await index.read().catch(asBackupError)),
    files: others.map((entry) => ({ ...entry, name: entry.name.slice(folder.length) })),
  };
}

function readIndex(bytes: Uint8Array): Record<string, unknown> {
  const head = v.safeParse(v.pipe(v.string(), v.parseJson(), Versioned), new TextDecoder().decode(bytes));
  if (!head.success) throw notABackup();
  const { version } = head.output;
  const index = migrate(INDEX_FORMAT, version, head.output);
  if (index === 'newer')
    throw new DigspotError('newer-backup', `backup.version: ${version} is from a later release`);
  if (index === 'damaged' || !v.is(Index, index.data)) throw notABackup();
  return index.data.storage;
}

/** Throws the error in words that are true of a restore: a part that failed has not been kept for later. */
export function asBackupError(error: unknown): never {
  const code = error instanceof DigspotError && error.code;
  if (code === 'zip-damaged' || code === 'deck-damaged') throw notABackup();
  if (code === 'not-saved' || code === 'library-full')
    throw new DigspotError('no-room-to-restore', 'backup: storage has no room for it');
  throw error;
}

function notABackup(): DigspotError {
  return new DigspotError('not-a-backup', `backup: not a zip with a readable ${INDEX}, or damaged`);
}
