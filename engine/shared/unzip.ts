// Reads a zip from its central directory, one entry at a time. The declared sizes are checked before anything
// is inflated, and an entry is inflated in slices and dropped as soon as it outgrows its declared size.
// So memory and time are bounded by the caller's limits, whatever the file claims.
import { Inflate, strFromU8 } from 'fflate';
import { DigspotError } from './errors.ts';
import { MEGABYTE } from './limits.ts';
import { type ByteSource, damagedZip, type EntryRecord, readDirectory, readPacked } from './zip-directory.ts';

export interface ZipLimits {
  readonly entries: number;
  /** Of all entries together, unpacked. */
  readonly megabytes: number;
}

export interface ZipEntry {
  /** With its folders, separated by `/`. */
  readonly name: string;
  /** Unpacked, in bytes. `read` never yields more. */
  readonly size: number;
  read(): Uint8Array<ArrayBuffer>;
}

const STORED = 0;
const DEFLATED = 8;
/** Deflate expands at most 1,032 times, so one slice yields 16 MB at worst. */
const SLICE_BYTES = 16 * 1024;
const PACKING_OVERHEAD_BYTES = 1024;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/** Given all the names that a zip does not mark as UTF-8, chooses how to read them. */
type NameReader = (names: Uint8Array[]) => (name: Uint8Array) => string;

/** The files of a zip, without its folders. */
export function listZip(
  zip: ByteSource,
  limits: ZipLimits,
  readerOf: NameReader = () => strFromU8,
): ZipEntry[] {
  const records = readDirectory(zip, limits.entries);
  const total = records.reduce((sum, { size }) => sum + size, 0);
  if (total > limits.megabytes * MEGABYTE) {
    const most = limits.megabytes;
    throw new DigspotError('zip-too-large', `zip: unpacks to more than the limit of ${most} MB`, { most });
  }
  const readName = readerOf(records.filter(({ saysUtf8 }) => !saysUtf8).map(({ name }) => name));
  const names = records.map(({ name, saysUtf8 }) =>
    (saysUtf8 ? strFromU8 : readName)(name).replaceAll('\\', '/'),
  );
  return records
    .map((record, at) => ({ name: names[at], size: record.size, read: () => unpack(zip, record) }))
    .filter(({ name }) => !name.endsWith('/'));
}

function unpack(zip: ByteSource, record: EntryRecord): Uint8Array<ArrayBuffer> {
  if (record.encrypted) throw new DigspotError('zip-encrypted', 'zip: it is locked with a password');
  if (record.method !== STORED && record.method !== DEFLATED) {
    throw new DigspotError('zip-method', `zip: compression method ${record.method} is not supported`);
  }
  // No packer makes a file twice as large, and reading that much would pass the caller's limit.
  if (record.packedSize > 2 * record.size + PACKING_OVERHEAD_BYTES) throw damagedZip();
  const packed = readPacked(zip, record);
  const bytes = record.method === STORED ? new Uint8Array(packed) : inflate(packed, record.size);
  if (bytes.length !== record.size || crc32(bytes) !== record.checksum) throw damagedZip();
  return bytes;
}

function inflate(packed: Uint8Array, size: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const inflater = new Inflate((chunk) => {
    // `set` throws once the entry outgrows its declared size.
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length; at += SLICE_BYTES) {
      inflater.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    }
  } catch {
    throw damagedZip();
  }
  return bytes.subarray(0, filled);
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** The checksum of zip entries and PNG chunks. */
export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 0xff] ^ (crc >>> 8);
  return ~crc >>> 0;
}
