// Keeps photos from printing larger than they are sharp, and stand-ins from outgrowing them. Each symbol gets a
// greatest size, and a card's ranks are dealt again from the top, each to the first symbol in the planned order that
// may be so large. Where the card would be too empty, the stand-ins' bounds give way, and then the photos'.
import { range } from '../../shared/numbers.ts';
import type { Body } from './body/body.ts';
import type { SizeWish } from './layout.ts';
import { type CardTask, PACKED_SHARE, rankedRadii } from './task.ts';

/** Millimetres. A blurred photo is easier to know than a smaller one. */
const LEAST_SHARP_RADIUS = 6;
/** The search needs some play between a symbol's least radius and its greatest. */
const SPARE = 1.05;
/** A card may be this much emptier for the sake of sharpness. */
const LEAST_FILL = 0.7;
/** Of an area, at each step. */
const GIVING_WAY = 1.1;

export function keptSharp(task: CardTask, wishes: readonly SizeWish[]): CardTask {
  const { bodies, sizes } = task;
  const sharpRadii = bodies.map(({ symbol, pixelRadius, leastRadius }) => {
    const { sharpScale = Number.POSITIVE_INFINITY } = wishes.at(symbol) ?? {};
    return Math.max(sharpScale * pixelRadius, LEAST_SHARP_RADIUS, SPARE * leastRadius);
  });
  if (!sharpRadii.some(Number.isFinite)) return task;

  const areaOf = ({ visualArea }: Body, radius: number): number => visualArea * radius ** 2;
  const planned = rankedRadii(task, PACKED_SHARE).map((radius, at) => areaOf(bodies[at], radius));
  const sharp = sharpRadii.map((radius, at) => areaOf(bodies[at], radius));
  const [largest, total] = [Math.max(...planned), planned.reduce((sum, area) => sum + area)];
  const boundsAt = (slack: number, standIn: number): number[] =>
    bodies.map((body, at) =>
      wishes.at(body.symbol)?.isStandIn
        ? Math.max(standIn, areaOf(body, SPARE * body.leastRadius))
        : sharp[at] * slack,
    );
  let [slack, standIn] = [1, Math.min(...sharp)];
  const fill = (): number =>
    boundsAt(slack, standIn).reduce((sum, area) => sum + Math.min(largest, area), 0) / total;
  while (fill() < LEAST_FILL) {
    if (standIn < largest) standIn *= GIVING_WAY;
    else slack *= GIVING_WAY;
  }
  const bounds = boundsAt(slack, standIn);

  const order = range(bodies.length).sort((a, b) => sizes[b].rank - sizes[a].rank);
  const dealt = [...sizes];
  const left = new Set(order);
  for (const place of order) {
    const fitting = [...left].find((at) => bounds[at] >= planned[place]);
    const taker = fitting ?? [...left].reduce((best, at) => (bounds[at] > bounds[best] ? at : best));
    dealt[taker] = taker === place ? sizes[place] : { rank: sizes[place].rank };
    left.delete(taker);
  }
  return {
    ...task,
    sizes: dealt,
    bodies: bodies.map((body, at) => ({
      ...body,
      mostRadius: Math.min(body.mostRadius, Math.sqrt(bounds[at] / body.visualArea)),
    })),
  };
}
