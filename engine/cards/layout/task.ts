import { range } from '../../shared/numbers.ts';
import type { Random } from '../../shared/random.ts';
import type { Body } from './body/body.ts';
import type { Room } from './body/clearance.ts';
import { type CardPoint, type CardShape, cardArea, cardBox, depthInCard } from './outline.ts';
import type { PlannedSize } from './size-plan.ts';

/** One card to lay out. A method answers with a pose for each body, or with nothing when it finds no room. */
export interface CardTask extends Room {
  readonly bodies: readonly Body[];
  readonly sizes: readonly PlannedSize[];
  readonly variation: number;
  readonly iterations: number;
  /** Radians either way from upright; π for any turn. */
  readonly maxTurn: number;
  /** How long to search, where 1 is usual. */
  readonly effort: number;
}

/** At a variation of 1, the largest symbol is meant to be e to this power times the smallest. */
const SIZE_SPREAD = 1.4;
/** At its largest a spindly symbol is measured more by its ink, so that it stands out there too. */
const LEAST_COUNTED = 0.65;

/** The share of the room that symbols seem to cover in a good packing. */
export const PACKED_SHARE = 0.75;

/**
 * Radii that follow the planned ranks and together seem to cover `share` of the room. What a symbol cannot take
 * for its greatest radius goes to the others.
 */
export function plannedRadii(task: CardTask, share: number): number[] {
  const { bodies } = task;
  const wanted = rankedRadii(task, share);
  const areaOf = (radii: number[]): number =>
    radii.reduce((sum, radius, at) => sum + bodies[at].visualArea * radius ** 2, 0);
  let radii = wanted;
  for (const _ of bodies) {
    const held = radii.map((radius, at) => Math.min(radius, bodies[at].mostRadius));
    const growth = Math.sqrt(areaOf(wanted) / areaOf(held));
    if (growth === 1) break;
    radii = radii.map((radius) => radius * growth);
  }
  return radii.map((radius, at) => Math.min(radius, bodies[at].mostRadius));
}

/** The same, whatever the bounds. */
export function rankedRadii({ bodies, sizes, variation, inner }: CardTask, share: number): number[] {
  const areas = sizes.map(({ rank }) => Math.exp(2 * SIZE_SPREAD * variation * rank));
  const unit = (share * cardArea(inner)) / areas.reduce((sum, area) => sum + area);
  return bodies.map(({ inkArea, visualArea }, at) => {
    const byInk = Math.max(Math.sqrt(inkArea * visualArea), LEAST_COUNTED * visualArea);
    return Math.sqrt((unit * areas[at]) / (sizes[at].extreme === 'largest' ? byInk : visualArea));
  });
}

export function randomPoint(card: CardShape, random: Random): CardPoint {
  const { width, height } = cardBox(card);
  for (;;) {
    const point: CardPoint = [(random() - 0.5) * width, (random() - 0.5) * height];
    if (depthInCard(card, ...point) >= 0) return point;
  }
}

export function randomTurn(maxTurn: number, random: Random): number {
  return maxTurn < Math.PI ? maxTurn * (2 * random() - 1) : 2 * Math.PI * random();
}

/** `count` turns spread evenly over all that are allowed, starting with `first`. */
export function turnsFrom(first: number, count: number, maxTurn: number): number[] {
  if (maxTurn === 0) return [0];
  return range(count).map((step) => {
    const turn = first + (2 * maxTurn * step) / count;
    return maxTurn < Math.PI && turn > maxTurn ? turn - 2 * maxTurn : turn;
  });
}
