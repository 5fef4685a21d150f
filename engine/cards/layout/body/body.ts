import { DigspotError } from '../../../shared/errors.ts';
import { range } from '../../../shared/numbers.ts';
import type { LayoutOptions, Mask, PlacedSymbol } from '../layout.ts';
import type { CardPoint } from '../outline.ts';
import { convexHull, distance, type Polygon, polygonArea } from '../polygon.ts';
import { silhouetteOf } from './silhouette.ts';

/** A symbol as the layout methods see it: its silhouette, scaled into the circle of radius 1 about 0. */
export interface Body {
  readonly symbol: number;
  readonly corners: Polygon;
  readonly hull: Polygon;
  readonly inkArea: number;
  /** How large it looks: between its ink's area and its circle's, since a thin symbol seems to fill more. */
  readonly visualArea: number;
  /** Millimetres between which its circle's radius must stay. */
  readonly leastRadius: number;
  readonly mostRadius: number;
  /** Its circle in the mask, in pixels from the mask's centre. */
  readonly centre: CardPoint;
  readonly pixelRadius: number;
  /** The longer side of its ink's box, in pixels. */
  readonly inkSide: number;
}

/** Where a body's circle lies on the card, in millimetres, and how far it is turned. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly turn: number;
}

/** Millimetres. A smaller symbol would print as a speck. */
export const LEAST_RADIUS = 0.75;

const CENTRING_STEPS = 100;
const INK_WEIGHT = 0.85;
/** However little ink a ring or a hairline has, it looks at least this share of its silhouette or circle. */
const LEAST_OF_SILHOUETTE = 0.8;
const LEAST_OF_CIRCLE = 0.2;

const PADDING_CORNERS = 12;

/** The bare ink, by which a card that was arranged by hand is judged. */
export function createBody(mask: Mask, symbol: number): Body {
  return createPaddedBody({ ...mask, padding: 0 }, symbol);
}

/** The ink with its padding, as a method lays it out. */
export function createPaddedBody(mask: Mask, symbol: number): Body {
  const { corners: ink, inkPixels } = silhouetteOf(mask);
  if (inkPixels === 0) {
    throw new DigspotError('blank-symbol', `masks[${symbol}]: has no ink`, { number: symbol + 1 });
  }
  const pixels = mask.padding ? padded(ink, mask.padding) : ink;
  const [x, y] = enclosingCentre(convexHull(pixels));
  const pixelRadius = distance(farthest(pixels, [x, y]), [x, y]);
  const corners = pixels.map(
    (pixel): CardPoint => [(pixel[0] - x) / pixelRadius, (pixel[1] - y) / pixelRadius],
  );
  const inkArea = inkPixels / pixelRadius ** 2;
  return {
    symbol,
    corners,
    hull: convexHull(corners),
    inkArea,
    visualArea: Math.max(
      inkArea ** INK_WEIGHT * Math.PI ** (1 - INK_WEIGHT),
      LEAST_OF_SILHOUETTE * polygonArea(corners),
      LEAST_OF_CIRCLE * Math.PI,
    ),
    leastRadius: Math.max(LEAST_RADIUS, (mask.minScale ?? 0) * pixelRadius),
    mostRadius: Number.POSITIVE_INFINITY,
    centre: [x - mask.width / 2, y - mask.height / 2],
    pixelRadius,
    inkSide: longerSide(ink),
  };
}

export function bounded(
  body: Body,
  { minSize = 0, maxSize = Number.POSITIVE_INFINITY }: Pick<LayoutOptions, 'minSize' | 'maxSize'>,
): Body {
  const radiusAt = (size: number): number => (size / body.inkSide) * body.pixelRadius;
  return {
    ...body,
    leastRadius: Math.max(body.leastRadius, radiusAt(minSize)),
    mostRadius: radiusAt(maxSize),
  };
}

function padded(corners: Polygon, padding: number): Polygon {
  const angles = range(PADDING_CORNERS).map((corner) => (2 * Math.PI * corner) / PADDING_CORNERS);
  return convexHull(
    convexHull(corners).flatMap(([x, y]) =>
      angles.map((angle): CardPoint => [x + padding * Math.cos(angle), y + padding * Math.sin(angle)]),
    ),
  );
}

function longerSide(corners: Polygon): number {
  const spans = [0, 1].map((axis) => {
    const sorted = Float64Array.from(corners, (corner) => corner[axis]).sort();
    return sorted[sorted.length - 1] - sorted[0];
  });
  return Math.max(...spans);
}

function farthest(points: Polygon, from: CardPoint): CardPoint {
  return points.reduce((best, point) => (distance(point, from) > distance(best, from) ? point : best));
}

/** Close to the centre of the smallest circle round the points: ever shorter steps toward the farthest. */
function enclosingCentre(points: Polygon): CardPoint {
  let [centre] = points;
  for (let step = 2; step <= CENTRING_STEPS; step++) {
    const [x, y] = farthest(points, centre);
    centre = [centre[0] + (x - centre[0]) / step, centre[1] + (y - centre[1]) / step];
  }
  return centre;
}

/** Scales and turns points about the origin, then moves them to the pose's place. */
export function posed(points: Polygon, { x, y, radius, turn }: Pose): CardPoint[] {
  const cos = radius * Math.cos(turn);
  const sin = radius * Math.sin(turn);
  return points.map((point) => [x + cos * point[0] - sin * point[1], y + sin * point[0] + cos * point[1]]);
}

export function toPlaced(body: Body, pose: Pose): PlacedSymbol {
  const scale = pose.radius / body.pixelRadius;
  const [[x, y]] = posed([body.centre], { ...pose, radius: -scale });
  const rotation = pose.turn - 2 * Math.PI * Math.floor(pose.turn / (2 * Math.PI));
  return { symbol: body.symbol, x, y, scale, rotation };
}

export function toPose(body: Body, placed: PlacedSymbol): Pose {
  const [[x, y]] = posed([body.centre], { ...placed, radius: placed.scale, turn: placed.rotation });
  return { x, y, radius: placed.scale * body.pixelRadius, turn: placed.rotation };
}
