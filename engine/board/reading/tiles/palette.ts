// Judges a tile by its colours alone, wherever on the tile they lie. That recognises a treasure in a new pose
// and a cover with a note on it, which no example matches sample for sample.
import type { KnownTile } from './nearest.ts';
import { SWATCH_LENGTH, type Swatch, WEIGHTS } from './swatch.ts';

/** Colours that agree in all but this many low bits are kept once. */
const LOW_BITS = 3;

/** Gives the mean distance, in levels of 255, from a tile's colours to the nearest in a label's examples. */
export function paletteOf<Label>(
  examples: readonly KnownTile<Label>[],
): (label: Label, seen: Swatch) => number {
  const palettes = new Map<Label, Uint8Array>();
  return (label, seen) => {
    const palette = palettes.get(label) ?? coloursOf(examples.filter((example) => example.label === label));
    palettes.set(label, palette);
    return distancesTo(palette, seen).reduce((sum, distance, sample) => sum + WEIGHTS[sample] * distance, 0);
  };
}

export function coloursOf(examples: readonly KnownTile<unknown>[]): Uint8Array {
  const kept = new Set<number>();
  const colours: number[] = [];
  for (const { swatch } of examples) {
    for (let at = 0; at < SWATCH_LENGTH; at += 3) {
      const key =
        ((swatch[at] >> LOW_BITS) << 16) | ((swatch[at + 1] >> LOW_BITS) << 8) | (swatch[at + 2] >> LOW_BITS);
      if (kept.has(key)) continue;
      kept.add(key);
      colours.push(swatch[at], swatch[at + 1], swatch[at + 2]);
    }
  }
  return Uint8Array.from(colours);
}

/** For each colour of `seen`, the distance to the nearest in the palette. */
export function distancesTo(palette: ArrayLike<number>, seen: ArrayLike<number>): number[] {
  const distances: number[] = [];
  for (let at = 0; at < seen.length; at += 3) {
    const [red, green, blue] = [seen[at], seen[at + 1], seen[at + 2]];
    let nearest = 3 * 255 ** 2;
    for (let known = 0; known < palette.length; known += 3) {
      const r = red - palette[known];
      const g = green - palette[known + 1];
      const b = blue - palette[known + 2];
      nearest = Math.min(nearest, r * r + g * g + b * b);
    }
    distances.push(Math.sqrt(nearest / 3));
  }
  return distances;
}
