// A body prepared for packing: its signed distance on a grid, and probes along its outline that are
// looked up in other bodies' grids. Distance changes no faster than one moves along the outline, so
// both here and in the packer a walk skips all that cannot come close enough to matter.
import type { Body } from '../body/body.ts';
import type { CardPoint } from '../outline.ts';
import {
  cornerAfter,
  crossingsAt,
  distance,
  distanceToEdge,
  isInside,
  type Polygon,
  simplified,
} from '../polygon.ts';

/** Grid points a side, and how far they reach from the body's centre in each direction. */
export const GRID = 56;
export const GRID_REACH = 1.4;

/** For each probe its x, its y, and the length of the way to it from the first. */
export type Probes = Float64Array;

export interface DistanceField {
  /** Negative inside the body. */
  readonly distances: Float32Array;
  /** Few probes for the search, and many for the final fit. */
  readonly coarse: Probes;
  readonly fine: Probes;
}

const COARSE = { spacing: 0.4, error: 0.02 };
const FINE = { spacing: 0.08, error: 0.002 };

const fields = new WeakMap<Polygon, DistanceField>();

export function fieldOf(body: Body): DistanceField {
  const field = fields.get(body.corners) ?? {
    distances: distanceGrid(body.corners),
    coarse: probesAlong(body.corners, COARSE),
    fine: probesAlong(body.corners, FINE),
  };
  keepField(body, field);
  return field;
}

/** Also for a field that another worker has made. */
export function keepField(body: Body, field: DistanceField): void {
  fields.set(body.corners, field);
}

function waysAlong(path: Polygon): number[] {
  let way = 0;
  return path.map((point, at) => {
    way += at > 0 ? distance(path[at - 1], point) : 0;
    return way;
  });
}

function distanceGrid(corners: Polygon): Float32Array {
  const ways = waysAlong([...corners, corners[0]]);
  const step = (2 * GRID_REACH) / (GRID - 1);
  const distances = new Float32Array(GRID * GRID);
  for (let row = 0; row < GRID; row++) {
    const y = row * step - GRID_REACH;
    const crossings = crossingsAt(corners, y);
    let nearest = Number.POSITIVE_INFINITY;
    for (let column = 0; column < GRID; column++) {
      const x = column * step - GRID_REACH;
      nearest += step;
      for (let edge = 0; edge < corners.length; ) {
        const away = distanceToEdge(x, y, corners[edge], cornerAfter(corners, edge));
        nearest = Math.min(nearest, away);
        const safeWay = ways[++edge] + away - nearest;
        while (edge < corners.length && ways[edge + 1] < safeWay) edge++;
      }
      distances[row * GRID + column] = isInside(crossings, x) ? -nearest : nearest;
    }
  }
  return distances;
}

function probesAlong(corners: Polygon, { spacing, error }: typeof FINE): Probes {
  const kept = simplified(corners, error);
  const points = kept.flatMap((a, at) => {
    const b = cornerAfter(kept, at);
    const count = Math.ceil(distance(a, b) / spacing);
    return Array.from(
      { length: count },
      (_, part): CardPoint => [a[0] + ((b[0] - a[0]) * part) / count, a[1] + ((b[1] - a[1]) * part) / count],
    );
  });
  return Float64Array.from(waysAlong(points).flatMap((way, at) => [...points[at], way]));
}
