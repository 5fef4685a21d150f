// The largest pose of a body in a convex cell. At a given turn and radius, the places that fit are the
// cell with each side moved in by the body's reach toward it, so the radius is found by bisection.
// A turn that cannot beat the best so far costs one such test.
import { type Body, type Pose, posed } from '../body/body.ts';
import { centroid, distance, type Polygon } from '../polygon.ts';
import { clip, halfPlanesOf } from './convex.ts';

/** The share of its radius to which a fit is found. */
const PRECISION = 0.005;
const MOST_HALVINGS = 16;

/** Keeps `inset` from the cell's sides. The radius is 0 when there is no room at all. */
export function fitInCell(body: Body, cell: Polygon, inset: number, turns: readonly number[]): Pose {
  const sides = halfPlanesOf(cell);
  const middle = centroid(cell);
  const tooLarge = 2 * Math.max(...cell.map((corner) => distance(corner, middle)));
  let best: Pose = { x: middle[0], y: middle[1], radius: 0, turn: turns[0] };
  for (const turn of turns) {
    const hull = posed(body.hull, { x: 0, y: 0, radius: 1, turn });
    const reaches = sides.map(({ x, y }) => reachToward(hull, x, y));
    const tryRadius = (radius: number): boolean => {
      // The centre of the body's circle lies in its hull, and so in the cell.
      const places = sides.reduce(
        (left, { x, y, limit }, at) => clip(left, { x, y, limit: limit - inset - radius * reaches[at] }),
        cell,
      );
      if (places.length > 0) best = { x: places[0][0], y: places[0][1], radius, turn };
      return places.length > 0;
    };
    if (!tryRadius(best.radius * (1 + 2 * PRECISION))) continue;
    let over = tooLarge;
    for (let halving = 0; halving < MOST_HALVINGS && over > best.radius * (1 + PRECISION); halving++) {
      const radius = (best.radius + over) / 2;
      if (!tryRadius(radius)) over = radius;
    }
  }
  return best;
}

function reachToward(points: Polygon, x: number, y: number): number {
  let reach = 0;
  for (const point of points) reach = Math.max(reach, point[0] * x + point[1] * y);
  return reach;
}

/** Shrinks a fitted pose toward the cell's centroid, which keeps it inside a convex cell. */
export function shrunkInCell(pose: Pose, cell: Polygon, radius: number): Pose {
  const factor = radius / pose.radius;
  const [x, y] = centroid(cell);
  return {
    x: x + factor * (pose.x - x),
    y: y + factor * (pose.y - y),
    radius,
    turn: pose.turn,
  };
}
