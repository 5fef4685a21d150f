import type { Frame } from '../reading/frame.ts';

/** In levels of 255: what scaling and compression do to a colour. */
const TOLERANCE = 32;
/** The rest may be sharp edges, the overlay's rings, and what moved between the two. */
const LEAST_ALIKE = 0.9;

/** Whether two cuts of a board, taken by different ways, show the same thing. */
export function isSameView({ rgb: one }: Frame, { rgb: other }: Frame): boolean {
  let alike = 0;
  for (let at = 0; at < one.length; at++) if (Math.abs(one[at] - other[at]) <= TOLERANCE) alike++;
  return alike >= LEAST_ALIKE * one.length;
}
