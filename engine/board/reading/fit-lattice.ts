// Turns a rough guess into a board. Laying all tiles over each other gives the mean tile, which is sharpest at
// the true pitch and symmetric about the tile's centre. The board then lies where the tiles inside it are most
// like the mean tile and best outlined, and those around it least. Linear in the tiles.
import { range } from '../../shared/numbers.ts';
import { boundsOf, centreOf, cornersOf, type Point } from '../position/geometry.ts';
import type { Cell } from '../position/position.ts';
import { addEdge, type EdgeMap } from './edges.ts';
import type { Lattice } from './repeats.ts';
import { least, mean, quantile } from './statistics.ts';
import { centresOf, type Tiling } from './tiling.ts';

export interface FittedLattice extends Lattice {
  /** How like the mean tile the board's tiles are, from 0 to 1. */
  readonly likeness: number;
  /** How much straighter and stronger their sides are than their insides. */
  readonly outline: number;
  /** What the cells around the board have of both, as a share of what its tiles have. */
  readonly beyond: number;
  readonly weak: number;
  readonly score: number;
}

/** Samples along each side of the mean tile. */
const SIDE = 14;
/** In cells: how far from the guess the board is looked for. */
const REACH = 2;
const BEYOND_WEIGHT = 0.4;
const OUTLINE_WEIGHT = 1;

export function fitLattice(maps: readonly EdgeMap[], tiling: Tiling, guess: Lattice): FittedLattice {
  const size = Math.min(guess.pitch.x, guess.pitch.y);
  const map = maps.findLast(({ scale }) => size / scale >= 0.8 * SIDE) ?? maps[0];
  const sharp = sharpened(map, tiling, guess);
  const centre = symmetryOf(fold(map, sharp, centresOf(tiling), cellPoints(tiling)));
  const halves: Cell[] = [
    [0, 0],
    [0.5, 0],
    [0, 0.5],
    [0.5, 0.5],
  ];
  const fits = halves.map(([a, b]) => {
    const phase: Cell = [centre[0] + a, centre[1] + b];
    return placed(
      map,
      tiling,
      moved(sharp, centreOf(tiling.look, [phase[0] - Math.round(phase[0]), phase[1] - Math.round(phase[1])])),
    );
  });
  return least(fits, ({ score }) => -score) ?? fits[0];
}

function moved({ origin, pitch }: Lattice, by: Point): Lattice {
  return { pitch, origin: { x: origin.x + by.x * pitch.x, y: origin.y + by.y * pitch.y } };
}

/** A grid over one period of the lattice, in board units. */
function cellPoints({ look }: Tiling): Point[] {
  return range(SIDE ** 2).map((at) =>
    centreOf(look, [(at % SIDE) / SIDE - 0.5, Math.floor(at / SIDE) / SIDE - 0.5]),
  );
}

/** The edges at `points` around each of `centres`, summed, less their mean. */
function fold(
  map: EdgeMap,
  lattice: Lattice,
  centres: readonly Point[],
  points: readonly Point[],
): Float32Array {
  const sums = sumEdges(map, lattice, centres, points);
  for (let channel = 0; channel < 2; channel++) {
    let total = 0;
    for (let at = channel; at < sums.length; at += 2) total += sums[at];
    for (let at = channel; at < sums.length; at += 2) sums[at] -= total / points.length;
  }
  return sums;
}

function sumEdges(
  map: EdgeMap,
  { origin, pitch }: Lattice,
  centres: readonly Point[],
  points: readonly Point[],
): Float32Array {
  const sums = new Float32Array(2 * points.length);
  for (const { x, y } of centres) {
    for (let at = 0; at < points.length; at++) {
      addEdge(
        map,
        origin.x + (x + points[at].x) * pitch.x,
        origin.y + (y + points[at].y) * pitch.y,
        sums,
        2 * at,
      );
    }
  }
  return sums;
}

function dot(one: Float32Array, other: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += one[at] * other[at];
  return sum;
}

/** Stretches the lattice about the board's middle, one axis at a time, until the mean tile is sharpest. */
function sharpened(map: EdgeMap, tiling: Tiling, guess: Lattice): Lattice {
  const [centres, points, bounds] = [
    centresOf(tiling),
    cellPoints(tiling),
    boundsOf(tiling.look, tiling.cells),
  ];
  const extent = { x: bounds.width, y: bounds.height };
  const sharpness = (lattice: Lattice): number => {
    const sums = fold(map, lattice, centres, points);
    return dot(sums, sums);
  };
  let [best, most] = [guess, sharpness(guess)];
  for (const tiles of [0.16, 0.08, 0.04, 0.02]) {
    for (const axis of ['x', 'y'] as const) {
      for (const sign of [1, -1]) {
        const growth = (sign * tiles * best.pitch[axis]) / extent[axis];
        const next = {
          pitch: { ...best.pitch, [axis]: best.pitch[axis] + growth },
          origin: { ...best.origin, [axis]: best.origin[axis] - growth * (bounds[axis] + extent[axis] / 2) },
        };
        const value = sharpness(next);
        if (value <= most) continue;
        [best, most] = [next, value];
        break;
      }
    }
  }
  return best;
}

