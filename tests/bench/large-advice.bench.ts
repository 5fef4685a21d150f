// `advise` on large boards: its time, and paired seeded games against the likeliest tile.
// GAMES sets the games for each Blue Archive round.
import { advise } from '../../engine/board/advice/advise.ts';
import { analyse } from '../../engine/board/advice/analysis.ts';
import { adviceSteps } from '../../engine/board/advice/methods.ts';
import { solve } from '../../engine/board/odds/solve.ts';
import { withDefaults } from '../../engine/board/position/position.ts';
import { finish } from '../../engine/shared/steps.ts';
import known from '../fixtures/known-counts.json' with { type: 'json' };
import { edgeOver } from './advice/edge.ts';
import { likeliestOf, playGame, remembering, withInterval } from './advice/play.ts';
import { mean, printTable, warmMedian } from './measure.ts';

const GAMES = Number(process.env.GAMES ?? 40);
const ROUNDS = known.filter(({ name }) => name.startsWith('Blue Archive'));
const RUNS = { runs: 3, warmUps: 2 };

function timeRow({ name, position }) {
  const analysis = analyse(withDefaults(position), 0);
  return {
    position: name,
    'ms once the odds are known': warmMedian(() => finish(adviceSteps(analysis, 'quick', 0)), RUNS).toFixed(
      0,
    ),
    'ms with the odds': warmMedian(() => advise(position), RUNS).toFixed(0),
  };
}

/** Every player opens what is left of a wanted item first, which needs no thought. */
function playerBy(choose) {
  return (game) => {
    const position = game.position();
    const found = position.finds.flatMap(({ cells, treasure }) =>
      position.treasures[treasure].wanted ? cells : [],
    );
    return found.find((tile) => position.hits[tile] > 0) ?? choose(position);
  };
}

function wantingLargest(position) {
  const largest = Math.max(...position.treasures.map(({ shape }) => shape.length));
  return {
    ...position,
    treasures: position.treasures.map((each) => ({ ...each, wanted: each.shape.length === largest })),
  };
}

const likeliest = remembering((position) => {
  const { probability, byTreasure } = solve(position);
  const { hits, treasures } = position;
  const wanted = treasures.every((each) => each.wanted)
    ? probability
    : byTreasure[treasures.findIndex((each) => each.wanted)];
  return { any: likeliestOf(probability, hits), wanted: likeliestOf(wanted, hits) };
});

const advised = remembering((position) => {
  const { cell } = advise(position);
  const { wanted } = likeliest(position);
  return { cell, edge: cell === wanted ? 0 : edgeOver(position, cell, wanted) };
});

function playAllWays(floor, seed) {
  let edge = 0;
  const follow = (position) => {
    edge += advised(position).edge;
    return advised(position).cell;
  };
  const play = (choose) => playGame(floor, [], seed, playerBy(choose));
  return {
    any: play((at) => likeliest(at).any),
    wanted: play((at) => likeliest(at).wanted),
    advice: play(follow),
    edge,
  };
}

function duel(title, floorOf, columns) {
  const rounds = ROUNDS.map(({ name, position }, round) => ({
    name,
    games: Array.from({ length: GAMES }, (_, game) => playAllWays(floorOf(position), round * GAMES + game)),
  }));
  const all = { name: 'all', games: rounds.flatMap(({ games }) => games) };
  const rows = [...rounds, all].map(({ name, games }) => ({
    round: name,
    'advised shovels': mean(games.map(({ advice }) => advice)).toFixed(2),
    ...Object.fromEntries(
      Object.entries(columns).map(([column, of]) => [column, withInterval(games.map(of))]),
    ),
  }));
  printTable(`${title}: ${GAMES} paired games a round, with 95% intervals`, rows);
}

printTable('Time of quick advice (target 200 ms once the odds are known)', known.map(timeRow));
duel('All items wanted', (position) => position, {
  'saved over the likeliest tile': ({ any, advice }) => any - advice,
  'the same, luck taken out': ({ edge }) => edge,
});
duel('Only the largest item wanted', wantingLargest, {
  'saved over the likeliest tile': ({ any, advice }) => any - advice,
  'over the likeliest for that item': ({ wanted, advice }) => wanted - advice,
  'the same, luck taken out': ({ edge }) => edge,
});
