// Keeps photos from printing larger than they are sharp. A card's ranks are dealt again from the top, each to the
// first symbol in the planned order that is sharp at it, and the sharp size becomes a photo's greatest. Where no
// other symbol could take up the room, all those bounds give way alike, so that the card is still filled.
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
const GIVING_WAY = 1.05;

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
  const order = range(bodies.length).sort((a, b) => sizes[b].rank - sizes[a].rank);
  const dealt = [...sizes];
  const left = new Set(order);
  for (const place of order) {
    const fitting = [...left].find((at) => sharp[at] >= planned[place]);
    const taker = fitting ?? [...left].reduce((best, at) => (sharp[at] > sharp[best] ? at : best));
    dealt[taker] = taker === place ? sizes[place] : { rank: sizes[place].rank };
    left.delete(taker);
  }

  const [largest, total] = [Math.max(...planned), planned.reduce((sum, area) => sum + area)];
  const fillAt = (slack: number): number =>
    sharp.reduce((sum, area) => sum + Math.min(largest, area * slack ** 2), 0) / total;
  let slack = 1;
  while (fillAt(slack) < LEAST_FILL) slack *= GIVING_WAY;
  return {
    ...task,
    sizes: dealt,
    bodies: bodies.map((body, at) => ({
      ...body,
      mostRadius: Math.min(body.mostRadius, slack * sharpRadii[at]),
    })),
  };
}
