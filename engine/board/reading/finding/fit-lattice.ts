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
export function mapFor(maps: readonly EdgeMap[], { pitch }: Lattice, side = SIDE): EdgeMap {
  return maps.findLast(({ scale }) => Math.min(pitch.x, pitch.y) / scale >= 0.8 * side) ?? maps[0];
}

export function movedLattice({ origin, pitch }: Lattice, by: Point): Lattice {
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

function gridOver(look: TileLook, side = SIDE): Float32Array {
  const points = range(side ** 2).map((at) =>
    centreOf(look, [(at % side) / side - 0.5, Math.floor(at / side) / side - 0.5]),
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
export function sharpened(map: EdgeMap, tiling: Tiling, guess: Lattice, side = SIDE): Lattice {
  const [centres, points, bounds] = [
    centresOf(tiling),
    gridOver(tiling.look, side),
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
  for (const tiles of STRETCHES.map((stretch) => (stretch * SIDE) / side)) {
    for (const axis of ['x', 'y'] as const) {
      const tries = [tiles, -tiles].map((by) => rated(stretched(best.lattice, axis, by)));
      best = least([best, ...tries], ({ sharpness }) => -sharpness) ?? best;
    }
  }
  return best.lattice;
}

/** The four nearest lattices about whose points the mean tile is symmetric. One has them at tiles' centres. */
export function symmetricLattices(map: EdgeMap, tiling: Tiling, lattice: Lattice, side = SIDE): Lattice[] {
  const tile = centred(sumEdges(map, lattice, centresOf(tiling), gridOver(tiling.look, side)));
  const twice = least(range(side ** 2), (offset) => -agreementWhenTurned(tile, side, offset)) ?? 0;
  const [a, b]: Cell = [(twice % side) / (2 * side), Math.floor(twice / side) / (2 * side)];
  return [a, a - 0.5].flatMap((x) =>
    [b, b - 0.5].map((y) => movedLattice(lattice, centreOf(tiling.look, [x, y]))),
  );
}

/** How like itself the periodic tile is after half a turn and a shift to sample `offset`. */
function agreementWhenTurned(tile: Float32Array, side: number, offset: number): number {
  let sum = 0;
  for (let y = 0; y < side; y++) {
    const opposite = (Math.floor(offset / side) + side - y) % side;
    for (let x = 0; x < side; x++) {
      const one = 2 * (y * side + x);
      const other = 2 * (opposite * side + ((offset + side - x) % side));
      sum += tile[one] * tile[other] + tile[one + 1] * tile[other + 1];
    }
  }
  return sum;
}

/** Fits a board that has been found once more, twice as finely. */
export function polished(maps: readonly EdgeMap[], tiling: Tiling, board: Lattice): Lattice {
  const map = mapFor(maps, board, 2 * SIDE);
  const sharp = sharpened(map, tiling, board, 2 * SIDE);
  const offsetOf = ({ origin }: Lattice): number =>
    Math.hypot((origin.x - sharp.origin.x) / sharp.pitch.x, (origin.y - sharp.origin.y) / sharp.pitch.y);
  const nearest = least(symmetricLattices(map, tiling, sharp, 2 * SIDE), offsetOf);
  return nearest && offsetOf(nearest) <= 1 / SIDE ? nearest : sharp;
}
