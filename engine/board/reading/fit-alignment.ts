// Lines a board up from clicks on a few of its tiles. The tiles lie far apart, so that an unsteady click
// matters little, and there is one more than the fit needs, so that a click on the wrong tile shows.
// Each axis is a least-squares line. Linear in the tiles.
import type { Box, Point } from '../position/geometry.ts';
import { type Alignment, toScreen } from './alignment.ts';
import { centresOf, type Tiling } from './tiling.ts';

type Side = 'top' | 'right' | 'bottom' | 'left';

/** A tile that words can point at. */
export interface Anchor {
  readonly tile: number;
  readonly name: (typeof CANDIDATES)[number]['name'];
}

const TOWARD: Record<Side, (point: Point) => number> = {
  top: ({ y }) => -y,
  right: ({ x }) => x,
  bottom: ({ y }) => y,
  left: ({ x }) => -x,
};

/** Of the row or column at `side`, the tile furthest toward `end`. */
const CANDIDATES = [
  { name: 'topRow', side: 'top', end: 'left' },
  { name: 'rightColumn', side: 'right', end: 'bottom' },
  { name: 'leftColumn', side: 'left', end: 'bottom' },
  { name: 'bottomRow', side: 'bottom', end: 'right' },
] as const;

const MOST_ANCHORS = 3;
/** In board units: less is rounding. */
const SAME_LINE = 1e-6;
/** How far from its tile's fitted centre a click may lie, in tiles. */
const MOST_ERROR = 0.25;
/** How much wider than tall, or taller than wide, a game may draw its tiles. */
const MOST_SQUASH = 1.8;
const LEAST_TILE_PIXELS = 6;
/** One click gives no size, so a board of one tile starts at this share of the picture's height. */
const LONE_TILE_SIZE = 0.15;

/** The tiles to ask for, in order: three, or fewer on a board that is one line. */
export function anchorsOf(tiling: Tiling): Anchor[] {
  const centres = centresOf(tiling);
  const furthest = (tiles: number[], side: Side) => {
    const reach = Math.max(...tiles.map((tile) => TOWARD[side](centres[tile])));
    return tiles.filter((tile) => TOWARD[side](centres[tile]) > reach - SAME_LINE);
  };
  return CANDIDATES.map(({ name, side, end }) => ({
    tile: furthest(furthest([...centres.keys()], side), end)[0],
    name,
  }))
    .filter(({ tile }, index, all) => all.findIndex((other) => other.tile === tile) === index)
    .slice(0, MOST_ANCHORS);
}

/**
 * The alignment for one click on each of `anchorsOf(tiling)`, given in the units of `picture`.
 * Undefined when the clicks cannot be those tiles.
 */
export function fitAlignment(tiling: Tiling, picture: Box, clicks: readonly Point[]): Alignment | undefined {
  const centres = centresOf(tiling);
  const points = anchorsOf(tiling).map(({ tile }) => centres[tile]);
  const [across, down] = [slope(points, clicks, 'x'), slope(points, clicks, 'y')];
  const width = across ?? down ?? LONE_TILE_SIZE * picture.height;
  const height = down ?? width;
  if (Math.min(width, height) < LEAST_TILE_PIXELS) return undefined;
  if (Math.max(width / height, height / width) > MOST_SQUASH) return undefined;

  const alignment = {
    x: (mean(clicks, 'x') - width * mean(points, 'x') - picture.x) / picture.width,
    y: (mean(clicks, 'y') - height * mean(points, 'y') - picture.y) / picture.height,
    scaleX: width / picture.width,
    scaleY: height / picture.height,
  };
  const fits = points.every((point, index) => {
    const { x, y } = toScreen(alignment, picture, point);
    return Math.hypot((clicks[index].x - x) / width, (clicks[index].y - y) / height) <= MOST_ERROR;
  });
  return fits ? alignment : undefined;
}

function mean(points: readonly Point[], axis: keyof Point): number {
  return points.reduce((sum, point) => sum + point[axis], 0) / points.length;
}

/** Screen units per board unit along an axis. Undefined when the points do not spread along it. */
function slope(points: readonly Point[], clicks: readonly Point[], axis: keyof Point): number | undefined {
  const middle = mean(points, axis);
  const offsets = points.map((point) => point[axis] - middle);
  const spread = offsets.reduce((sum, offset) => sum + offset ** 2, 0);
  if (spread < SAME_LINE) return undefined;
  return offsets.reduce((sum, offset, index) => sum + offset * clicks[index][axis], 0) / spread;
}
