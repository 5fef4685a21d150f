// The central directory of a zip, as PKWARE's APPNOTE lays it out, with the Zip64 extensions.
import { DigspotError } from './errors.ts';

export interface EntryRecord {
  readonly name: string;
  readonly encrypted: boolean;
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packed: Uint8Array;
}

const END = 0x06054b50;
const END_BYTES = 22;
const END_64_LOCATOR = 0x07064b50;
const LOCATOR_BYTES = 20;
const CENTRAL_HEADER = 0x02014b50;
const CENTRAL_HEADER_BYTES = 46;
const LOCAL_HEADER_BYTES = 30;
const LONGEST_COMMENT = 0xffff;
const ZIP_64_FIELD = 1;
const IN_ZIP_64_FIELD = 0xffffffff;

export function damagedZip(): DigspotError {
  return new DigspotError('zip-damaged', 'zip: it is damaged or cut short');
}

export function readDirectory(bytes: Uint8Array, most: number): EntryRecord[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    const { count, start } = locateDirectory(view);
    if (count > most) {
      throw new DigspotError('zip-too-many', `zip: holds more than the limit of ${most} files`, { most });
    }
    let at = start;
    return Array.from({ length: count }, () => {
      const { record, next } = readRecord(bytes, view, at);
      at = next;
      return record;
    });
  } catch (error) {
    // A DataView throws this for any offset beyond the file.
    throw error instanceof RangeError ? damagedZip() : error;
  }
}

function locateDirectory(view: DataView): { count: number; start: number } {
  let end = view.byteLength - END_BYTES;
  while (view.getUint32(end, true) !== END) {
    if (view.byteLength - --end > END_BYTES + LONGEST_COMMENT) throw damagedZip();
  }
  const locator = end - LOCATOR_BYTES;
  if (locator < 0 || view.getUint32(locator, true) !== END_64_LOCATOR) {
    return { count: view.getUint16(end + 10, true), start: view.getUint32(end + 16, true) };
  }
  const end64 = getUint64(view, locator + 8);
  return { count: getUint64(view, end64 + 32), start: getUint64(view, end64 + 48) };
}

function readRecord(bytes: Uint8Array, view: DataView, at: number): { record: EntryRecord; next: number } {
  if (view.getUint32(at, true) !== CENTRAL_HEADER) throw damagedZip();
  const nameStart = at + CENTRAL_HEADER_BYTES;
  const extraStart = nameStart + view.getUint16(at + 28, true);
  const extraEnd = extraStart + view.getUint16(at + 30, true);
  const narrow = [24, 20, 42].map((field) => view.getUint32(at + field, true));
  const [size, packedSize, local] = widen(narrow, view, extraStart, extraEnd);
  const start =
    local + LOCAL_HEADER_BYTES + view.getUint16(local + 26, true) + view.getUint16(local + 28, true);
  if (start + packedSize > bytes.length) throw damagedZip();
  const record = {
    name: decodeName(bytes.subarray(nameStart, extraStart)).replaceAll('\\', '/'),
    encrypted: (view.getUint16(at + 8, true) & 1) === 1,
    method: view.getUint16(at + 10, true),
    checksum: view.getUint32(at + 16, true),
    size,
    packed: bytes.subarray(start, start + packedSize),
  };
  return { record, next: extraEnd + view.getUint16(at + 32, true) };
}

/** Replaces each value that overflowed its field with the next one in the Zip64 extra field. */
function widen(values: number[], view: DataView, extraStart: number, extraEnd: number): number[] {
  let field = extraStart;
  while (field + 4 <= extraEnd && view.getUint16(field, true) !== ZIP_64_FIELD) {
    field += 4 + view.getUint16(field + 2, true);
  }
  let taken = 0;
  return values.map((value) =>
    value === IN_ZIP_64_FIELD && field < extraEnd ? getUint64(view, field + 4 + 8 * taken++) : value,
  );
}

function getUint64(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true));
}

/** macOS writes UTF-8 without saying so, and Windows in Japan writes Shift_JIS. */
function decodeName(bytes: Uint8Array): string {
  for (const encoding of ['utf-8', 'shift_jis']) {
    const name = new TextDecoder(encoding).decode(bytes);
    if (!name.includes('\ufffd')) return name;
  }
  return new TextDecoder('windows-1252').decode(bytes);
}
