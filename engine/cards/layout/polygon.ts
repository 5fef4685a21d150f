// Plane geometry on polygons whose corners run clockwise on the page.
import type { CardPoint } from './outline.ts';

export type Polygon = readonly CardPoint[];

/** Positive where the path a, b, c bends clockwise on the page: a convex corner. */
export function bend(a: CardPoint, b: CardPoint, c: CardPoint): number {
  return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]);
}

export function distance(a: CardPoint, b: CardPoint): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}

/** From the point (x, y) to the edge from `a` to `b`. */
export function distanceToEdge(x: number, y: number, a: CardPoint, b: CardPoint): number {
  const edgeX = b[0] - a[0];
  const edgeY = b[1] - a[1];
  const projected = ((x - a[0]) * edgeX + (y - a[1]) * edgeY) / (edgeX * edgeX + edgeY * edgeY);
  const along = projected > 0 ? Math.min(projected, 1) : 0;
  return Math.sqrt((x - a[0] - along * edgeX) ** 2 + (y - a[1] - along * edgeY) ** 2);
}

export function cornerAfter(polygon: Polygon, corner: number): CardPoint {
  return polygon[corner + 1 === polygon.length ? 0 : corner + 1];
}

/** Negative when the corners run the other way round. */
export function polygonArea(polygon: Polygon): number {
  return polygon.reduce((sum, a, at) => sum + bend(polygon[0], a, cornerAfter(polygon, at)), 0) / 2;
}

export function centroid(polygon: Polygon): CardPoint {
  const [first] = polygon;
  let [x, y, total] = [0, 0, 0];
  polygon.forEach((a, at) => {
    const b = cornerAfter(polygon, at);
    const weight = bend(first, a, b);
    x += weight * (first[0] + a[0] + b[0]);
    y += weight * (first[1] + a[1] + b[1]);
    total += 3 * weight;
  });
  return total > 0 ? [x / total, y / total] : first;
}

/** Where the polygon's edges cross the line at height `y`, and whether each runs down (1) or up (-1). */
export function crossingsAt(polygon: Polygon, y: number): { x: number; direction: number }[] {
  const crossings = [];
  for (let at = 0; at < polygon.length; at++) {
    const a = polygon[at];
    const b = cornerAfter(polygon, at);
    if (a[1] > y === b[1] > y) continue;
    const x = a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]);
    crossings.push({ x, direction: Math.sign(b[1] - a[1]) });
  }
  return crossings;
}

/** Whether the point at `x` on the line of these crossings is inside their polygon. */
export function isInside(crossings: ReturnType<typeof crossingsAt>, x: number): boolean {
  let winding = 0;
  for (const crossing of crossings) if (crossing.x > x) winding += crossing.direction;
  return winding !== 0;
}

/** Andrew's monotone chain. The hull's corners are the very points that were passed in. */
export function convexHull(points: Polygon): CardPoint[] {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const half = (run: Polygon): CardPoint[] => withoutDents(run, Number.POSITIVE_INFINITY).slice(0, -1);
  return [...half(sorted), ...half(sorted.toReversed())];
}

/** Cuts straight across each concave corner of a path where the cut is shorter than `reach`. */
export function withoutDents(path: Polygon, reach: number): CardPoint[] {
  const kept: CardPoint[] = [];
  for (const next of path) {
    while (kept.length > 1) {
      const before = kept[kept.length - 2];
      const turn = bend(before, kept[kept.length - 1], next);
      if (turn > 0 || (turn < 0 && distance(before, next) > reach)) break;
      kept.pop();
    }
    kept.push(next);
  }
  return kept;
}

/** The corners that keep the outline within `error`, by Douglas and Peucker's method. */
export function simplified(polygon: Polygon, error: number): CardPoint[] {
  const between = (first: number, last: number): CardPoint[] => {
    const [a, b] = [polygon[first], cornerAfter(polygon, last - 1)];
    let [farthest, most] = [first, error];
    for (let at = first + 1; at < last; at++) {
      const away = distanceToEdge(...polygon[at], a, b);
      if (away > most) [farthest, most] = [at, away];
    }
    return farthest === first ? [a] : [...between(first, farthest), ...between(farthest, last)];
  };
  return between(0, polygon.length);
}
