// A symbol's pose as changed by hand. It may come to overlap others, but can neither vanish nor leave the card.
import { clamp } from '../../shared/numbers.ts';
import { LEAST_RADIUS, type Pose } from './body/body.ts';
import { type CardPoint, type CardShape, cardBox, depthInCard } from './outline.ts';
import { distance } from './polygon.ts';

export type Grip = 'move' | 'turn' | 'resize';
export type Nudge = keyof typeof NUDGES;

/** Millimetres. */
const SHIFT = 0.5;
const TURN = Math.PI / 36;
const GROWTH = 1.04;

const NUDGES = {
  left: ({ x }) => ({ x: x - SHIFT }),
  right: ({ x }) => ({ x: x + SHIFT }),
  up: ({ y }) => ({ y: y - SHIFT }),
  down: ({ y }) => ({ y: y + SHIFT }),
  anticlockwise: ({ turn }) => ({ turn: turn - TURN }),
  clockwise: ({ turn }) => ({ turn: turn + TURN }),
  smaller: ({ radius }) => ({ radius: radius / GROWTH }),
  larger: ({ radius }) => ({ radius: radius * GROWTH }),
} satisfies Record<string, (pose: Pose) => Partial<Pose>>;

export function nudged(pose: Pose, nudge: Nudge, card: CardShape): Pose {
  return keptOnCard({ ...pose, ...NUDGES[nudge](pose) }, card);
}

/** The pose after the pointer has taken hold at `from` and gone on to `to`. */
export function dragged(pose: Pose, grip: Grip, from: CardPoint, to: CardPoint, card: CardShape): Pose {
  const { x, y, turn, radius } = pose;
  const bearing = (point: CardPoint): number => Math.atan2(point[1] - y, point[0] - x);
  const change = {
    move: { x: x + to[0] - from[0], y: y + to[1] - from[1] },
    turn: { turn: turn + bearing(to) - bearing(from) },
    resize: { radius: radius + distance(to, [x, y]) - distance(from, [x, y]) },
  }[grip];
  return keptOnCard({ ...pose, ...change }, card);
}

function keptOnCard({ x, y, turn, radius }: Pose, card: CardShape): Pose {
  const { width, height } = cardBox(card);
  const [keptX, keptY] = pulledOnto(card, x, y);
  return { x: keptX, y: keptY, turn, radius: clamp(radius, LEAST_RADIUS, Math.hypot(width, height) / 2) };
}

function pulledOnto(card: CardShape, x: number, y: number): CardPoint {
  const { width, height } = cardBox(card);
  if (card.shape === 'rectangle') return [clamp(x, -width / 2, width / 2), clamp(y, -height / 2, height / 2)];
  const pull = Math.min(1, height / (height - 2 * depthInCard(card, x, y)));
  return [pull * x, pull * y];
}
