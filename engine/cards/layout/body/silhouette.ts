// The one polygon that stands for a symbol's ink. It follows the outer pixel edges, so holes count as
// solid; pockets that are nearly holes get a lid; and ink in several parts gets its convex hull, so that
// nothing comes between the parts. Every step only adds area: the polygon always covers all the ink.
// It costs two passes over the mask.
import { INK_ALPHA, type Mask } from '../layout.ts';
import type { CardPoint } from '../outline.ts';
import { convexHull, distance, type Polygon, polygonArea, withoutDents } from '../polygon.ts';

/** Dents narrower than this share of the symbol's length are smoothed over: nothing fits into them. */
const DENT_WIDTH = 0.07;
/** A pocket whose area exceeds its squared mouth by this factor would swallow what lies in it. */
const DEEP_POCKET = 0.9;

const STEP_X = [1, 0, -1, 0];
const STEP_Y = [0, 1, 0, -1];
/** By heading, the pixel ahead on the right of a pixel corner. The one on the left is the heading before. */
const AHEAD_X = [0, -1, -1, 0];
const AHEAD_Y = [0, 0, -1, -1];

export interface Silhouette {
  /** In pixels from the mask's top left corner. Empty when the mask has no ink. */
  readonly corners: Polygon;
  readonly inkPixels: number;
}

export function silhouetteOf(mask: Mask): Silhouette {
  const { rowEnds, inkPixels } = scanRows(mask);
  if (inkPixels === 0) return { corners: [], inkPixels };
  const { contour, walls } = traceContour(mask, rowEnds[0]);
  const whole = inkWithin(mask, walls) === inkPixels;
  return { corners: whole ? withShallowPockets(contour) : convexHull(rowEnds), inkPixels };
}

/** The corners at both ends of each row's ink, starting with the top left one. */
function scanRows({ width, height, alpha }: Mask): { rowEnds: CardPoint[]; inkPixels: number } {
  const rowEnds: CardPoint[] = [];
  let inkPixels = 0;
  for (let y = 0; y < height; y++) {
    let left = -1;
    let right = -1;
    for (let x = 0; x < width; x++) {
      if (alpha[y * width + x] < INK_ALPHA) continue;
      if (left < 0) left = x;
      right = x + 1;
      inkPixels++;
    }
    if (left >= 0) rowEnds.push([left, y], [right, y], [left, y + 1], [right, y + 1]);
  }
  return { rowEnds, inkPixels };
}

/** Walks round one part with the ink on its right. `walls` marks the pixels whose left edge it passed. */
function traceContour(
  { width, height, alpha }: Mask,
  start: CardPoint,
): { contour: CardPoint[]; walls: Uint8Array } {
  const contour = [start];
  const walls = new Uint8Array(width * height);
  let [x, y] = start;
  let heading = 0;
  const inkAhead = (side: number): boolean => {
    const column = x + AHEAD_X[side];
    const row = y + AHEAD_Y[side];
    return (
      column >= 0 && column < width && row >= 0 && row < height && alpha[row * width + column] >= INK_ALPHA
    );
  };
  for (;;) {
    if (STEP_Y[heading] !== 0 && x < width) walls[Math.min(y, y + STEP_Y[heading]) * width + x] = 1;
    x += STEP_X[heading];
    y += STEP_Y[heading];
    if (x === start[0] && y === start[1]) return { contour, walls };
    const left = (heading + 3) % 4;
    if (inkAhead(left)) heading = left;
    else if (inkAhead(heading)) continue;
    else heading = (heading + 1) % 4;
    contour.push([x, y]);
  }
}

function inkWithin({ width, height, alpha }: Mask, walls: Uint8Array): number {
  let count = 0;
  for (let row = 0; row < width * height; row += width) {
    let inside = 0;
    for (let pixel = row; pixel < row + width; pixel++) {
      inside ^= walls[pixel];
      if (alpha[pixel] >= INK_ALPHA) count += inside;
    }
  }
  return count;
}

/** Follows the contour, which starts on its hull, from one hull corner to the next. */
function withShallowPockets(contour: Polygon): CardPoint[] {
  const hull = convexHull(contour);
  const length = Math.max(...hull.map((corner) => distance(corner, contour[0])));
  const onHull = new Set(hull);
  const corners: CardPoint[] = [];
  let pocket = [contour[0]];
  for (const corner of [...contour.slice(1), contour[0]]) {
    pocket.push(corner);
    if (!onHull.has(corner)) continue;
    const deep = -polygonArea(pocket) > DEEP_POCKET * distance(pocket[0], corner) ** 2;
    corners.push(...(deep ? [pocket[0]] : withoutDents(pocket, DENT_WIDTH * length).slice(0, -1)));
    pocket = [corner];
  }
  return corners;
}
