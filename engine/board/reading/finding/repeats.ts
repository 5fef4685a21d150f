// Guesses a board's size and place from where a picture's edges repeat. Along each axis and at each lag, the
// picture is correlated with itself in blocks; a guess is a board-sized window that repeats along both axes.
// Each map of the pyramid is searched for one octave of tile sizes, so the cost is linear in the pixels.
import { range } from '../../../shared/numbers.ts';
import { distinct } from '../../../shared/statistics.ts';
import { boundsOf, type Point, type TileLook } from '../../position/geometry.ts';
import type { Tiling } from '../tiling.ts';
import { BLOCK, correlator } from './correlation.ts';
import type { EdgeMap, Lattice } from './edges.ts';

interface Guess extends Lattice {
  readonly score: number;
}

/** In board units: how far along each axis the tiles repeat. */
const PERIODS: Record<TileLook, Point> = {
  square: { x: 1, y: 1 },
  flat: { x: Math.sqrt(3), y: 1 },
  pointy: { x: 1, y: Math.sqrt(3) },
};
/** In pixels of a map: the heights of tile that it is searched for. */
const PITCH = { least: 8, most: 17 };
/** In pixels of the picture. It is more than the blocks of a JPEG, which repeat too. */
const SMALLEST_TILE = 12;
/** How much wider than tall, or taller than wide, tiles may be. */
const MOST_SQUASH = 1.4;
const LEAST_CORRELATION = 0.04;
const PLACES_A_SIZE = 3;

/** The best first. */
export function guessLattices(maps: readonly EdgeMap[], tiling: Tiling): Lattice[] {
  return maps.flatMap((map) => guessesIn(map, tiling)).sort((one, other) => other.score - one.score);
}

function guessesIn(map: EdgeMap, { look, cells }: Tiling): Guess[] {
  const [bounds, period] = [boundsOf(look, cells), PERIODS[look]];
  const lagsOf = (axis: keyof Point, least: number, most: number): number[] =>
    range(Math.ceil(most * period[axis]) + 1).filter((lag) => lag >= least * period[axis]);
  // A board may reach a little past the picture's edge.
  const [widest, tallest] = [map.width / (bounds.width - 0.5), map.height / (bounds.height - 0.5)];
  const [across, down] = [correlator(map, 'x'), correlator(map, 'y')];
  const blocks = { x: Math.ceil(map.width / BLOCK), y: Math.ceil(map.height / BLOCK) };

  return lagsOf('y', Math.max(PITCH.least, SMALLEST_TILE / map.scale), Math.min(PITCH.most, tallest)).flatMap(
    (lagY) => {
      const height = lagY / period.y;
      return lagsOf('x', height / MOST_SQUASH, Math.min(widest, height * MOST_SQUASH)).flatMap((lagX) => {
        const size = {
          x: Math.min(blocks.x, Math.round((bounds.width * lagX) / period.x / BLOCK) || 1),
          y: Math.min(blocks.y, Math.round((bounds.height * height) / BLOCK) || 1),
        };
        const tables = {
          x: [-1, 0, 1].map((by) => across(lagX + by)),
          y: [-1, 0, 1].map((by) => down(lagY + by)),
        };
        return bestWindows(tables, blocks, size).map(({ x, y, score, peak }) => {
          const pitch = {
            x: (map.scale * (lagX + peak.x)) / period.x,
            y: (map.scale * (lagY + peak.y)) / period.y,
          };
          const origin = {
            x: map.scale * BLOCK * (x + size.x / 2) - pitch.x * (bounds.x + bounds.width / 2),
            y: map.scale * BLOCK * (y + size.y / 2) - pitch.y * (bounds.y + bounds.height / 2),
          };
          return { origin, pitch, score };
        });
      });
    },
  );
}

/** Its first block, and how far the true lag lies from the one that was tried. */
interface Window extends Point {
  readonly score: number;
  readonly peak: Point;
}

/** Windows that lie apart and correlate best at the middle one of three lags, on both axes. */
function bestWindows(tables: Record<keyof Point, Float32Array[]>, blocks: Point, size: Point): Window[] {
  const [wide, tall, area] = [size.x, size.y * (blocks.x + 1), size.x * size.y];
  const meanAt = (sums: Float32Array, at: number): number =>
    (sums[at + tall + wide] - sums[at + tall] - sums[at + wide] + sums[at]) / area;
  /** Where a parabola through the three lags peaks; undefined if not at the middle one. */
  const peakAt = (lags: Float32Array[], at: number): number | undefined => {
    const middle = meanAt(lags[1], at);
    if (middle < LEAST_CORRELATION) return undefined;
    const rise = middle - meanAt(lags[0], at);
    const fall = middle - meanAt(lags[2], at);
    return rise > 0 && fall >= 0 ? (rise - fall) / (2 * (rise + fall)) : undefined;
  };
  const windows: Window[] = [];
  for (let y = 0; y + size.y <= blocks.y; y++) {
    for (let x = 0; x + size.x <= blocks.x; x++) {
      const at = y * (blocks.x + 1) + x;
      const peakX = peakAt(tables.x, at);
      const peakY = peakX === undefined ? undefined : peakAt(tables.y, at);
      if (peakX === undefined || peakY === undefined) continue;
      const score = meanAt(tables.x[1], at) * meanAt(tables.y[1], at);
      windows.push({ x, y, score, peak: { x: peakX, y: peakY } });
    }
  }
  windows.sort((one, other) => other.score - one.score);
  const overlaps = (one: Window, other: Window): boolean =>
    Math.abs(one.x - other.x) < 0.7 * size.x && Math.abs(one.y - other.y) < 0.7 * size.y;
  return distinct(windows, overlaps, PLACES_A_SIZE);
}