/** A point about which the mean tile is most nearly symmetric. So are those half a cell from it. */
function symmetryOf(tile: Float32Array): Cell {
  const agreement = (twice: number): number => {
    let sum = 0;
    for (let y = 0; y < SIDE; y++) {
      const opposite = (Math.floor(twice / SIDE) + SIDE - y) % SIDE;
      for (let x = 0; x < SIDE; x++) {
        const one = 2 * (y * SIDE + x);
        const other = 2 * (opposite * SIDE + ((twice + SIDE - x) % SIDE));
        sum += tile[one] * tile[other] + tile[one + 1] * tile[other + 1];
      }
    }
    return sum;
  };
  const twice = least(range(SIDE ** 2), (each) => -agreement(each)) ?? 0;
  return [(twice % SIDE) / (2 * SIDE), Math.floor(twice / SIDE) / (2 * SIDE)];
}

/** The best of the boards that lie whole cells away. */
function placed(map: EdgeMap, tiling: Tiling, lattice: Lattice): FittedLattice {
  const { look, cells } = tiling;
  const sides = cornersOf(look).map((from, corner, corners) => {
    const to = corners[(corner + 1) % corners.length];
    return { from, to, normal: { x: from.x + to.x, y: from.y + to.y } };
  });
  const RINGS = [0.2, 0.4, 0.55, 0.7, 0.82, 0.92, 1];
  const ALONG = look === 'square' ? [0.1, 0.3, 0.5, 0.7, 0.9] : [0.2, 0.5, 0.8];
  const points = sides.flatMap(({ from, to }) =>
    RINGS.flatMap((ring) =>
      ALONG.map((t) => ({
        x: ring * (from.x + t * (to.x - from.x)),
        y: ring * (from.y + t * (to.y - from.y)),
      })),
    ),
  );
  const template = fold(map, lattice, centresOf(tiling), points);
  const norm = Math.sqrt(dot(template, template));
  const cache = new Map<number, { likeness: number; outline: number; out: boolean }>();
  const keyOf = ([a, b]: Cell): number => a * 4096 + b;
  const measure = (a: number, b: number) => {
    let known = cache.get(a * 4096 + b);
    if (known) return known;
    const centre = centreOf(look, [a, b]);
    const own = fold(map, lattice, [centre], points);
    const likeness = dot(own, template) / (norm * Math.sqrt(dot(own, own) + 0.002 * points.length) || 1);
    const lines = sides.map(({ normal: { x, y } }, side) => {
      const rings = RINGS.map((_, ring) => {
        let sum = 0;
        for (let k = 0; k < ALONG.length; k++) {
          const at = 2 * ((side * RINGS.length + ring) * ALONG.length + k);
          sum += own[at] * (x * x - y * y) + own[at + 1] * 2 * x * y;
        }
        return sum / ALONG.length;
      });
      return Math.max(...rings.slice(3));
    });
    const { x, y } = moved(lattice, centre).origin;
    const out = x < 0 || y < 0 || x > map.width * map.scale || y > map.height * map.scale;
    known = { likeness, outline: (mean(lines) + Math.min(...lines)) / 2, out };
    cache.set(a * 4096 + b, known);
    return known;
  };
  const steps: Cell[] = [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
    ...(look === 'square'
      ? []
      : ([
          [1, -1],
          [-1, 1],
        ] as Cell[])),
  ];
  const inside = new Set(cells.map(keyOf));
  const ring = [
    ...new Map(
      cells.flatMap(([a, b]) =>
        steps.map(([c, d]): [number, Cell] => [keyOf([a + c, b + d]), [a + c, b + d]]),
      ),
    ).values(),
  ].filter((cell) => !inside.has(keyOf(cell)));
  const fits = range((2 * REACH + 1) ** 2).map((at) => {
    const [a, b] = [(at % (2 * REACH + 1)) - REACH, Math.floor(at / (2 * REACH + 1)) - REACH];
    const own = cells.map((cell) => measure(cell[0] + a, cell[1] + b));
    const around = ring.map((cell) => measure(cell[0] + a, cell[1] + b));
    const worth = (each: { likeness: number; outline: number }): number =>
      each.likeness + OUTLINE_WEIGHT * each.outline;
    const [within, without] = [mean(own.map(worth)), mean(around.map(worth))];
    return {
      ...moved(lattice, centreOf(look, [a, b])),
      likeness: mean(own.map(({ likeness }) => likeness)),
      outline: mean(own.map(({ outline }) => outline)),
      weak: quantile(own.map(worth), 0.15) / within,
      beyond: mean(around.filter(({ out }) => !out).map(worth)) / within,
      score: own.some(({ out }) => out) ? -1 : within - BEYOND_WEIGHT * without,
    };
  });
  return least(fits, ({ score }) => -score) ?? fits[0];
}
