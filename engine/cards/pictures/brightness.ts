// Print swallows the shadows that a screen still shows. A subject is dark when even its highlights are, and
// so is its photo on the whole: a dark face or coat in good light is left as it is.
import { range } from '../../shared/numbers.ts';
import type { Pixels } from './pixels.ts';

/** The highlights are the level that this share of the pixels exceeds, in their brightest channel. */
const HIGHLIGHT_SHARE = 0.08;
const DARK_HIGHLIGHTS = 150;
/** A night scene has bright lamps, and is dark all the same. */
const DARK_MEDIAN = 50;
const LIFTED_HIGHLIGHTS = 185;
/** More would mostly bring out the grain. */
const MOST_GAIN = 7;

/** The level that this share of the pixels that show exceeds. */
function levelOf({ data }: Pixels, share: number): number {
  const counts = new Uint32Array(256);
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] >= 128) counts[Math.max(data[at], data[at + 1], data[at + 2])]++;
  }
  let brighter = share * counts.reduce((sum, count) => sum + count);
  let level = 255;
  for (; level > 1 && counts[level] < brighter; level--) brighter -= counts[level];
  return level;
}

export function isDark(subject: Pixels, photo: Pixels): boolean {
  const isDim = (pixels: Pixels): boolean => levelOf(pixels, HIGHLIGHT_SHARE) < DARK_HIGHLIGHTS;
  return isDim(subject) && (isDim(photo) || levelOf(photo, 0.5) < DARK_MEDIAN);
}

/** Lifts the highlights, in place, along a curve that keeps black, white and every hue. */
export function brighten(pixels: Pixels): void {
  const odds = (level: number): number => level / (255 - level);
  const gain = Math.min(MOST_GAIN, odds(LIFTED_HIGHLIGHTS) / odds(levelOf(pixels, HIGHLIGHT_SHARE)));
  if (gain <= 1) return;
  const factors = range(256).map((level) => gain / (1 + ((gain - 1) * level) / 255));
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    const factor = factors[Math.max(data[at], data[at + 1], data[at + 2])];
    for (let channel = 0; channel < 3; channel++) data[at + channel] *= factor;
  }
}
