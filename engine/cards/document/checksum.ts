import CRC32 from 'crc-32';

/** Saved decks hold these, so the sum of a value never changes. */
export function checksum(value: unknown): number {
  return CRC32.str(JSON.stringify(value)) >>> 0;
}
