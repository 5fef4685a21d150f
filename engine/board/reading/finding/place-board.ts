// Chooses which cells of a lattice are the board. A cell is worth as much as it is like the mean tile and has an
// outline. The board lies where its own cells are worth most, and the cells around it least.
import { range } from '../../../shared/numbers.ts';
import { dot, least, mean } from '../../../shared/statistics.ts';
import { centreOf, type Point } from '../../position/geometry.ts';
import type { Cell } from '../../position/position.ts';
import { centresOf, neighbourSteps, stepsOf, type Tiling } from '../tiling.ts';
import { type EdgeMap, type Lattice, sumEdges } from './edges.ts';
import { centred, movedLattice } from './fit-lattice.ts';

export interface BoardOnLattice extends Lattice {
  /** What the cells around the board are worth, as a share of what its own are. */
  readonly beyond: number;
  /** What the weakest side of the board is worth, likewise. */
  readonly weakest: number;
  /** Its tiles go on for two more lines, so it is a part of a larger grid. One line may be a row of labels. */
  readonly goesOn: boolean;
  /** The board moved by whole cells, where it scores nearly as well. */
  readonly rivals: readonly Lattice[];
  readonly score: number;
}

/** In cells: how far from the lattice's origin the board is looked for. */
const REACH = 3;
/** Cells that are worth this share of the board's own are tiles too. */
const SAME_TILES = 0.85;
const RIVAL = 0.93;
const OUTLINE_WEIGHT = 0.6;
const BEYOND_WEIGHT = 0.4;
/** A cell is sampled on copies of its outline at these sizes, and at these shares of each side. */
const RINGS = [0.2, 0.4, 0.55, 0.7, 0.82, 0.92, 1];
const ALONG = [-0.36, -0.12, 0.12, 0.36];
/** The first ring on which a tile's outline may lie. */
const OUTER = 3;
/** Keeps a cell with hardly an edge from being like the mean tile. */
const QUIET = 0.001;

/** Undefined when the board would not lie in the picture. */
export function placeBoard(map: EdgeMap, tiling: Tiling, lattice: Lattice): BoardOnLattice | undefined {
  const { look, cells } = tiling;
  const worthAt = cellWorth(map, tiling, lattice);
  const border = borderOf(tiling);
  const edges = edgesOf(tiling);
  const shifts = range(2 * REACH + 1).flatMap((b, _, all) => all.map((a): Cell => [a - REACH, b - REACH]));
  const boards = shifts.flatMap(([right, down]) => {
    const worths = (some: readonly Cell[]): number[] =>
      some.map(([a, b]) => worthAt(a + right, b + down)).filter((worth) => worth !== undefined);
    const [own, around] = [worths(cells), worths(border)];
    if (own.length < cells.length) return [];
    const score = mean(own) - (BEYOND_WEIGHT * mean(around) * around.length) / border.length;
    const weakest = Math.min(...edges.map((edge) => mean(edge.map((tile) => own[tile])))) / mean(own);
    const beyond = mean(around) / mean(own);
    return { shift: [right, down] satisfies Cell, score, weakest, beyond, worth: mean(own) };
  });
  const best = least(boards, ({ score }) => -score);
  if (!best) return undefined;
  const [right, down] = best.shift;
  const goesOn = linesBeyond(tiling).some((lines) =>
    lines.every(
      (line) => mean(line.map(([a, b]) => worthAt(a + right, b + down) ?? 0)) >= SAME_TILES * best.worth,
    ),
  );
  const rivals = boards
    .filter((other) => other !== best && other.score >= RIVAL * best.score)
    .sort((one, other) => other.score - one.score)
    .map(({ shift }) => movedLattice(lattice, centreOf(look, shift)));
  return { ...best, ...movedLattice(lattice, centreOf(look, best.shift)), goesOn, rivals };
}

