// Follows the advice through the games of every layout.
//
// Idea: asking for the advice at every turn would take minutes, so ask where many games pass, and rank the
// tiles from the layouts at hand elsewhere. The ranking alone can be off by 0.05 in the chance to finish.
// Cost: one quick advice for each turn that a given share of the layouts reach.
import type { Layout } from '../../odds/model.ts';
import { type Analysis, analyse } from '../analysis.ts';
import { adviceSteps } from '../methods.ts';
import { promiseOf, worthOf } from '../ranking.ts';
import type { ChooseTile } from './every-layout.ts';

/** The advice is asked where at least tiles² in this many games pass: it costs more on a larger board. */
const GAMES = 60_000;

export interface Follower {
  readonly choose: ChooseTile;
  /** Every game goes just as the advice would have it. */
  readonly isExact: boolean;
}

export function followerOf(analysis: Analysis, seed: number): Follower {
  const { position: start, tally } = analysis;
  const leastAdvised = (tally.layouts * start.hits.length ** 2) / GAMES;
  const isExact = leastAdvised <= 1;
  const digsSureTilesFirst = !isExact || (start.chains && !start.callsSunk);
  const rank = ranker(analysis);
  return {
    isExact,
    *choose(position, layouts) {
      const { tile, promise } = rank(position.hits, layouts);
      yield;
      if (layouts.length < leastAdvised || (promise === Infinity && digsSureTilesFirst)) return tile;
      const { cell } = yield* adviceSteps(analyse(position, seed), 'quick', seed);
      return cell ?? tile;
    },
  };
}

interface Best {
  readonly tile: number;
  /** Infinite for a solid tile that surely holds a wanted treasure. */
  readonly promise: number;
}

function ranker(analysis: Analysis): (hits: readonly number[], layouts: readonly Layout[]) => Best {
  const { position, chains, fragile } = analysis;
  const worth = position.treasures.map((_, kind) => worthOf(analysis, kind));
  const gain = new Float64Array(chains.length);
  const wanted = new Int32Array(chains.length);
  return (hits, layouts) => {
    gain.fill(0);
    wanted.fill(0);
    for (const layout of layouts) {
      for (const { kind, tiles } of layout) {
        if (worth[kind] === 0) continue;
        for (const tile of tiles) {
          gain[tile] += worth[kind];
          wanted[tile]++;
        }
      }
    }
    let best = { tile: 0, promise: -1 };
    for (let tile = 0; tile < hits.length; tile++) {
      if (hits[tile] === 0) continue;
      let opening = 0;
      for (const each of chains[tile]) if (hits[each] > 0) opening += gain[each];
      const promise = promiseOf(
        opening,
        hits[tile],
        fragile.has(tile) ? 1 : 1 - wanted[tile] / layouts.length,
      );
      if (promise > best.promise) best = { tile, promise };
    }
    return best;
  };
}
