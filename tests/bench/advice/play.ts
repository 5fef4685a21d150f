// Ways to measure a player: a function from a simulated floor to the tile that it hits next.

import { listLayouts } from '../../../engine/board/odds/layouts.ts';
import { buildModel } from '../../../engine/board/odds/model.ts';
import { neighbours } from '../../../engine/board/position/grid.ts';
import { withDefaults } from '../../../engine/board/position/position.ts';
import { Simulation } from '../../../engine/board/skills/simulation.ts';
import { simulateFloor } from '../../support/simulate-floor.ts';
import { meanWithInterval } from '../measure.ts';

/** The shovels of one seeded game. Two players with the same seed meet the same treasures. */
export function playGame(floor, skills, seed, player) {
  const { simulation } = simulateFloor(floor, skills, seed);
  while (!simulation.finished) simulation.hit(player(simulation));
  return simulation.shovels;
}

/**
 * The exact mean over all layouts, with no skills. `decide` gets the games that look alike so far, and
 * answers like `advise`. Where it has a proof, that stands for the rest of those games.
 */
export function playEveryLayout(floor, decide) {
  const position = withDefaults(floor);
  const start = { position, neighbours: neighbours(position), skills: [] };
  const total = (games) => {
    if (games[0].finished) return 0;
    const { cell, optimal, expectedShovels } = decide(games);
    if (optimal) return expectedShovels * games.length;
    const groups = {};
    for (const game of games) {
      const shown = game
        .hit(cell)
        .opened.map((tile) => game.floor.layout.find(({ tiles }) => tiles.includes(tile))?.tiles);
      const key = shown.join('|');
      groups[key] ??= [];
      groups[key].push(game);
    }
    return Object.values(groups).reduce((sum, group) => sum + total(group), games.length);
  };
  const layouts = listLayouts(buildModel(position), Infinity);
  return total(layouts.map((layout) => new Simulation(start, layout))) / layouts.length;
}

/** Games often meet the same position, above all near the start. */
export function remembering(work) {
  const known = new Map();
  return (input) => {
    const key = JSON.stringify(input);
    if (!known.has(key)) known.set(key, work(input));
    return known.get(key);
  };
}

/** The covered tile with the highest chance, and the lowest on a tie. */
export function likeliestOf(chances, hits) {
  const covered = chances.map((chance, tile) => (hits[tile] > 0 ? chance : -1));
  return covered.indexOf(Math.max(...covered));
}

export function withInterval(values) {
  const { mean, interval } = meanWithInterval(values);
  return `${mean.toFixed(3)} ± ${interval.toFixed(3)}`;
}
