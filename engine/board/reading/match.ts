// Finds each tile's nearest example. One lighting is fitted to the whole frame first, so that a dim stream
// does not turn one grade into another. "Near" is measured against this frame's own noise and against how
// much a face's examples differ among themselves. Costs tiles × examples comparisons.

import { distance, type Lighting, type Pair, pairOf, SAME_LIGHT } from './patch.ts';
import { least, quantile } from './statistics.ts';
import type { Example, TileLabel } from './tile-art.ts';
import type { TileView } from './tile-view.ts';

export interface Match {
  readonly example: Example;
  readonly pair: Pair;
  readonly distance: number;
  /** The tile looks like this example, not merely more like it than like the others. */
  readonly near: boolean;
  /** No example of another face comes close. */
  readonly clear: boolean;
}

export interface Matching {
  readonly lighting: Lighting;
  /** Per tile. */
  readonly matches: readonly Match[];
}

const DRIFTS = [1, 0.95, 1.05, 0.9, 1.1, 0.85, 1.16, 0.8, 1.23, 0.74, 1.31];
/** Games darken the board behind a dialog, which could pass covers off as ground. */
const SHADES = [0.67, 0.6, 0.53, 0.47, 0.41, 0.36, 0.31, 0.27, 0.23, 0.19, 0.16, 0.13, 0.1];
const GAINS = [...DRIFTS, ...SHADES];
const LIFTS = [-8, 8, -16, 16, -24, 24];
/** A stream drifts in one way or the other. Both at once could pass one face off as another. */
const LIGHTINGS = [...GAINS.map((gain) => ({ gain, lift: 0 })), ...LIFTS.map((lift) => ({ gain: 1, lift }))];

// Distances, in levels of 255.
/** A tile further than this from every example says nothing about the light. */
const FAR = 10;
/** What a change of light must save on each tile, per unit of gain and per level of lift. */
const LIGHT_COST = { gain: 3, lift: 0.02 };
/** A frame whose better tiles are further off than this shows something else. */
const MOST_NOISE = 5;
const MOST_SPREAD = 8;
const SLACK = 2;

const NOISE_FACTOR = 2;
const SPREAD_FACTOR = 1.5;
/** Half a pixel of shift changes a bold pattern by this share of its contrast. */
const DETAIL_SHARE = 0.3;
/** The nearest example of another face must be this many times further. */
const CLEAR_FACTOR = 1.3;

export function isDimmed({ gain }: Lighting): boolean {
  return SHADES.includes(gain);
}

/** How far a tile may lie from one of the same face, given each tile's distance to its nearest. */
export function toleranceOf(distances: readonly number[]): number {
  return SLACK + NOISE_FACTOR * Math.min(MOST_NOISE, quantile(distances, 0.35));
}

export function matchTiles(tiles: readonly TileView[], examples: readonly Example[]): Matching {
  const pairs = tiles.map((tile) => examples.map(({ patch }) => tile.compare(patch)));
  const lighting = least(LIGHTINGS, (candidate) => misfit(pairs, candidate)) ?? SAME_LIGHT;
  const ranked = pairs.map((row) =>
    row
      .map((pair, index) => ({ example: examples[index], pair, distance: distance(pair, lighting) }))
      .sort((one, other) => one.distance - other.distance),
  );
  const tolerance = toleranceOf(ranked.map(([nearest]) => nearest.distance));
  const spreads = spreadsOf(examples);
  const matches = ranked.map(([nearest, ...others]) => {
    const { face, patch } = nearest.example;
    const rival = others.find(({ example }) => example.face !== face)?.distance ?? Infinity;
    const spread = SLACK + SPREAD_FACTOR * (spreads.get(face) ?? 0);
    const near = nearest.distance <= Math.max(tolerance, spread, DETAIL_SHARE * Math.sqrt(patch.energy));
    return { ...nearest, near, clear: rival > CLEAR_FACTOR * nearest.distance };
  });
  return { lighting, matches };
}

function misfit(pairs: readonly Pair[][], lighting: Lighting): number {
  const cost = LIGHT_COST.gain * Math.abs(lighting.gain - 1) + LIGHT_COST.lift * Math.abs(lighting.lift);
  let sum = 0;
  for (const row of pairs)
    sum += cost + row.reduce((best, pair) => Math.min(best, distance(pair, lighting)), FAR);
  return sum;
}

/** Per face, the usual distance between two of its examples. Treasures differ too much to have one. */
function spreadsOf(examples: readonly Example[]): Map<TileLabel, number> {
  const faces = new Set(examples.map(({ face }) => face).filter((face) => face !== 'treasure'));
  return new Map(
    Array.from(faces, (face) => {
      const patches = examples.filter((example) => example.face === face).map(({ patch }) => patch);
      const distances = patches.flatMap((one, index) =>
        patches.slice(0, index).map((other) => distance(pairOf(one, other), SAME_LIGHT)),
      );
      return [face, Math.min(MOST_SPREAD, quantile(distances, 0.35))];
    }),
  );
}
