// Grows a part of a photo into the neighbouring pixels whose colour is much commoner in it than in a rival part.
// Colours are counted in coarse bins, so the cost is linear in the pixels.
import type { Pixels } from './pixels.ts';
import { blur, type Plane, planeOf } from './plane.ts';
import { piecesOf, withRegions } from './regions.ts';

/** Of each channel. They are closer among dark tones. */
const LEVELS = 12;
/** A colour must be this many times as common in the part as in its rival. */
const LEAST_ODDS = 4;
/** Hair, shadows and dark cloth all look alike, so no darker pixel is claimed. */
const DARKEST = 70;

/** It never enters the rival. Each pixel is judged with those within `radius`. */
export function spreadByColour({ data }: Pixels, part: Plane, rival: Plane, radius: number): Plane {
  const levelAt = (at: number): number => Math.floor(Math.sqrt(data[at] / 256) * LEVELS);
  const bins = planeOf(
    part,
    (at) => (levelAt(4 * at) * LEVELS + levelAt(4 * at + 1)) * LEVELS + levelAt(4 * at + 2),
  ).data;
  const [inPart, inRival] = [part, rival].map((plane) => {
    const counts = new Float32Array(LEVELS ** 3);
    for (let at = 0; at < bins.length; at++) counts[bins[at]] += plane.data[at];
    return counts;
  });
  const votes = planeOf(part, (at) =>
    Math.max(data[4 * at], data[4 * at + 1], data[4 * at + 2]) < DARKEST
      ? 0
      : inPart[bins[at]] / (inPart[bins[at]] + LEAST_ODDS * inRival[bins[at]] + 1),
  );
  const means = blur(votes, radius).data;
  const claimed = planeOf(part, (at) => (part.data[at] || (!rival.data[at] && means[at] > 0.5) ? 1 : 0));
  const apart = piecesOf(claimed).filter(({ pixels }) => !pixels.some((at) => part.data[at]));
  return withRegions(claimed, apart, 0);
}
