// Print swallows the shadows that a screen still shows. A picture is dark when even its highlights are, so a
// dark face or coat in good light is left as it is.
import { range } from '../../shared/numbers.ts';
import type { Pixels } from './pixels.ts';

/** The highlights are the level that this share of the pixels exceeds, in their brightest channel. */
const HIGHLIGHT_SHARE = 0.03;
const DARK_HIGHLIGHTS = 160;
const LIFTED_HIGHLIGHTS = 215;
/** More would mostly bring out the grain. */
const MOST_GAIN = 5;

/** Of the pixels that show. */
function highlightsOf({ data }: Pixels): number {
  const counts = new Uint32Array(256);
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] >= 128) counts[Math.max(data[at], data[at + 1], data[at + 2])]++;
  }
  let brighter = HIGHLIGHT_SHARE * counts.reduce((sum, count) => sum + count);
  let level = 255;
  for (; level > 1 && counts[level] < brighter; level--) brighter -= counts[level];
  return level;
}

export function isDark(pixels: Pixels): boolean {
  return highlightsOf(pixels) < DARK_HIGHLIGHTS;
}

/** Lifts the highlights, in place, along a curve that keeps black, white and every hue. */
export function brighten(pixels: Pixels): void {
  const odds = (level: number): number => level / (255 - level);
  const gain = Math.min(MOST_GAIN, odds(LIFTED_HIGHLIGHTS) / odds(highlightsOf(pixels)));
  if (gain <= 1) return;
  const factors = range(256).map((level) => gain / (1 + ((gain - 1) * level) / 255));
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    const factor = factors[Math.max(data[at], data[at + 1], data[at + 2])];
    for (let channel = 0; channel < 3; channel++) data[at + channel] *= factor;
  }
}
