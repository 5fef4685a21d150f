// A board shows seams between its tiles, whatever its art, and a panel that lies over it has none.
import { cornersOf, type Point, type TileLook } from '../position/geometry.ts';
import { TILE_PIXELS } from './frame.ts';
import { quantile } from './statistics.ts';
import type { SeenTile } from './swatch.ts';

/** In frame pixels from the middle of a side. */
const ALONG = [-6, -3, 0, 3, 6];
const ACROSS = [-6, -4, -2, 0, 2, 4];
/** In levels of 255: less is noise. */
const FAINTEST_SEAM = 4;

/** Tells whether at least half of a tile's sides run through one flat colour. */
export function seamlessTest(look: TileLook): (tile: SeenTile) => boolean {
  const sides = cornersOf(look).map((from, corner, corners) => {
    const to = corners[(corner + 1) % corners.length];
    return pointsAcross({ x: from.x + to.x, y: from.y + to.y });
  });
  return (tile) =>
    quantile(
      sides.map((points) => stepOf(tile.sample(points))),
      0.5,
    ) < FAINTEST_SEAM;
}

function pointsAcross(outward: Point): Point[] {
  return ALONG.flatMap((along) =>
    ACROSS.map((across) => ({
      x: Math.round((TILE_PIXELS / 2 + across) * outward.x - along * outward.y),
      y: Math.round((TILE_PIXELS / 2 + across) * outward.y + along * outward.x),
    })),
  );
}

/** The change of colour across a side that shows along nearly all of it, as a seam does and text does not. */
function stepOf(colours: Uint8ClampedArray): number {
  const steps = ALONG.map((_, line) => {
    const start = 3 * ACROSS.length * line;
    let step = 0;
    for (let at = start + 6; at < start + 3 * ACROSS.length; at++) {
      step = Math.max(step, Math.abs(colours[at] - colours[at - 6]));
    }
    return step;
  });
  return quantile(steps, 0.25);
}
