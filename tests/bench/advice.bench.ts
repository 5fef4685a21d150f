// The likeliest tile, quick advice and proven play on Stella Sora floors. Shovels are exact, over all layouts.
import { advise } from '../../engine/board/advice/advise.ts';
import { panelAdviceSteps } from '../../engine/board/advice/panel-advice.ts';
import { solve } from '../../engine/board/odds/solve.ts';
import { createRandom, randomBelow } from '../../engine/shared/random.ts';
import { finish } from '../../engine/shared/steps.ts';
import { DEMO_FLOORS, stellaPosition } from '../fixtures/stella.ts';
import { likeliestOf, playEveryLayout, playGame, remembering } from './advice/play.ts';
import { mean, percentile, printTable, timed, warmMedian } from './measure.ts';

/** The grades that each random floor draws its tiles from. */
const MIXES = ['2', '12222222', '1222234', '1234', '222333', '112', '2223344', '22222234'];
const FULL = { effort: 'full' };

function randomFloor(mix, seed) {
  const random = createRandom(seed);
  const draw = (from, length) => Array.from({ length }, () => from[randomBelow(random, from.length)]);
  return { tiles: draw(mix, 21).join(''), signals: draw('1234', 3).sort().join('') };
}

/** The later moves are asked for as the panel does. */
function prove(floor) {
  const position = stellaPosition(floor);
  const { result: proof, ms } = timed(() => advise(position, FULL));
  let laterMs = 0;
  playGame(position, [], 0, (game) => {
    const later = timed(() => finish(panelAdviceSteps({ position: game.position(), skills: [] }, 'full')));
    laterMs = Math.max(laterMs, later.ms);
    return later.result.cell;
  });
  return { floor, position, proof, ms, laterMs };
}

function likeliest(games) {
  const { hits } = games[0].floor;
  const counts = hits.map(() => 0);
  for (const { floor } of games)
    for (const { tiles } of floor.layout) for (const tile of tiles) counts[tile]++;
  return { cell: likeliestOf(counts, hits) };
}

function compare({ position, proof, ...rest }) {
  const times = [];
  const quickAt = remembering((seen) => {
    const { result, ms } = timed(() => advise(seen));
    times.push(ms);
    return result;
  });
  return {
    ...rest,
    likeliest: playEveryLayout(position, likeliest),
    quick: playEveryLayout(position, ([game]) => quickAt(game.position())),
    full: proof.expectedShovels,
    likeliestMs: warmMedian(() => solve(position)),
    quickMs: warmMedian(() => advise(position), { runs: 3, warmUps: 0 }),
    times,
  };
}

function report(title, results) {
  const row = (floor, figure) => ({
    floor,
    likeliest: figure('likeliest').toFixed(3),
    quick: figure('quick').toFixed(3),
    full: figure('full').toFixed(3),
    'quick over full': `${Math.abs(100 * (figure('quick') / figure('full') - 1)).toFixed(2)}%`,
    'likeliest ms': figure('likeliestMs').toFixed(1),
    'quick ms': figure('quickMs').toFixed(0),
    'full ms': figure('ms').toFixed(0),
    'later full ms': figure('laterMs').toFixed(0),
  });
  printTable(title, [
    ...results.map((result) => row(`${result.floor.tiles} ${result.floor.signals}`, (key) => result[key])),
    row('mean', (key) => mean(results.map((result) => result[key]))),
  ]);
}

const demos = DEMO_FLOORS.map(prove);
const randoms = MIXES.map(randomFloor).map(prove);
const megabytes = process.resourceUsage().maxRSS / 1024;
const errors = demos.flatMap(({ floor, proof }) => [
  proof.optimal ? Math.abs(proof.expectedShovels - floor.optimum) : Infinity,
  ...floor.byFirstMove.map((cost, tile) => Math.abs(proof.costs[tile] - cost)),
]);
const results = [demos.map(compare), randoms.map(compare)];
report('Demo floors: expected shovels, and the time of the first move', results[0]);
report('Random floors', results[1]);
const quickTimes = results.flat().flatMap(({ times }) => times);
printTable('Targets', [
  {
    figure: 'full: largest error against the known optima',
    measured: Math.max(...errors).toExponential(1),
    target: 1e-5,
  },
  {
    figure: 'full: slowest proof, ms',
    measured: Math.max(...results.flat().map(({ ms }) => ms)).toFixed(0),
    target: 5000,
  },
  { figure: 'full: peak MB of the process, after all proofs', measured: megabytes.toFixed(0), target: 256 },
  {
    figure: `quick: 99.9th percentile of ${quickTimes.length} positions, ms`,
    measured: percentile(quickTimes, 0.999).toFixed(0),
    target: 50,
  },
]);
if (!(Math.max(...errors) <= 1e-5)) process.exitCode = 1;
