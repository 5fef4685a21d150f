// The central directory of a zip, as PKWARE's APPNOTE lays it out, with the Zip64 extensions.
import { DigspotError } from './errors.ts';

/** A Uint8Array, or a file that is read only where it is asked for. */
export interface ByteSource {
  readonly length: number;
  subarray(start: number, end: number): Uint8Array;
}

export interface EntryRecord {
  readonly name: Uint8Array;
  readonly saysUtf8: boolean;
  readonly encrypted: boolean;
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packedSize: number;
  /** Of its local header. */
  readonly offset: number;
}

const END = 0x06054b50;
const END_BYTES = 22;
const END_64_BYTES = 56;
const END_64_LOCATOR = 0x07064b50;
const LOCATOR_BYTES = 20;
const CENTRAL_HEADER = 0x02014b50;
const CENTRAL_HEADER_BYTES = 46;
const LOCAL_HEADER_BYTES = 30;
const LONGEST_COMMENT = 0xffff;
const ENCRYPTED_FLAG = 1;
const UTF_8_FLAG = 0x800;
const ZIP_64_FIELD = 1;
const UNICODE_PATH_FIELD = 0x7075;
/** A version and the checksum of the plain name. */
const UNICODE_PATH_HEAD_BYTES = 5;
const IN_ZIP_64_FIELD = 0xffffffff;

export function damagedZip(): DigspotError {
  return new DigspotError('zip-damaged', 'zip: it is damaged or cut short');
}

export function readDirectory(zip: ByteSource, most: number): EntryRecord[] {
  try {
    const { count, start } = locateDirectory(zip);
    if (count > most) {
      throw new DigspotError('zip-too-many', `zip: holds more than the limit of ${most} files`, { most });
    }
    let at = start;
    return Array.from({ length: count }, () => {
      const { record, next } = readRecord(zip, at);
      at = next;
      return record;
    });
  } catch (error) {
    // A DataView throws this for any offset beyond its end.
    throw error instanceof RangeError ? damagedZip() : error;
  }
}

export function readPacked(zip: ByteSource, { offset, packedSize }: EntryRecord): Uint8Array {
  const header = viewAt(zip, offset, LOCAL_HEADER_BYTES);
  const start = offset + LOCAL_HEADER_BYTES + header.getUint16(26, true) + header.getUint16(28, true);
  return bytesAt(zip, start, packedSize);
}

function bytesAt(zip: ByteSource, start: number, length: number): Uint8Array {
  if (start + length > zip.length) throw damagedZip();
  return zip.subarray(start, start + length);
}

function viewAt(zip: ByteSource, start: number, length: number): DataView {
  const { buffer, byteOffset } = bytesAt(zip, start, length);
  return new DataView(buffer, byteOffset, length);
}

function locateDirectory(zip: ByteSource): { count: number; start: number } {
  const length = Math.min(zip.length, LOCATOR_BYTES + END_BYTES + LONGEST_COMMENT);
  const tail = viewAt(zip, zip.length - length, length);
  let end = length - END_BYTES;
  while (tail.getUint32(end, true) !== END) end--;
  const locator = end - LOCATOR_BYTES;
  if (locator < 0 || tail.getUint32(locator, true) !== END_64_LOCATOR) {
    return { count: tail.getUint16(end + 10, true), start: tail.getUint32(end + 16, true) };
  }
  const end64 = viewAt(zip, getUint64(tail, locator + 8), END_64_BYTES);
  return { count: getUint64(end64, 32), start: getUint64(end64, 48) };
}

function readRecord(zip: ByteSource, at: number): { record: EntryRecord; next: number } {
  const header = viewAt(zip, at, CENTRAL_HEADER_BYTES);
  if (header.getUint32(0, true) !== CENTRAL_HEADER) throw damagedZip();
  const [nameBytes, extraBytes, commentBytes] = [28, 30, 32].map((field) => header.getUint16(field, true));
  const nameStart = at + CENTRAL_HEADER_BYTES;
  const narrow = [24, 20, 42].map((field) => header.getUint32(field, true));
  const extra = viewAt(zip, nameStart + nameBytes, extraBytes);
  const [size, packedSize, offset] = widen(narrow, fieldOf(extra, ZIP_64_FIELD));
  const unicode = fieldOf(extra, UNICODE_PATH_FIELD)?.subarray(UNICODE_PATH_HEAD_BYTES);
  const record = {
    name: unicode?.length ? unicode : bytesAt(zip, nameStart, nameBytes),
    saysUtf8: Boolean(unicode?.length) || (header.getUint16(8, true) & UTF_8_FLAG) !== 0,
    encrypted: (header.getUint16(8, true) & ENCRYPTED_FLAG) !== 0,
    method: header.getUint16(10, true),
    checksum: header.getUint32(16, true),
    size,
    packedSize,
    offset,
  };
  return { record, next: nameStart + nameBytes + extraBytes + commentBytes };
}

/** The data of one of an entry's extra fields. */
function fieldOf(extra: DataView, id: number): Uint8Array | undefined {
  const bytes = new Uint8Array(extra.buffer, extra.byteOffset, extra.byteLength);
  for (let at = 0; at + 4 <= bytes.length; ) {
    const end = at + 4 + extra.getUint16(at + 2, true);
    if (extra.getUint16(at, true) === id) return bytes.subarray(at + 4, end);
    at = end;
  }
  return undefined;
}

/** Replaces each value that overflowed its field with the next one in the Zip64 extra field. */
function widen(values: number[], field?: Uint8Array): number[] {
  let taken = 0;
  return values.map((value) =>
    value === IN_ZIP_64_FIELD && field ? getUint64(viewAt(field, 8 * taken++, 8), 0) : value,
  );
}

function getUint64(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true));
}
