// One number a pixel, and the filters that masks are made with. Each takes time linear in the pixels, whatever
// its radius.
import { clamp } from '../../shared/numbers.ts';
import type { PixelBox, PixelSize, Pixels } from './pixels.ts';

export interface Plane extends PixelSize {
  readonly data: Float32Array;
}

export function planeOf({ width, height }: PixelSize, valueAt: (pixel: number) => number): Plane {
  const data = new Float32Array(width * height);
  for (let pixel = 0; pixel < data.length; pixel++) data[pixel] = valueAt(pixel);
  return { width, height, data };
}

export function alphaOf(pixels: Pixels): Plane {
  return planeOf(pixels, (pixel) => pixels.data[pixel * 4 + 3] / 255);
}

/** 1 where the plane is above `level`, and 0 elsewhere. */
export function above(plane: Plane, level: number): Plane {
  const data = new Float32Array(plane.data.length);
  for (let pixel = 0; pixel < data.length; pixel++) if (plane.data[pixel] > level) data[pixel] = 1;
  return { ...plane, data };
}

export function inverse(plane: Plane): Plane {
  const data = new Float32Array(plane.data.length);
  for (let pixel = 0; pixel < data.length; pixel++) data[pixel] = 1 - plane.data[pixel];
  return { ...plane, data };
}

export function sumOf({ data }: Plane): number {
  let sum = 0;
  for (let pixel = 0; pixel < data.length; pixel++) sum += data[pixel];
  return sum;
}

/** The box around what is above one half, for a plane that covers `area`. */
export function boxAroundMask({ width, height, data }: Plane, area: PixelBox): PixelBox {
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let pixel = 0; pixel < data.length; pixel++) {
    if (data[pixel] <= 0.5) continue;
    left = Math.min(left, pixel % width);
    right = Math.max(right, (pixel % width) + 1);
    top = Math.min(top, Math.floor(pixel / width));
    bottom = Math.floor(pixel / width) + 1;
  }
  if (right === 0) return area;
  const scale = area.width / width;
  return {
    x: area.x + left * scale,
    y: area.y + top * scale,
    width: (right - left) * scale,
    height: (bottom - top) * scale,
  };
}

/** By linear interpolation, so for enlarging. */
export function resize(plane: Plane, { width, height }: PixelSize): Plane {
  const data = new Float32Array(width * height);
  const from = plane.data;
  for (let y = 0; y < height; y++) {
    const row = clamp(((y + 0.5) * plane.height) / height - 0.5, 0, plane.height - 1);
    const [upper, lower, down] = [Math.floor(row) * plane.width, Math.ceil(row) * plane.width, row % 1];
    for (let x = 0; x < width; x++) {
      const column = clamp(((x + 0.5) * plane.width) / width - 0.5, 0, plane.width - 1);
      const left = Math.floor(column);
      const right = Math.ceil(column);
      const top = from[upper + left] + (from[upper + right] - from[upper + left]) * (column - left);
      const bottom = from[lower + left] + (from[lower + right] - from[lower + left]) * (column - left);
      data[y * width + x] = top + (bottom - top) * down;
    }
  }
  return { width, height, data };
}

/** The mean of the square around each pixel. */
export function blur({ width, height, data }: Plane, radius: number): Plane {
  const blurred = new Float32Array(data.length);
  const share = 1 / (2 * radius + 1) ** 2;
  const rowAt = (y: number): number => clamp(y, 0, height - 1) * width;
  // Per column, the sum over the rows of the square.
  const columns = new Float64Array(width);
  for (let y = -radius; y <= radius; y++) for (let x = 0; x < width; x++) columns[x] += data[rowAt(y) + x];
  for (let y = 0; y < height; y++) {
    let sum = 0;
    for (let x = -radius; x <= radius; x++) sum += columns[clamp(x, 0, width - 1)];
    for (let x = 0; x < width; x++) {
      blurred[y * width + x] = sum * share;
      sum += columns[Math.min(x + radius + 1, width - 1)] - columns[Math.max(x - radius, 0)];
    }
    const [entering, leaving] = [rowAt(y + radius + 1), rowAt(y - radius)];
    for (let x = 0; x < width; x++) columns[x] += data[entering + x] - data[leaving + x];
  }
  return { width, height, data: blurred };
}

/** The exact distance to the nearest pixel above one half, as Felzenszwalb and Huttenlocher find it. */
export function distanceTo({ width, height, data: shape }: Plane): Plane {
  const far = width + height;
  // First the distance within each column.
  const data = new Float32Array(shape.length);
  for (let at = 0; at < data.length; at++)
    data[at] = shape[at] > 0.5 ? 0 : at < width ? far : data[at - width] + 1;
  for (let at = data.length - width - 1; at >= 0; at--) data[at] = Math.min(data[at], data[at + width] + 1);
  // Each pixel of a row is then the apex of a parabola, and the squared distance is their lower envelope.
  const [apexes, levels, starts] = [new Int32Array(width), new Float64Array(width), new Float64Array(width)];
  for (let row = 0; row < data.length; row += width) {
    let top = -1;
    for (let x = 0; x < width; x++) {
      const level = data[row + x] * data[row + x] + x * x;
      let start = -far;
      for (; top >= 0; top--) {
        start = (level - levels[top]) / (2 * (x - apexes[top]));
        if (start > starts[top]) break;
      }
      apexes[++top] = x;
      levels[top] = level;
      starts[top] = start;
    }
    for (let x = width - 1; x >= 0; x--) {
      while (top > 0 && starts[top] > x) top--;
      data[row + x] = Math.sqrt(levels[top] + x * (x - 2 * apexes[top]));
    }
  }
  return { width, height, data };
}

export function grow(shape: Plane, by: number): Plane {
  return inverse(above(distanceTo(shape), by));
}

export function shrink(shape: Plane, by: number): Plane {
  return above(distanceTo(inverse(shape)), by);
}
