import { DigspotError } from './errors.ts';

export const LIMITS = {
  tiles: 400,
  kinds: 12,
  treasures: 40,
  shapeTiles: 25,
  hits: 9,
  boardFileMegabytes: 1,
  symbols: 1000,
  pictureMegabytes: 50,
  pictureMegapixels: 120,
  symbolsPerCard: 30,
} as const;

export type Limit = keyof typeof LIMITS;

/** Bytes in the megabyte of the limits. */
export const MEGABYTE = 1024 * 1024;

const UNITS: Record<Limit, string> = {
  tiles: 'tiles',
  kinds: 'kinds of treasure',
  treasures: 'treasures',
  shapeTiles: 'tiles a shape',
  hits: 'hits a tile',
  boardFileMegabytes: 'MB a board file',
  symbols: 'symbols',
  pictureMegabytes: 'MB a picture',
  pictureMegapixels: 'megapixels a picture',
  symbolsPerCard: 'symbols a card',
};

/** Refuses an `amount` past the limit, naming the limit and the `field` that broke it. */
export function checkLimit(limit: Limit, amount: number, field: string): void {
  const most = LIMITS[limit];
  if (amount <= most) return;
  const shown = Math.ceil(amount * 10) / 10;
  const message = `${field}: ${shown} is over the limit of ${most.toLocaleString('en')} ${UNITS[limit]}`;
  throw new DigspotError('over-limit', message, { field, limit, amount: shown, most });
}
