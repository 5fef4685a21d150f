import { expect } from 'vitest';

/** Ten pixels a millimetre. */
export const FINE = 254;

/** Matches these lengths to half a millimetre. */
export const near = (lengths) =>
  Object.fromEntries(Object.entries(lengths).map(([key, mm]) => [key, expect.closeTo(mm, 0)]));
export const isRed = ([red, green, blue]) => red > 200 && green < 80 && blue < 80;
export const isBlack = (colour) => Math.max(...colour) < 130;
