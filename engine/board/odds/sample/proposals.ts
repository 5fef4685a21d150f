// The two ways to make a random layout.
//
// Idea: with room to spare, cover the finds and then drop the other treasures, largest first, uniformly on the
// placements still free. On a crowded board that leaves no room for the last ones, so decide its tiles from one end.
// Invariant: nothing is rejected for overlapping, and the weight is 1 over the chance of the layout, summed
// over the orders of equal copies.
// Cost: one pass over the free set for each treasure, or one over the candidates.
import { type Random, randomBelow } from '../../../shared/random.ts';
import type { Model } from '../model.ts';
import { wholeRoute } from '../sweep/order.ts';
import { guessChances } from './guess.ts';
import type { PartialLayout } from './partial-layout.ts';
import { TileByTile } from './tile-by-tile.ts';

/**
 * Fills the restarted partial layout, and returns 1 over the chance of the layout that it made, or 0 at a dead
 * end. Every layout has some chance, so the mean of these weights is the number of layouts.
 */
export type LayoutDraw = () => number;

export function scattering(model: Model, partial: PartialLayout, random: Random): LayoutDraw {
  const found = wholeRoute(model).order.filter((tile) => model.required.has(tile));
  const coverFinds = found.length > 0 ? decideAlong(found, model, partial, random) : () => 1;
  const largestFirst = [...model.sizes.keys()].sort((one, other) => model.sizes[other] - model.sizes[one]);
  return () => {
    let weight = coverFinds();
    if (weight === 0) return 0;
    for (const kind of largestFirst) {
      while (partial.left[kind] > 0) {
        const choices = partial.free.count(kind);
        if (choices === 0) return 0;
        weight *= choices / partial.left[kind];
        partial.place(partial.free.select(kind, randomBelow(random, choices)));
      }
    }
    return weight;
  };
}

export function tileByTile(model: Model, partial: PartialLayout, random: Random): LayoutDraw {
  const coverAll = decideAlong(wholeRoute(model).order, model, partial, random);
  return () => {
    const weight = coverAll();
    return partial.isComplete ? weight : 0;
  };
}

function decideAlong(
  order: readonly number[],
  model: Model,
  partial: PartialLayout,
  random: Random,
): () => number {
  const rehearsed = new TileByTile(model, order, guessChances(model));
  rehearsed.rehearse(partial, random);
  return () => rehearsed.lay(partial, random);
}
