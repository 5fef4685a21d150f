// The heat scale. Lightness alone orders it, so it reads without colour vision, and in either theme
// the likeliest tiles stand out most against the page.
type Rgb = readonly number[];

/**
 * Each scale has a part that takes black figures and a part that takes white ones. It leaps over the middle
 * lightness between them, on which neither reads well.
 */
// biome-ignore format: one part a line
const SCALES = {
  light: [
    { ink: '#000', colours: [[238, 246, 222], [180, 225, 192], [104, 194, 200]] },
    { ink: '#fff', colours: [[24, 114, 166], [32, 58, 134]] },
  ],
  dark: [
    { ink: '#fff', colours: [[45, 52, 92], [42, 82, 138], [22, 116, 148]] },
    { ink: '#000', colours: [[92, 198, 172], [204, 242, 196]] },
  ],
};

/** The place on the scale where its second part begins. */
export const LEAP = 0.65;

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
  const [part, within] = share < LEAP ? [0, share / LEAP] : [1, (share - LEAP) / (1 - LEAP)];
  const parts = [SCALES.light[part], SCALES.dark[part]];
  return {
    fill: `light-dark(${parts.map(({ colours }) => `rgb(${colourAt(colours, within).join(' ')})`).join()})`,
    ink: `light-dark(${parts.map(({ ink }) => ink).join()})`,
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
