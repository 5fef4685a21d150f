import CRC32 from 'crc-32';
import { strToU8 } from 'fflate';

/** Saved decks hold these, so the sum of a value never changes. */
export function checksum(value: unknown): number {
  return CRC32.buf(strToU8(JSON.stringify(value))) >>> 0;
}
