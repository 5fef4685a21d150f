// Guesses a board's size and place from where a picture's edges repeat. Along each axis and at each lag, the
// picture is correlated with itself in blocks; a guess is a board-sized window that repeats along both axes.
// Each map of the pyramid is searched for one octave of tile sizes, so the cost is linear in the pixels.
import { range } from '../../shared/numbers.ts';
import { boundsOf, type Point, type TileLook } from '../position/geometry.ts';
import type { EdgeMap } from './edges.ts';
import type { Tiling } from './tiling.ts';

/** In pixels of the picture: the board's point (a, b) lies at `origin` + (a · `pitch.x`, b · `pitch.y`). */
export interface Lattice {
  readonly origin: Point;
  readonly pitch: Point;
}

export interface Guess extends Lattice {
  readonly score: number;
}

/** In board units: how far along each axis the tiles repeat. */
const PERIODS: Record<TileLook, Point> = {
  square: { x: 1, y: 1 },
  flat: { x: Math.sqrt(3), y: 1 },
  pointy: { x: 1, y: Math.sqrt(3) },
};
/** In pixels of a map: the heights of tile that it is searched for. The finest also takes smaller ones. */
const PITCH = { finest: 8, least: 11, most: 24 };
/** How much wider than tall, or taller than wide, tiles may be. */
const MOST_SQUASH = 1.4;
const BLOCK = 12;
/** Keeps blocks with hardly an edge from correlating. */
const QUIET = 0.5;
const PLACES_A_SIZE = 3;

/** The best first. */
export function guessLattices(maps: readonly EdgeMap[], tiling: Tiling): Guess[] {
  return maps
    .flatMap((map, level) => guessesIn(map, tiling, level === 0 ? PITCH.finest : PITCH.least))
    .sort((one, other) => other.score - one.score);
}

function guessesIn(map: EdgeMap, { look, cells }: Tiling, leastPitch: number): Guess[] {
  const [bounds, period] = [boundsOf(look, cells), PERIODS[look]];
  const lagsOf = (axis: keyof Point, least: number, most: number): number[] =>
    range(Math.ceil(most * period[axis]) + 1).filter((lag) => lag >= least * period[axis]);
  // A board may reach a little past the picture's edge.
  const tallest = Math.min(PITCH.most, map.height / (bounds.height - 0.5) + 0.5);
  const widest = Math.min(tallest * MOST_SQUASH, map.width / (bounds.width - 0.5) + 0.5);
  if (tallest < leastPitch) return [];
  const [across, down] = [correlator(map, 'x'), correlator(map, 'y')];
  const [columns, rows] = [Math.ceil(map.width / BLOCK), Math.ceil(map.height / BLOCK)];

  const guesses: Guess[] = [];
  for (const lagY of lagsOf('y', leastPitch, tallest)) {
    const height = lagY / period.y;
    for (const lagX of lagsOf('x', height / MOST_SQUASH, Math.min(widest, height * MOST_SQUASH))) {
      const width = lagX / period.x;
      const wide = Math.min(columns, Math.round((bounds.width * width) / BLOCK) || 1);
      const tall = Math.min(rows, Math.round((bounds.height * height) / BLOCK) || 1);
      const meanAt = (sums: Float32Array, at: number): number =>
        (sums[at + tall * (columns + 1) + wide] -
          sums[at + tall * (columns + 1)] -
          sums[at + wide] +
          sums[at]) /
        (wide * tall);
      const [xs, ys] = [
        [-1, 0, 1].map((step) => across(lagX + step)),
        [-1, 0, 1].map((step) => down(lagY + step)),
      ];
      const found: { x: number; y: number; score: number; at: number }[] = [];
      for (let y = 0; y + tall <= rows; y++) {
        for (let x = 0; x + wide <= columns; x++) {
          const at = y * (columns + 1) + x;
          const [alongX, alongY] = [meanAt(xs[1], at), meanAt(ys[1], at)];
          if (alongX < 0.04 || alongY < 0.04) continue;
          if (alongX < meanAt(xs[0], at) || alongX < meanAt(xs[2], at)) continue;
          if (alongY < meanAt(ys[0], at) || alongY < meanAt(ys[2], at)) continue;
          found.push({ x, y, at, score: Math.sqrt(alongX * alongY) });
        }
      }
      let left = found.sort((one, other) => other.score - one.score);
      for (let place = 0; place < PLACES_A_SIZE && left.length > 0; place++) {
        const [{ x, y, at, score }] = left;
        left = left.filter(
          (other) => Math.abs(other.x - x) > 0.7 * wide || Math.abs(other.y - y) > 0.7 * tall,
        );
        const pitch = {
          x: (map.scale * (lagX + peakOf(xs.map((sums) => meanAt(sums, at))))) / period.x,
          y: (map.scale * (lagY + peakOf(ys.map((sums) => meanAt(sums, at))))) / period.y,
        };
        const origin = {
          x: map.scale * BLOCK * (x + wide / 2) - pitch.x * (bounds.x + bounds.width / 2),
          y: map.scale * BLOCK * (y + tall / 2) - pitch.y * (bounds.y + bounds.height / 2),
        };
        guesses.push({ origin, pitch, score });
      }
    }
  }
  return guesses;
}

/** Where a parabola through three values peaks, from −0.5 to 0.5. */
function peakOf([before, middle, after]: readonly number[]): number {
  return (after - before) / (2 * (2 * middle - before - after) || 1);
}

/** For a lag, the summed-area table of each block's correlation between points that lie so far apart. */
function correlator({ width, height, values }: EdgeMap, axis: keyof Point): (lag: number) => Float32Array {
  const step = axis === 'x' ? 2 : 2 * width;
  // Lines along the axis would repeat at every lag, so only what changes along it counts.
  const changes = new Float32Array(values.length);
  for (let at = step; at < values.length - step; at++) changes[at] = values[at + step] - values[at - step];
  const [columns, rows] = [Math.ceil(width / BLOCK), Math.ceil(height / BLOCK)];
  const tables: Float32Array[] = [];

  function tableOf(lag: number): Float32Array {
    const [before, after] = [lag >> 1, (lag + 1) >> 1];
    const [left, right] = axis === 'x' ? [before, width - after] : [0, width];
    const [top, bottom] = axis === 'y' ? [before, height - after] : [0, height];
    const [back, ahead] = [before * step, after * step];
    // Every other line along the axis is enough.
    const [strideX, strideY] = axis === 'x' ? [2, 2] : [4, 1];
    const sums = new Float32Array((columns + 1) * (rows + 1));
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const from = 2 * Math.max(left, column * BLOCK);
        const to = 2 * Math.min(right, (column + 1) * BLOCK);
        let product = 0;
        let squares = QUIET;
        for (let y = Math.max(top, row * BLOCK); y < Math.min(bottom, (row + 1) * BLOCK); y += strideY) {
          for (let at = 2 * y * width + from, end = 2 * y * width + to; at < end; at += strideX) {
            const a = changes[at - back];
            const b = changes[at + ahead];
            const c = changes[at - back + 1];
            const d = changes[at + ahead + 1];
            product += a * b + c * d;
            squares += a * a + b * b + c * c + d * d;
          }
        }
        const at = (row + 1) * (columns + 1) + column + 1;
        sums[at] = (2 * product) / squares + sums[at - 1] + sums[at - columns - 1] - sums[at - columns - 2];
      }
    }
    return sums;
  }
  return (lag) => {
    tables[lag] ??= tableOf(lag);
    return tables[lag];
  };
}
