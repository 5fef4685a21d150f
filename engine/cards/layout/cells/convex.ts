import type { CardPoint } from '../outline.ts';
import { cornerAfter, distance, type Polygon } from '../polygon.ts';

/** The points p with p · (x, y) ≤ limit. */
export interface HalfPlane {
  readonly x: number;
  readonly y: number;
  readonly limit: number;
}

/** Millimetres. Clipping leaves edges this short, whose direction is only rounding. */
const SHORTEST_EDGE = 1e-7;

/** What is left of a convex polygon within a half-plane; perhaps nothing. */
export function clip(polygon: Polygon, { x, y, limit }: HalfPlane): Polygon {
  const kept: CardPoint[] = [];
  for (let at = 0; at < polygon.length; at++) {
    const a = polygon[at];
    const b = cornerAfter(polygon, at);
    const overA = a[0] * x + a[1] * y - limit;
    const overB = b[0] * x + b[1] * y - limit;
    if (overA <= 0) kept.push(a);
    if (overA <= 0 === overB <= 0) continue;
    const along = overA / (overA - overB);
    kept.push([a[0] + along * (b[0] - a[0]), a[1] + along * (b[1] - a[1])]);
  }
  return kept;
}

/** The sides of a convex polygon, with normals of length 1. */
export function halfPlanesOf(polygon: Polygon): HalfPlane[] {
  return polygon.flatMap((a, at) => {
    const b = cornerAfter(polygon, at);
    const length = distance(a, b);
    if (length < SHORTEST_EDGE) return [];
    const [x, y] = [(b[1] - a[1]) / length, (a[0] - b[0]) / length];
    return [{ x, y, limit: a[0] * x + a[1] * y }];
  });
}
