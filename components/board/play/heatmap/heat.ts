// The heat scale. Lightness alone orders it, so it reads without colour vision, and in either theme
// the likeliest tiles stand out most against the page.
type Rgb = readonly number[];

/**
 * Even steps along a straight line in OKLab, so that equal changes in the odds look equal. Each scale ends
 * where one ink still reads on it, since figures that changed colour would part the tiles into two classes.
 */
// biome-ignore format: one scale a line
const SCALES = {
  light: [[246, 251, 217], [221, 237, 216], [197, 223, 215], [173, 208, 213], [148, 194, 211], [123, 180, 208], [98, 165, 205], [70, 151, 201], [34, 136, 197]],
  dark: [[34, 30, 67], [35, 42, 72], [36, 54, 78], [36, 66, 83], [35, 78, 88], [33, 90, 93], [28, 102, 97], [19, 115, 102], [1, 128, 106]],
};

/** The colour of text on any heat. */
export const HEAT_INK = 'light-dark(#000, #fff)';

/** The ends of the scale are multiples of 5%, so that small changes in the odds leave them alone. */
const RANGE_STEPS = 20;

/** The chances that the two ends of the scale stand for. */
export interface HeatRange {
  readonly low: number;
  readonly high: number;
}

/** The CSS colour for a place on the scale, from 0 to 1. */
export function heatOf(share: number): string {
  const colours = [SCALES.light, SCALES.dark].map((scale) => `rgb(${colourAt(scale, share).join(' ')})`);
  return `light-dark(${colours.join()})`;
}

/** Spreads the scale over the chances that are still open. */
export function rangeOf(chances: readonly number[]): HeatRange {
  const open = chances.filter((chance) => chance > 0 && chance < 1);
  if (open.length === 0) return { low: 0, high: 1 };
  const low = Math.floor(Math.min(...open) * RANGE_STEPS) / RANGE_STEPS;
  const high = Math.ceil(Math.max(...open) * RANGE_STEPS) / RANGE_STEPS;
  return low < high ? { low, high } : { low: 0, high: 1 };
}

export function shareOf(chance: number, { low, high }: HeatRange): number {
  return Math.min(1, Math.max(0, (chance - low) / (high - low)));
}

function colourAt(scale: readonly Rgb[], share: number): Rgb {
  const place = share * (scale.length - 1);
  const stop = Math.min(Math.floor(place), scale.length - 2);
  return scale[stop].map((from, channel) =>
    Math.round(from + (scale[stop + 1][channel] - from) * (place - stop)),
  );
}
