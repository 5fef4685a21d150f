// Lays one look over another that may be highlighted and pointed at. A highlight tints the whole tile, and may veil
// it. A pointer hides a part, so the tint is taken from the samples that agree. Costs the square of the samples.
import { range } from '../../../shared/numbers.ts';
import { least } from '../../../shared/statistics.ts';
import { edgesOf, INNER, SLIP } from './change.ts';
import type { Swatch } from './swatch.ts';

/** Red, green and blue, or a change of them. */
export type Colour = readonly number[];

/** In levels of 255: compression changes a colour by less. */
export const COLOUR_NOISE = 10;
/** How much of a tile's contrast a highlight may leave. */
const VEILS = [1, 0.8, 0.65, 0.5];
/** In levels of 255: a sample that is further off is hidden, and counts no more. */
const HIDDEN = 40;
/** A sample that is this many times as far off as noise and shift explain shows something else. */
const CLEARLY = 1.5;

export const less = (one: Colour, other: Colour, times = 1): Colour => [
  one[0] - times * other[0],
  one[1] - times * other[1],
  one[2] - times * other[2],
];

export const stepBetween = (one: Colour, other: Colour = [0, 0, 0]): number =>
  Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1]), Math.abs(one[2] - other[2]));

/** Per inner sample. */
export const coloursOf = (swatch: Swatch): Colour[] =>
  INNER.map((at) => [swatch[3 * at], swatch[3 * at + 1], swatch[3 * at + 2]]);

/** The colour that most are near. Unlike a median, it stays the same under a pointer that hides half of them. */
export function mainColour(colours: readonly Colour[]): Colour {
  const nearness = new Float32Array(colours.length);
  for (let one = 0; one < colours.length; one++) {
    for (let other = 0; other < one; other++) {
      const near = 1 / (COLOUR_NOISE + stepBetween(colours[one], colours[other])) ** 2;
      nearness[one] += near;
      nearness[other] += near;
    }
  }
  return colours[nearness.indexOf(Math.max(...nearness))];
}

interface Fit {
  /** The inner samples that show the model, and those that clearly do not. */
  readonly like: readonly number[];
  readonly unlike: readonly number[];
  readonly misfit: number;
}

/** Fits `model` to the look, under the tint that suits best. A cover may lie under a solid highlight. */
export function fit(look: Swatch, model: Swatch, { isCover = false } = {}): Fit {
  const [seen, modelled, edges] = [coloursOf(look), coloursOf(model), edgesOf(model)];
  const veils = Math.max(...edges) < COLOUR_NOISE ? [1] : isCover ? [...VEILS, 0] : VEILS;
  const fits = veils.map((veil) => {
    const changes = seen.map((colour, at) => less(colour, modelled[at], veil));
    const tint = mainColour(changes);
    const steps = changes.map((change) => stepBetween(change, tint));
    return { veil, steps, misfit: steps.reduce((sum, step) => sum + Math.min(HIDDEN, step), 0) };
  });
  const { veil, steps, misfit } = least(fits, (each) => each.misfit) ?? fits[0];
  const errors = steps.map((step, at) => step / (COLOUR_NOISE + SLIP * veil * edges[at]));
  const where = (test: (error: number) => boolean): number[] =>
    range(INNER.length).filter((at) => test(errors[at]));
  return { like: where((error) => error <= 1), unlike: where((error) => error > CLEARLY), misfit };
}
