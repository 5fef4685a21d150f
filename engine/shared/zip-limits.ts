import { DigspotError } from './errors.ts';
import { MEGABYTE } from './limits.ts';

export interface ZipLimits {
  readonly entries: number;
  /** Of all entries together, unpacked. */
  readonly megabytes: number;
}

/** By its first bytes. */
export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

export function checkZipLimits(count: number, bytes: number, { entries, megabytes }: ZipLimits): void {
  if (count > entries) {
    throw new DigspotError('zip-too-many', `zip: holds more than the limit of ${entries} files`, {
      most: entries,
    });
  }
  if (bytes > megabytes * MEGABYTE) {
    const message = `zip: unpacks to more than the limit of ${megabytes} MB`;
    throw new DigspotError('zip-too-large', message, { most: megabytes });
  }
}

export function damagedZip(): DigspotError {
  return new DigspotError('zip-damaged', 'zip: it is damaged or cut short');
}
