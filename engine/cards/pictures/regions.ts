import type { PixelSize } from './pixels.ts';
import { inverse, type Plane } from './plane.ts';

export interface Region {
  readonly pixels: Int32Array;
  /** How many of them lie on the picture's edge. */
  readonly onEdge: number;
}

/** The groups of pixels that pass `belongs` and are side by side, where `joins` allows it. Largest first. */
export function findRegions(
  { width, height }: PixelSize,
  belongs: (pixel: number) => boolean,
  joins: (pixel: number, neighbour: number) => boolean = () => true,
): Region[] {
  const seen = new Uint8Array(width * height);
  const queue = new Int32Array(seen.length);
  const regions: Region[] = [];
  let length = 0;
  const visit = (from: number, pixel: number): void => {
    if (seen[pixel] || !belongs(pixel) || !joins(from, pixel)) return;
    seen[pixel] = 1;
    queue[length++] = pixel;
  };
  for (let seed = 0; seed < seen.length; seed++) {
    const start = length;
    let onEdge = 0;
    visit(seed, seed);
    for (let next = start; next < length; next++) {
      const pixel = queue[next];
      const x = pixel % width;
      if (x > 0) visit(pixel, pixel - 1);
      if (x < width - 1) visit(pixel, pixel + 1);
      if (pixel >= width) visit(pixel, pixel - width);
      if (pixel + width < seen.length) visit(pixel, pixel + width);
      if (x === 0 || x === width - 1 || pixel < width || pixel + width >= seen.length) onEdge++;
    }
    if (length > start) regions.push({ pixels: queue.subarray(start, length), onEdge });
  }
  return regions.sort((a, b) => b.pixels.length - a.pixels.length);
}

/** The separate parts of what is above one half. */
export function piecesOf(shape: Plane): Region[] {
  return findRegions(shape, (pixel) => shape.data[pixel] > 0.5);
}

export function holesOf(shape: Plane): Region[] {
  return piecesOf(inverse(shape)).filter(({ onEdge }) => onEdge === 0);
}

/** A copy in which the regions have `value`. */
export function withRegions(plane: Plane, regions: readonly Region[], value: number): Plane {
  const data = plane.data.slice();
  for (const { pixels } of regions) for (const pixel of pixels) data[pixel] = value;
  return { ...plane, data };
}

export function meanIn({ pixels }: Region, { data }: Plane): number {
  return pixels.reduce((sum, pixel) => sum + data[pixel], 0) / pixels.length;
}
