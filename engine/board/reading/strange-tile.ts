// What to make of a tile that looks like no example. The samples that it still shares with one tell:
// ground around something is a treasure, and a cover cut off along one side lies under a menu's edge.
import type { Point } from '../position/geometry.ts';
import { type Patch, SAMPLES } from './patch.ts';
import { least } from './statistics.ts';
import { type Example, isBroken } from './tile-art.ts';

/** In levels of 255: how close a sample must be to an example's to be the same. */
const SAME_COLOUR = 16;
const LEAST_GROUND_SHARE = 0.12;
/** A cut cover keeps this share of its samples, and the kept and the lost lie so many pixels apart. */
const CUT = { leastShare: 0.15, mostShare: 0.85, apart: 10 };

/** `patch` is in the examples' light. */
export function explain(patch: Patch, examples: readonly Example[]): 'ground' | 'cut' | undefined {
  const sharedWith = (wanted: (example: Example) => boolean) =>
    least(
      examples.filter(wanted).map((example) => sharedSamples(patch, example.patch)),
      (samples) => -samples.length,
    ) ?? [];
  const ground = sharedWith(({ face }) => face === 'empty');
  const cover = sharedWith(({ face }) => !isBroken(face));
  if (isCut(cover)) return 'cut';
  return ground.length >= LEAST_GROUND_SHARE * SAMPLES.length && ground.length > cover.length
    ? 'ground'
    : undefined;
}

function sharedSamples(one: Patch, other: Patch): Point[] {
  const same = (at: number) => Math.abs(one.colours[at] - other.colours[at]) <= SAME_COLOUR;
  return SAMPLES.filter((_, sample) => same(3 * sample) && same(3 * sample + 1) && same(3 * sample + 2));
}

function isCut(kept: readonly Point[]): boolean {
  const share = kept.length / SAMPLES.length;
  if (share < CUT.leastShare || share > CUT.mostShare) return false;
  const middle = (axis: keyof Point) => kept.reduce((sum, sample) => sum + sample[axis], 0) / kept.length;
  // All the samples balance on the centre, so the middle of the lost ones follows from that of the kept.
  return Math.hypot(middle('x'), middle('y')) / (1 - share) >= CUT.apart;
}
