// A tile is empty only if all of it is ground. The nearest example is chosen mainly by a tile's middle, where the tip
// of a long item does not reach, so here every colour out to the corners must be one that ground has.
import { range } from '../../../shared/numbers.ts';
import { count, mean, quantile } from '../../../shared/statistics.ts';
import type { Point, TileLook } from '../../position/geometry.ts';
import type { KnownTile } from './nearest.ts';
import { coloursOf, distancesTo } from './palette.ts';
import { isGreyOver, medianColour, SAMPLES, type SeenTile, type Swatch } from './swatch.ts';

/** What lies on a tile besides ground. `grey` is small and has no colour of its own, as a mouse pointer. */
export type Litter = 'none' | 'grey' | 'faint' | 'plain';

/** In levels of 255, from the nearest colour of ground: what scenery may differ by, and what only an item does. */
const FOREIGN = { faint: 20, plain: 36 };
const LEAST_SAMPLES = 2;
const MOST_UNDER_POINTER = 0.35;
/** In pixels of the cut: further out than this, a tile may show its own frame or shadow. */
const RIM = 10;
/** In pixels of the cut: a pointer hangs this far off the middle that it points at. */
const POINTER_OFFSET = 3;

const SQUARE = range(81).map((at) => ({
  x: Math.round(((at % 9) - 4) * 2.8),
  y: Math.round((Math.floor(at / 9) - 4) * 2.8),
}));

/** The ground as it would look without a mouse pointer on it, whose greys would otherwise count as ground's. */
export function withoutPointer(ground: Swatch): Swatch {
  const own = medianColour(ground);
  const distances = distancesTo(own, ground);
  const patch = range(SAMPLES.length).filter(
    (at) => distances[at] > FOREIGN.faint && isGreyOver(own, ground.subarray(3 * at, 3 * at + 3)),
  );
  const offset = Math.hypot(mean(patch.map((at) => SAMPLES[at].x)), mean(patch.map((at) => SAMPLES[at].y)));
  const isPointer = offset >= POINTER_OFFSET && patch.length <= MOST_UNDER_POINTER * SAMPLES.length;
  return isPointer
    ? ground.map((level, at) => (patch.includes(Math.floor(at / 3)) ? own[at % 3] : level))
    : ground;
}

/** `tiles` are the whole board's. Gives a test of one of them, at the shift where it is most like ground. */
export function litterTest(
  look: TileLook,
  tiles: readonly SeenTile[],
  ground: readonly KnownTile<unknown>[],
  gain: number,
): (tile: number, shift: Point) => Litter {
  const points = look === 'square' ? SQUARE : SAMPLES;
  const palette = coloursOf(ground);
  let board: Uint8ClampedArray[] | undefined;

  /** A frame has the same colour at the same spot of many tiles. */
  function isFrame(colours: Uint8ClampedArray, point: number): boolean {
    if (Math.hypot(points[point].x, points[point].y) <= RIM) return false;
    board ??= tiles.map(({ sample }) => sample(points, undefined, gain));
    const colour = colours.subarray(3 * point, 3 * point + 3);
    const gaps = board.map((other) => distancesTo(colour, other.subarray(3 * point, 3 * point + 3))[0]);
    return quantile(gaps, 0.4) <= FOREIGN.faint / 2;
  }

  return (tile, shift) => {
    const colours = tiles[tile].sample(points, shift, gain);
    const own = medianColour(colours);
    const [toGround, toOwn] = [distancesTo(palette, colours), distancesTo(own, colours)];
    const foreign = range(points.length).filter(
      (point) => Math.min(toGround[point], toOwn[point]) > FOREIGN.faint && !isFrame(colours, point),
    );
    const [ownToGround] = distancesTo(palette, own);
    if (ownToGround > FOREIGN.plain) return 'plain';
    if (foreign.length < LEAST_SAMPLES) return 'none';
    const isGrey = foreign.every((point) => isGreyOver(own, colours.subarray(3 * point, 3 * point + 3)));
    if (isGrey && ownToGround <= FOREIGN.faint && foreign.length <= MOST_UNDER_POINTER * points.length)
      return 'grey';
    return count(foreign, (point) => toGround[point] > FOREIGN.plain) >= LEAST_SAMPLES ? 'plain' : 'faint';
  };
}