/** In each direction, the first and the second line of cells past the board. */
function linesBeyond({ look, cells }: Tiling): Cell[][][] {
  const own = new Set(cells.map(([a, b]) => keyOf(a, b)));
  return stepsOf(look)
    .flatMap(([right, down]) => [
      [right, down],
      [-right, -down],
    ])
    .map(([right, down]) => {
      const last = cells.filter(([a, b]) => !own.has(keyOf(a + right, b + down)));
      return [1, 2].map((steps) => last.map(([a, b]): Cell => [a + steps * right, b + steps * down]));
    });
}

/** On each of its four sides, the quarter of the board's tiles that lie furthest out. */
function edgesOf(tiling: Tiling): number[][] {
  const centres = centresOf(tiling);
  return (['x', 'y'] as const).flatMap((axis) => {
    const tiles = range(centres.length).sort((one, other) => centres[one][axis] - centres[other][axis]);
    const quarter = Math.ceil(tiles.length / 4);
    return [tiles.slice(0, quarter), tiles.slice(-quarter)];
  });
}

/** The cells that touch the board and are not part of it. */
function borderOf({ look, cells }: Tiling): Cell[] {
  const seen = new Set(cells.map(([a, b]) => keyOf(a, b)));
  return cells
    .flatMap(([a, b]) =>
      stepsOf(look).flatMap(([right, down]): Cell[] => [
        [a + right, b + down],
        [a - right, b - down],
      ]),
    )
    .filter(([a, b]) => !seen.has(keyOf(a, b)) && seen.add(keyOf(a, b)));
}

/** No board that fits in a picture is this many cells tall. */
function keyOf(a: number, b: number): number {
  return a * 4096 + b;
}

/** Gives undefined for a cell outside the picture. */
function cellWorth(
  map: EdgeMap,
  tiling: Tiling,
  lattice: Lattice,
): (a: number, b: number) => number | undefined {
  const sides = neighbourSteps(tiling.look);
  const sideLength = Math.tan(Math.PI / sides.length);
  const points = Float32Array.from(
    sides.flatMap(({ x, y }) =>
      RINGS.flatMap((ring) =>
        ALONG.flatMap((share) => [
          ring * (x / 2 - share * sideLength * y),
          ring * (y / 2 + share * sideLength * x),
        ]),
      ),
    ),
  );
  const meanTile = centred(sumEdges(map, lattice, centresOf(tiling), points));
  const meanLength = Math.sqrt(dot(meanTile, meanTile)) || 1;

  function measure(centre: Point): number | undefined {
    const { x, y } = movedLattice(lattice, centre).origin;
    if (x < 0 || y < 0 || x > map.width * map.scale || y > map.height * map.scale) return undefined;
    const own = centred(sumEdges(map, lattice, [centre], points));
    const likeness = dot(own, meanTile) / meanLength / Math.sqrt(dot(own, own) + QUIET * points.length);
    return likeness + OUTLINE_WEIGHT * outlineOf(own, sides);
  }
  const worths = new Map<number, number | undefined>();
  return (a, b) => {
    if (!worths.has(keyOf(a, b))) worths.set(keyOf(a, b), measure(centreOf(tiling.look, [a, b])));
    return worths.get(keyOf(a, b));
  };
}

/** Halfway between the mean and the weakest side. A side is as strong as the best straight edge along it. */
function outlineOf(edges: Float32Array, sides: readonly Point[]): number {
  let total = 0;
  let weakest = Infinity;
  for (let side = 0; side < sides.length; side++) {
    const { x, y } = sides[side];
    let strongest = -Infinity;
    for (let ring = OUTER; ring < RINGS.length; ring++) {
      const start = 2 * ALONG.length * (side * RINGS.length + ring);
      let sum = 0;
      for (let at = start; at < start + 2 * ALONG.length; at += 2) {
        sum += edges[at] * (x * x - y * y) + edges[at + 1] * 2 * x * y;
      }
      strongest = Math.max(strongest, sum / ALONG.length);
    }
    total += strongest;
    weakest = Math.min(weakest, strongest);
  }
  return (total / sides.length + weakest) / 2;
}
