// The exact test of gap and margin, on silhouettes. Two polygons are too close when two of their edges
// are, or when one holds the other. Only edges that reach into the other's circle are compared, so a
// pair costs a few microseconds.
import { type CardPoint, type CardShape, depthInCard } from '../outline.ts';
import { bend, cornerAfter, crossingsAt, distanceToEdge, isInside, type Polygon } from '../polygon.ts';
import { type Body, type Pose, posed } from './body.ts';

/** The part of the card that ink may use, and the least distance between two symbols. */
export interface Room {
  readonly inner: CardShape;
  readonly gap: number;
}

/** A body at a pose. */
export interface Figure {
  readonly body: Body;
  readonly pose: Pose;
  readonly corners: Polygon;
}

type Edge = readonly [CardPoint, CardPoint];

export function figureAt(body: Body, pose: Pose): Figure {
  return { body, pose, corners: posed(body.corners, pose) };
}

export function keepsMargin({ corners }: Figure, { inner }: Room): boolean {
  return corners.every((corner) => depthInCard(inner, corner[0], corner[1]) >= 0);
}

export function keepsGap(a: Figure, b: Figure, { gap }: Room): boolean {
  const apart = Math.sqrt((a.pose.x - b.pose.x) ** 2 + (a.pose.y - b.pose.y) ** 2);
  if (apart >= a.pose.radius + b.pose.radius + gap) return true;
  const edgesOfB = edgesNear(b, a.pose, gap);
  for (const edge of edgesNear(a, b.pose, gap)) {
    for (const other of edgesOfB) if (edgesTooClose(edge, other, gap)) return false;
  }
  return !holds(a, b.corners[0]) && !holds(b, a.corners[0]);
}

/** Whether a figure keeps the margin, and the gap to all the `others`. */
export function fitsAmong(figure: Figure, others: readonly Figure[], room: Room): boolean {
  return (
    keepsMargin(figure, room) && others.every((other) => other === figure || keepsGap(figure, other, room))
  );
}

function holds({ corners }: Figure, [x, y]: CardPoint): boolean {
  return isInside(crossingsAt(corners, y), x);
}

function edgesNear({ corners }: Figure, { x, y, radius }: Pose, gap: number): Edge[] {
  const edges: Edge[] = [];
  for (let at = 0; at < corners.length; at++) {
    const next = cornerAfter(corners, at);
    if (distanceToEdge(x, y, corners[at], next) <= radius + gap) edges.push([corners[at], next]);
  }
  return edges;
}

function edgesTooClose(edge: Edge, other: Edge, gap: number): boolean {
  const a = edge[0];
  const b = edge[1];
  const c = other[0];
  const d = other[1];
  for (let axis = 0; axis < 2; axis++) {
    if (Math.min(a[axis], b[axis]) > Math.max(c[axis], d[axis]) + gap) return false;
    if (Math.min(c[axis], d[axis]) > Math.max(a[axis], b[axis]) + gap) return false;
  }
  return (
    (bend(a, b, c) * bend(a, b, d) < 0 && bend(c, d, a) * bend(c, d, b) < 0) ||
    distanceToEdge(a[0], a[1], c, d) < gap ||
    distanceToEdge(b[0], b[1], c, d) < gap ||
    distanceToEdge(c[0], c[1], a, b) < gap ||
    distanceToEdge(d[0], d[1], a, b) < gap
  );
}
