// A picture's edges, as two numbers a pixel: the edge's strength times the cosine and the sine of twice its
// angle. So a faint line counts almost as much as a bold one, light on dark is the same as dark on light, and
// averaging keeps straight lines while it cancels noise and texture. Linear in the pixels.
import type { Point } from '../../position/geometry.ts';
import type { Picture } from '../board-picture.ts';

export interface EdgeMap {
  readonly width: number;
  readonly height: number;
  /** Pixels of the picture for each of this map. */
  readonly scale: number;
  /** Where the map's first pixel has its centre, in pixels of the picture, on both axes. */
  readonly start: number;
  /** Two values a pixel. The first is 1 on a vertical edge and −1 on a horizontal one. */
  readonly values: Float32Array;
}

/** A larger picture is shrunk by a whole factor. */
const MOST_PIXELS = 600_000;
/** In levels of 255: the step of colour at which an edge has half its full strength. */
const HALF_STRENGTH = 6;
const LEAST_SIDE = 12;

/** The finest map first, and each next one half as wide and tall. */
export function edgePyramid(picture: Picture): EdgeMap[] {
  const maps = [edgesOf(picture)];
  for (let [map] = maps; Math.min(map.width, map.height) >= 2 * LEAST_SIDE; maps.push(map)) map = halved(map);
  return maps;
}

function edgesOf(picture: Picture): EdgeMap {
  const scale = Math.ceil(Math.sqrt((picture.width * picture.height) / MOST_PIXELS));
  const [width, height] = [Math.floor(picture.width / scale), Math.floor(picture.height / scale)];
  const rgb = shrunk(picture, scale, width, height);
  const values = new Float32Array(2 * width * height);
  const row = 3 * width;
  const half = 12 * (HALF_STRENGTH * scale * scale) ** 2;
  for (let y = 0; y < height - 1; y++) {
    for (let x = 0; x < width - 1; x++) {
      let xx = 0;
      let yy = 0;
      let xy = 0;
      for (let at = y * row + 3 * x, end = at + 3; at < end; at++) {
        const falling = rgb[at + row + 3] - rgb[at];
        const rising = rgb[at + 3] - rgb[at + row];
        xx += (falling + rising) * (falling + rising);
        yy += (falling - rising) * (falling - rising);
        xy += (falling + rising) * (falling - rising);
      }
      const full = xx + yy + half;
      values[2 * (y * width + x)] = (xx - yy) / full;
      values[2 * (y * width + x) + 1] = (2 * xy) / full;
    }
  }
  return { width, height, scale, start: scale, values };
}

/** The sum of each block of `scale` × `scale` pixels. */
function shrunk(picture: Picture, scale: number, width: number, height: number): Int32Array {
  const { data } = picture;
  const rgb = new Int32Array(3 * width * height);
  for (let y = 0; y < height * scale; y++) {
    let from = 4 * y * picture.width;
    for (let to = 3 * width * Math.floor(y / scale), end = to + 3 * width; to < end; to += 3) {
      for (let step = 0; step < scale; step++, from += 4) {
        rgb[to] += data[from];
        rgb[to + 1] += data[from + 1];
        rgb[to + 2] += data[from + 2];
      }
    }
  }
  return rgb;
}

function halved(map: EdgeMap): EdgeMap {
  const [width, height, row] = [map.width >> 1, map.height >> 1, 2 * map.width];
  const values = new Float32Array(2 * width * height);
  for (let y = 0; y < height; y++) {
    for (let at = 0; at < 2 * width; at++) {
      const from = 2 * y * row + 2 * at - (at & 1);
      const upper = map.values[from] + map.values[from + 2];
      values[2 * y * width + at] = (upper + map.values[from + row] + map.values[from + row + 2]) / 4;
    }
  }
  return { width, height, scale: 2 * map.scale, start: map.start + map.scale / 2, values };
}

/** In pixels of the picture: the board's point (a, b) lies at `origin` + (a · `pitch.x`, b · `pitch.y`). */
export interface Lattice {
  readonly origin: Point;
  readonly pitch: Point;
}

/** The edges at `points` (x, y, x, y, …) from each of `centres`, summed. Both are in board units. */
export function sumEdges(
  { width, height, scale, start, values }: EdgeMap,
  { origin, pitch }: Lattice,
  centres: readonly Point[],
  points: Float32Array,
): Float32Array {
  const sums = new Float32Array(points.length);
  const [stepX, stepY] = [pitch.x / scale, pitch.y / scale];
  for (const centre of centres) {
    const left = (origin.x - start) / scale + centre.x * stepX + 0.5;
    const top = (origin.y - start) / scale + centre.y * stepY + 0.5;
    for (let point = 0; point < points.length; point += 2) {
      const x = left + points[point] * stepX;
      const y = top + points[point + 1] * stepY;
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      const at = 2 * ((y | 0) * width + (x | 0));
      sums[point] += values[at];
      sums[point + 1] += values[at + 1];
    }
  }
  return sums;
}
