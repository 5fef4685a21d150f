// Advice where the layouts are too many to list: the ranking picks the tile, and simulated games price it.

import { createRandom } from '../../shared/random.ts';
import { drawLayouts } from '../odds/layouts.ts';
import { Simulation } from '../skills/simulation.ts';
import { type Advice, adviceFrom } from './advice.ts';
import type { Analysis } from './analysis.ts';
import { rankTiles } from './ranking.ts';
import { RolloutPolicy } from './rollout-policy.ts';

/** Placements × tiles that all the games together may look at. */
const BUDGET = 4e6;
const MOST_GAMES = 100;

export function estimate(analysis: Analysis, seed: number): Advice {
  const expected = analysis.due + meanWaste(analysis, seed);
  const costs: Advice['costs'] = analysis.chance.map(() => null);
  for (const { tile, extra } of rankTiles(analysis)) costs[tile] = expected + extra;
  return adviceFrom(costs, false, analysis.sure);
}

function meanWaste(analysis: Analysis, seed: number): number {
  const { position, neighbours, model, rest, fragile } = analysis;
  const games = Math.min(MOST_GAMES, Math.ceil(BUDGET / (rest.candidates.length * position.hits.length + 1)));
  const random = createRandom(seed);
  const policy = new RolloutPolicy(analysis);
  let waste = 0;
  for (const layout of drawLayouts(model, games, random)) {
    waste += policy.playOut(new Simulation({ position, neighbours, skills: [] }, layout, random));
    for (const { kind, tiles } of layout) {
      for (const tile of tiles)
        if (position.treasures[kind].wanted && !fragile.has(tile)) waste -= position.hits[tile];
    }
  }
  return waste / games;
}
