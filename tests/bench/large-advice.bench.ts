// `advise` on large boards: its time, and paired seeded games against the likeliest tile.
// GAMES sets the games for each Blue Archive round.
import { adviceSteps, advise } from '../../engine/advice/advise.ts';
import { prospectOf } from '../../engine/advice/prospect.ts';
import { finish } from '../../engine/advice/steps.ts';
import { withDefaults } from '../../engine/board/position.ts';
import { solve } from '../../engine/odds/solve.ts';
import known from '../fixtures/known-counts.json' with { type: 'json' };
import { likeliestOf, playGame, remembering, withInterval } from './advice/play.ts';
import { mean, printTable, warmMedian } from './measure.ts';

const GAMES = Number(process.env.GAMES ?? 400);
const ROUNDS = known.filter(({ name }) => name.startsWith('Blue Archive'));
const RUNS = { runs: 3, warmUps: 2 };

function timeRow({ name, position }) {
  const prospect = prospectOf(withDefaults(position), 0);
  return {
    position: name,
    'ms once the odds are known': warmMedian(() => finish(adviceSteps(prospect, 'quick', 0)), RUNS).toFixed(
      0,
    ),
    'ms with the odds': warmMedian(() => advise(position), RUNS).toFixed(0),
  };
}

/** Every player opens what is left of a wanted item first, which needs no thought. */
function playerBy(choose) {
  const chooseOnce = remembering(choose);
  return (game) => {
    const position = game.position();
    const found = position.finds.flatMap(({ cells, treasure }) =>
      position.treasures[treasure].wanted ? cells : [],
    );
    return found.find((tile) => position.hits[tile] > 0) ?? chooseOnce(position);
  };
}

function largestKind({ treasures }) {
  const sizes = treasures.map(({ shape }) => shape.length);
  return sizes.indexOf(Math.max(...sizes));
}

function wantingLargest(position) {
  const treasures = position.treasures.map((each, kind) => ({
    ...each,
    wanted: kind === largestKind(position),
  }));
  return { ...position, treasures };
}

function duel(title, floorOf, chancesOf, games) {
  const rounds = ROUNDS.map(({ name, position }, round) => {
    const players = [
      playerBy((seen) => likeliestOf(chancesOf(seen), seen.hits)),
      playerBy((seen) => advise(seen).cell),
    ];
    const play = (seed) => players.map((player) => playGame(floorOf(position), [], seed, player));
    return { name, pairs: Array.from({ length: games }, (_, game) => play(round * games + game)) };
  });
  const all = { name: 'all', pairs: rounds.flatMap(({ pairs }) => pairs) };
  const rows = [...rounds, all].map(({ name, pairs }) => ({
    round: name,
    likeliest: mean(pairs.map(([likeliest]) => likeliest)).toFixed(2),
    advised: mean(pairs.map(([, advised]) => advised)).toFixed(2),
    saved: withInterval(pairs.map(([likeliest, advised]) => likeliest - advised)),
  }));
  printTable(`${title}: mean shovels in ${games} paired games a round, with 95% intervals`, rows);
}

const anyItem = (position) => solve(position).probability;
const largestItem = (position) => solve(position).byTreasure[largestKind(position)];
const fewerGames = Math.ceil(GAMES / 5);

printTable('Time of quick advice (target 200 ms once the odds are known)', known.map(timeRow));
duel('All items wanted', (position) => position, anyItem, GAMES);
duel(
  'Only the largest wanted, against the tile likeliest to hold any item',
  wantingLargest,
  anyItem,
  fewerGames,
);
duel(
  'Only the largest wanted, against the tile likeliest to hold that item',
  wantingLargest,
  largestItem,
  fewerGames,
);
