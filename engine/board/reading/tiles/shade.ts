// Likeness hardly heeds colour, so that scenery matters little. But on a plain board a wreck may be no more than a hit
// in another shade, and a miss a cover.
import { chains, mean } from '../../../shared/statistics.ts';
import { medianColour, SAMPLES, type Swatch } from './swatch.ts';

/** In levels of 255: one mark keeps its shade this closely from tile to tile. */
export const SAME_SHADE = 5;
/** Two colours of a checked board, and a highlight. With more, the board has scenery. */
const MOST_SHADES = 3;

/** With more kinds of tile than this, the board has scenery or lettering: no game has so many marks. */
export const MOST_KINDS = 8;

const knownColours = new WeakMap<Swatch, number[][]>();

/** The median, which a mark on half the tile spoils, and the mean, which a pointer does. */
function coloursOf(swatch: Swatch): number[][] {
  const colours = knownColours.get(swatch) ?? [
    medianColour(swatch),
    [0, 1, 2].map((channel) => mean(SAMPLES.map((_, at) => swatch[3 * at + channel]))),
  ];
  knownColours.set(swatch, colours);
  return colours;
}

export function isSameShade(one: Swatch, other: Swatch): boolean {
  return coloursOf(one).some((colour, at) =>
    colour.every((level, channel) => Math.abs(level - coloursOf(other)[at][channel]) <= SAME_SHADE),
  );
}

/** Undefined where there are so many shades that they tell nothing. */
export function groupByShade<Item>(
  items: readonly Item[],
  lookOf: (item: Item) => Swatch,
): Item[][] | undefined {
  const groups = chains(items, (one, other) => isSameShade(lookOf(one), lookOf(other)));
  return groups.length <= MOST_SHADES ? groups : undefined;
}

/** A gradient is scenery too, though each of its tiles is like the next. */
export function showsScenery(looks: readonly Swatch[]): boolean {
  const shades: Swatch[] = [];
  for (const look of looks) if (!shades.some((shade) => isSameShade(shade, look))) shades.push(look);
  return shades.length > MOST_KINDS;
}
