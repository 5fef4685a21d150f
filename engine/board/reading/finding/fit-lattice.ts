// Makes a rough guess exact, up to whole and half cells. Laying all tiles over each other gives the mean tile,
// which is sharpest at the true pitch, and symmetric about a tile's centre and the middles of its sides.
import { range } from '../../../shared/numbers.ts';
import { dot, least } from '../../../shared/statistics.ts';
import { boundsOf, centreOf, type Point, type TileLook } from '../../position/geometry.ts';
import type { Cell } from '../../position/position.ts';
import { regularityTest } from '../regularity.ts';
import { centresOf, type Tiling } from '../tiling.ts';
import { type EdgeMap, type Lattice, sumEdges } from './edges.ts';

/** Samples along each side of the mean tile. */
const SIDE = 14;
/** In tiles: by how much the whole board is stretched in each round. */
const STRETCHES = [0.24, 0.12, 0.06, 0.03];

/** The coarsest map that still has about a pixel for each sample. */
export function mapFor(maps: readonly EdgeMap[], { pitch }: Lattice): EdgeMap {
  return maps.findLast(({ scale }) => Math.min(pitch.x, pitch.y) / scale >= 0.8 * SIDE) ?? maps[0];
}

export function moved({ origin, pitch }: Lattice, by: Point): Lattice {
  return { pitch, origin: { x: origin.x + by.x * pitch.x, y: origin.y + by.y * pitch.y } };
}

/** Takes each channel's mean away, in place. */
export function centred(edges: Float32Array): Float32Array {
  for (let channel = 0; channel < 2; channel++) {
    let total = 0;
    for (let at = channel; at < edges.length; at += 2) total += edges[at];
    for (let at = channel; at < edges.length; at += 2) edges[at] -= (2 * total) / edges.length;
  }
  return edges;
}

function gridOver(look: TileLook): Float32Array {
  const points = range(SIDE ** 2).map((at) =>
    centreOf(look, [(at % SIDE) / SIDE - 0.5, Math.floor(at / SIDE) / SIDE - 0.5]),
  );
  return Float32Array.from(points.flatMap(({ x, y }) => [x, y]));
}

/** Points all over one period of the lattice, in board units. */
const GRIDS = { square: gridOver('square'), flat: gridOver('flat'), pointy: gridOver('pointy') };

export function latticeRegularity(maps: readonly EdgeMap[], tiling: Tiling): (lattice: Lattice) => number {
  const [regularityOf, centres] = [regularityTest(tiling, SIDE), centresOf(tiling)];
  return (lattice) => {
    const map = mapFor(maps, lattice);
    const patches = centres.map((centre) => sumEdges(map, lattice, [centre], GRIDS.square));
    // A grid of squares repeats on lattices of hexes too, so for those only slanting edges count.
    if (tiling.look !== 'square')
      for (const patch of patches) for (let at = 0; at < patch.length; at += 2) patch[at] = 0;
    return regularityOf(patches);
  };
}

/** Stretches the lattice about the board's middle, one axis at a time, until the mean tile is sharpest. */
export function sharpened(map: EdgeMap, tiling: Tiling, guess: Lattice): Lattice {
  const [centres, points, bounds] = [
    centresOf(tiling),
    GRIDS[tiling.look],
    boundsOf(tiling.look, tiling.cells),
  ];
  const extent = { x: bounds.width, y: bounds.height };
  const rated = (lattice: Lattice): { lattice: Lattice; sharpness: number } => {
    const tile = centred(sumEdges(map, lattice, centres, points));
    return { lattice, sharpness: dot(tile, tile) };
  };
  const stretched = ({ origin, pitch }: Lattice, axis: keyof Point, tiles: number): Lattice => {
    const growth = (tiles * pitch[axis]) / extent[axis];
    return {
      pitch: { ...pitch, [axis]: pitch[axis] + growth },
      origin: { ...origin, [axis]: origin[axis] - growth * (bounds[axis] + extent[axis] / 2) },
    };
  };
  let best = rated(guess);
  for (const tiles of STRETCHES) {
    for (const axis of ['x', 'y'] as const) {
      const tries = [tiles, -tiles].map((by) => rated(stretched(best.lattice, axis, by)));
      best = least([best, ...tries], ({ sharpness }) => -sharpness) ?? best;
    }
  }
  return best.lattice;
}

/** The four nearest lattices about whose points the mean tile is symmetric. One has them at tiles' centres. */
export function symmetricLattices(map: EdgeMap, tiling: Tiling, lattice: Lattice): Lattice[] {
  const tile = centred(sumEdges(map, lattice, centresOf(tiling), GRIDS[tiling.look]));
  const twice = least(range(SIDE ** 2), (offset) => -agreementWhenTurned(tile, offset)) ?? 0;
  const [a, b]: Cell = [(twice % SIDE) / (2 * SIDE), Math.floor(twice / SIDE) / (2 * SIDE)];
  return [a, a - 0.5].flatMap((x) => [b, b - 0.5].map((y) => moved(lattice, centreOf(tiling.look, [x, y]))));
}

/** How like itself the periodic tile is after half a turn and a shift to sample `offset`. */
function agreementWhenTurned(tile: Float32Array, offset: number): number {
  let sum = 0;
  for (let y = 0; y < SIDE; y++) {
    const opposite = (Math.floor(offset / SIDE) + SIDE - y) % SIDE;
    for (let x = 0; x < SIDE; x++) {
      const one = 2 * (y * SIDE + x);
      const other = 2 * (opposite * SIDE + ((offset + SIDE - x) % SIDE));
      sum += tile[one] * tile[other] + tile[one + 1] * tile[other + 1];
    }
  }
  return sum;
}
