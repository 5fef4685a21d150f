import { strToU8, zipSync } from 'fflate';
import * as v from 'valibot';
import { DigspotError } from './errors.ts';
import { type Format, migrate, versionOf } from './format.ts';
import { MEGABYTE } from './limits.ts';
import { isZip, listZip } from './unzip.ts';

export interface Backup {
  /** Each store's entry, with its journal applied, and the set-aside data. */
  readonly storage: Record<string, unknown>;
  /** The deck library, by path. */
  readonly files: Record<string, Uint8Array>;
}

const FORMAT = 'digspot-backup';
/** The index's own versions. Each entry and deck in a backup has a version of its own besides. */
const INDEX_FORMAT: Format = { migrations: [] };
const INDEX = 'digspot-backup.json';
const LIMITS = { entries: 50_000, megabytes: 2000 };

const Versioned = v.looseObject({ format: v.literal(FORMAT), version: v.number() });
const Index = v.object({ storage: v.record(v.string(), v.unknown()) });

export function checkBackupSize(bytes: number): void {
  const most = LIMITS.megabytes;
  if (bytes > most * MEGABYTE)
    throw new DigspotError('backup-too-large', `backup: over the limit of ${most} MB`, { most });
}

export function writeBackup({ storage, files }: Backup): Uint8Array<ArrayBuffer> {
  const index = strToU8(JSON.stringify({ format: FORMAT, version: versionOf(INDEX_FORMAT), storage }));
  // Pictures are compressed already.
  const bytes = zipSync({ [INDEX]: [index, { level: 6 }], ...files }, { level: 0 });
  checkBackupSize(bytes.length);
  return bytes;
}

/** Also reads a backup that was unpacked and zipped again inside a folder. */
export function readBackup(bytes: Uint8Array): Backup {
  const entries = isZip(bytes) ? listZip(bytes, LIMITS) : [];
  const index = entries.find(({ name }) => name === INDEX || name.endsWith(`/${INDEX}`));
  if (!index) throw notABackup();
  const storage = readIndex(index.read());
  const folder = index.name.slice(0, -INDEX.length);
  const others = entries.filter((entry) => entry !== index && entry.name.startsWith(folder));
  return {
    storage,
    files: Object.fromEntries(others.map(({ name, read }) => [name.slice(folder.length), read()])),
  };
}

function readIndex(bytes: Uint8Array): Backup['storage'] {
  const head = v.safeParse(v.pipe(v.string(), v.parseJson(), Versioned), new TextDecoder().decode(bytes));
  if (!head.success) throw notABackup();
  const { version } = head.output;
  const index = migrate(INDEX_FORMAT, version, head.output);
  if (index === 'newer')
    throw new DigspotError('newer-backup', `backup.version: ${version} is from a later release`);
  if (index === 'damaged' || !v.is(Index, index.data)) throw notABackup();
  return index.data.storage;
}

function notABackup(): DigspotError {
  return new DigspotError('not-a-backup', `backup: not a zip with a readable ${INDEX}`);
}
