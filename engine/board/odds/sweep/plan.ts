import { setBit, wordsFor } from '../bits.ts';
import type { Model } from '../model.ts';
import { firstRank, forecastWork, type Route, ranksOf } from './order.ts';

/** What the sweep can do at one tile. Bit 0 of each mask is that tile, bit 1 the next, and so on. */
export interface Stop {
  /** The candidates that start here, as indices into `model.candidates`. */
  readonly starting: readonly number[];
  /** A bit for each kind that can still start here or later. */
  readonly kindsAhead: number;
  /** How many required tiles lie here or later. */
  readonly requiredAhead: number;
  readonly requiredMask: Int32Array;
}

/** A model laid out along the sweep. */
export interface Plan {
  /** Words in a mask. */
  readonly width: number;
  /** One for each tile in play, and a last one for the end of the board. */
  readonly stops: readonly Stop[];
  /** Per stop, a guess at the share of all work that is done by then. */
  readonly progress: readonly number[];
  /** Per candidate, the mask of its tiles, seen from the first of them. */
  readonly covers: Int32Array;
  /** The same, with the part of its halo that is still ahead. */
  readonly blocks: Int32Array;
  /** Per candidate, how many required tiles it covers. */
  readonly explains: Uint8Array;
}

export function planSweep(model: Model, route: Route): Plan {
  const { candidates, required } = model;
  const { order } = route;
  const ranks = ranksOf(model, order);
  const starts = candidates.map(({ tiles }) => firstRank(tiles, ranks));
  let reach = 0;
  for (const [index, { tiles, halo }] of candidates.entries()) {
    for (const tile of tiles.concat(halo)) reach = Math.max(reach, ranks[tile] - starts[index]);
  }
  // A spare bit on top means that every mask has a 0 for the sweep to stop at.
  const width = wordsFor(reach + 2);
  const mark = (masks: Int32Array, part: 'tiles' | 'halo'): Int32Array => {
    for (const [index, candidate] of candidates.entries()) {
      for (const tile of candidate[part]) {
        if (ranks[tile] >= starts[index]) setBit(masks, ranks[tile] - starts[index], index * width);
      }
    }
    return masks;
  };
  const covers = mark(new Int32Array(candidates.length * width), 'tiles');
  const forecast = forecastWork(model, route);
  return {
    width,
    progress: [...forecast.map((work) => work / forecast[forecast.length - 1]), 1],
    stops: stopsOf(model, order, starts, reach, width),
    covers,
    blocks: mark(covers.slice(), 'halo'),
    explains: new Uint8Array(
      candidates.map(({ tiles }) => tiles.filter((tile) => required.has(tile)).length),
    ),
  };
}

function stopsOf(
  model: Model,
  order: readonly number[],
  starts: number[],
  reach: number,
  width: number,
): Stop[] {
  const starting = Array.from({ length: order.length + 1 }, (): number[] => []);
  for (const [index, start] of starts.entries()) starting[start].push(index);
  const requiredRanks = order.flatMap((tile, rank) => (model.required.has(tile) ? [rank] : []));
  const stops: Stop[] = [];
  let kindsAhead = 0;
  for (let rank = order.length; rank >= 0; rank--) {
    for (const index of starting[rank]) kindsAhead |= 1 << model.candidates[index].kind;
    const ahead = requiredRanks.filter((other) => other >= rank);
    const requiredMask = new Int32Array(width);
    for (const other of ahead) if (other - rank <= reach) setBit(requiredMask, other - rank);
    stops.push({ starting: starting[rank], kindsAhead, requiredAhead: ahead.length, requiredMask });
  }
  return stops.reverse();
}
