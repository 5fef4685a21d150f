// The heat scale. Lightness alone orders it, so it reads without colour vision, and in either theme
// the likeliest tiles stand out most against the page.
type Rgb = readonly number[];

// biome-ignore format: one scale a line
const SCALES: Record<'light' | 'dark', readonly Rgb[]> = {
  light: [[238, 246, 222], [178, 224, 190], [92, 190, 194], [36, 122, 180], [32, 58, 134]],
  dark: [[45, 52, 92], [44, 84, 142], [34, 138, 158], [92, 198, 168], [204, 242, 196]],
};

/** Above this relative luminance black has more contrast than white. */
const MID_LUMINANCE = 0.18;
const LUMINANCE_WEIGHTS = [0.2126, 0.7152, 0.0722];
const GAMMA = 2.2;

/** The ends of the scale are whole tenths, so that small changes in the odds leave them alone. */
const RANGE_STEPS = 10;

export interface Heat {
  readonly fill: string;
  /** The colour of text on the fill. */
  readonly ink: string;
}

/** The chances that the two ends of the scale stand for. */
export interface HeatRange {
  readonly low: number;
  readonly high: number;
}

/** CSS colours for a place on the scale, from 0 to 1. */
export function heatOf(share: number): Heat {
  const colours = [SCALES.light, SCALES.dark].map((scale) => colourAt(scale, share));
  const themed = (css: (colour: Rgb) => string): string => `light-dark(${colours.map(css).join()})`;
  return {
    fill: themed((colour) => `rgb(${colour.join(' ')})`),
    ink: themed((colour) => (luminanceOf(colour) > MID_LUMINANCE ? '#000' : '#fff')),
  };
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

function luminanceOf(colour: Rgb): number {
  return colour.reduce((sum, value, channel) => sum + LUMINANCE_WEIGHTS[channel] * (value / 255) ** GAMMA, 0);
}
