// Tells one picture that was saved twice, in another format or size, from two pictures. Shrinking averages away
// what compression changes.
import type { Pixels } from './pixels.ts';

export const LIKENESS_SIDE = 24;

/** Two copies differ nowhere by more than this, nor by more than this share of their contrast. */
const MOST_DIFFERENCE = 14;
const CONTRAST_SHARE = 0.1;

/** The colours of a shrunken picture, as they show on white. */
export function likenessOf({ data }: Pixels): Uint8Array {
  return Uint8Array.from({ length: (data.length / 4) * 3 }, (_, at) => {
    const pixel = Math.floor(at / 3) * 4;
    return 255 - ((255 - data[pixel + (at % 3)]) * data[pixel + 3]) / 255;
  });
}

export function areAlike(a: Uint8Array, b: Uint8Array): boolean {
  const isWithin = (most: number): boolean => a.every((value, at) => Math.abs(value - b[at]) <= most);
  // Line drawings all shrink to nearly white.
  return isWithin(MOST_DIFFERENCE) && isWithin(1 + (Math.max(...a) - Math.min(...a)) * CONTRAST_SHARE);
}
