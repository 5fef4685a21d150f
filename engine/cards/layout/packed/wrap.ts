// Wiry symbols can cross each other at little cost in overlap, and once crossed they never part. So they are
// packed in a wrapping: the convex hull of the symbol and of a disc at its centre. It covers all the ink.
import { range } from '../../../shared/numbers.ts';
import type { Body } from '../body/body.ts';
import type { CardPoint } from '../outline.ts';
import { convexHull, cornerAfter, distance, type Polygon, polygonArea } from '../polygon.ts';

const CORE_RADIUS = 0.2;
const CORE_CORNERS = 8;
const CORE = range(CORE_CORNERS).map((corner): CardPoint => {
  const angle = (2 * Math.PI * corner) / CORE_CORNERS;
  return [CORE_RADIUS * Math.cos(angle), CORE_RADIUS * Math.sin(angle)];
});

const wrappings = new WeakMap<Polygon, Polygon>();

/** Thickness is in the body's radii: a disc has 1, and a bar its width. */
export function wrappedIfThinner(body: Body, thickness: number): Body {
  if ((2 * polygonArea(body.corners)) / perimeter(body.corners) >= thickness) return body;
  const corners = wrappings.get(body.hull) ?? convexHull([...body.hull, ...CORE]);
  wrappings.set(body.hull, corners);
  return { ...body, corners };
}

function perimeter(polygon: Polygon): number {
  return polygon.reduce((sum, corner, at) => sum + distance(corner, cornerAfter(polygon, at)), 0);
}
