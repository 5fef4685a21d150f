// iPhones store their photos in Display P3, whose values look dull when they are taken for sRGB.
import { clamp, range } from '../../shared/numbers.ts';
import type { Pixels } from './pixels.ts';

/** Of linear light. With fewer, the darkest tones would merge. */
const STEPS = 4095;

/** In place. The two share their curve, and differ in their primaries. */
export function displayP3ToSrgb({ data }: Pixels): void {
  const lights = Float32Array.from(
    range(256),
    (value) => STEPS * (value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4),
  );
  const values = Uint8ClampedArray.from(
    range(STEPS + 1),
    (step) =>
      255 * Math.min((12.92 * step) / STEPS, 1.055 * Math.max(step / STEPS, 0.0031308) ** (1 / 2.4) - 0.055),
  );
  const valueFor = (light: number): number => values[Math.round(clamp(light, 0, STEPS))];
  for (let at = 0; at < data.length; at += 4) {
    const red = lights[data[at]];
    const green = lights[data[at + 1]];
    data[at] = valueFor(1.2249 * red - 0.2249 * green);
    data[at + 1] = valueFor(1.0421 * green - 0.0421 * red);
    data[at + 2] = valueFor(1.0982 * lights[data[at + 2]] - 0.0196 * red - 0.0786 * green);
  }
}
