import { strToU8 } from 'fflate';
import { crc32 } from '../../shared/unzip.ts';

/** Saved decks hold these, so the sum of a value never changes. */
export function checksum(value: unknown): number {
  return crc32(strToU8(JSON.stringify(value)));
}
