// Grows many layouts side by side, for boards on which the weights of single layouts drift too far apart.
//
// Idea: sequential Monte Carlo. Each layout gets one more treasure, and is copied or dropped in proportion to
// the room that it had for it. Shaking makes the copies differ again.
// Invariant: the product of the steps' mean weights estimates the number of layouts without bias.
// Cost: for each layout and treasure, one pass over a kind's candidates and a few moves of every treasure.
import { type Random, randomBelow } from '../../../shared/random.ts';
import { wholeRoute } from '../sweep/order.ts';
import { type Moves, MovingLayout } from './moving-layout.ts';
import { WeightedChoice } from './weighted-choice.ts';

const SHAKES_A_STEP = 4;

export interface Population {
  /** None if all met a dead end. */
  readonly layouts: readonly MovingLayout[];
  /** Its estimate of the number of layouts. */
  readonly weight: number;
}

/** Places at most one treasure, and gives the step's weight. */
type GrowthStep = (layout: MovingLayout) => number;

/** Gives a function that grows an independent population of so many layouts at each call. */
export function populationGrower(moves: Moves, random: Random): (size: number) => Population {
  const { model } = moves;
  // A copy that is still to place counts as this many layouts. That makes those comparable which have spent
  // different treasures on the finds, and it cancels out once all are placed.
  const room = moves.byKind.map((all) => Math.max(1, all.filter((index) => moves.finds[index] === 0).length));
  const largestFirst = [...model.sizes.keys()].sort((one, other) => model.sizes[other] - model.sizes[one]);
  const total = model.counts.reduce((sum, count) => sum + count, 0);
  const chooser = new WeightedChoice(model.candidates.length);

  const coverFind =
    (tile: number): GrowthStep =>
    (layout) => {
      if (layout.isBlocked(tile)) return 1;
      chooser.clear();
      for (const index of layout.free(moves.byTile[tile])) {
        const { kind } = model.candidates[index];
        chooser.enter(index, layout.left[kind] / room[kind]);
      }
      if (!chooser.isEmpty) layout.place(chooser.draw(random));
      return chooser.total;
    };

  const fillSlot =
    (slot: number): GrowthStep =>
    (layout) => {
      const kind = largestFirst.find((each) => layout.left[each] > 0);
      if (kind === undefined || layout.placed.length > slot) return 1;
      layout.shake(SHAKES_A_STEP, random);
      const free = layout.free(moves.byKind[kind]);
      if (free.length > 0) layout.place(free[randomBelow(random, free.length)]);
      return free.length / room[kind];
    };

  const found = wholeRoute(model).order.filter((tile) => model.required.has(tile));
  const steps = [...found.map(coverFind), ...Array.from({ length: total }, (_, slot) => fillSlot(slot))];
  let startWeight = Number(found.length === model.required.size);
  for (const [kind, count] of model.counts.entries()) {
    for (let copy = 1; copy <= count; copy++) startWeight *= room[kind] / copy;
  }

  return (size) => {
    let layouts = Array.from({ length: size }, () => new MovingLayout(moves).copy());
    let weight = startWeight;
    for (const step of steps) {
      const weights = layouts.map(step);
      const mean = weights.reduce((sum, each) => sum + each) / size;
      weight *= mean;
      if (weight === 0) return { layouts: [], weight };
      layouts = resampled(layouts, weights, mean, random);
    }
    return { layouts, weight };
  };
}

/** Each layout as often as its weight holds the mean, rounded up or down by one shared draw. */
function resampled(
  layouts: readonly MovingLayout[],
  weights: readonly number[],
  mean: number,
  random: Random,
): MovingLayout[] {
  const kept: MovingLayout[] = [];
  let due = -random();
  for (const [index, layout] of layouts.entries()) {
    due += weights[index] / mean;
    for (let copies = 0; kept.length < due; copies++) kept.push(copies === 0 ? layout : layout.copy());
  }
  return kept;
}
