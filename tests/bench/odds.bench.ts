// Time and peak memory of `solve`. Each row runs in a process of its own, so that its peak is its own.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { solve } from '../../engine/board/odds/solve.ts';
import { backtrack } from '../engine/board/odds/backtracking.ts';
import { HARD_CASES } from '../engine/board/odds/hard-cases.ts';
import { fleets, partlyDug, squares, worstError } from '../engine/board/odds/positions.ts';
import known from '../fixtures/known-counts.json' with { type: 'json' };
import { DEMO_FLOORS, stellaPosition } from '../fixtures/stella.ts';
import { mean, percentile, printTable, timed, warmMedian } from './measure.ts';

const TARGETS = [
  [/^Stella/, 5],
  [/^Blue Archive|^Sploosh/, 20],
  [/^37 hexes/, 80],
  [/^61 hexes/, 1500],
];
const SAMPLED_TARGET = 300;
/** Plain backtracking lists every layout, so it is run only where there are at most this many. */
const MOST_TO_BACKTRACK = 1e6;
const SAMPLES_A_CASE = 10;

function measureHere({ position, options }) {
  const run = () => {
    try {
      return solve(position, options);
    } catch (error) {
      return { refused: error.code };
    }
  };
  const { result, ms: cold } = timed(run);
  const megabytes = process.resourceUsage().maxRSS / 1024;
  const ms =
    cold > 1000
      ? cold
      : warmMedian(run, cold > 250 ? { runs: 3, warmUps: 1 } : { runs: 9, warmUps: cold > 120 ? 4 : 25 });
  return { ...result, ms, megabytes };
}

function measure(position, options = {}) {
  const script = [...process.execArgv, fileURLToPath(import.meta.url), JSON.stringify({ position, options })];
  const { layouts, exact, margin, refused, ms, megabytes } = JSON.parse(
    execFileSync(process.execPath, script),
  );
  return {
    layouts: exact && layouts < 2 ** 53 ? layouts.toLocaleString('en') : (layouts?.toExponential(2) ?? ''),
    answer: refused ?? (exact ? 'exact' : `± ${margin.toFixed(4)}`),
    ms: ms.toFixed(1),
    'peak MB': megabytes.toFixed(0),
  };
}

function knownCounts() {
  const counted = known.map(({ name, position, layouts }) => ({
    position: name,
    ...measure(position, { exact: true }),
    'target ms': TARGETS.find(([pattern]) => pattern.test(name))?.[1] ?? '',
    'backtracking ms': layouts <= MOST_TO_BACKTRACK ? timed(() => backtrack(position)).ms.toFixed(0) : '',
  }));
  printTable('Known counts, exact (peak memory is the whole process, Node included)', counted);
  const sampled = known
    .filter(({ name }) => name.startsWith('Battleship'))
    .flatMap(({ name, position }) =>
      [{}, { exact: false }].map((options) => ({
        position: name,
        options: JSON.stringify(options),
        ...measure(position, options),
        'target ms': SAMPLED_TARGET,
      })),
    );
  printTable('Battleship (target margin 0.005)', sampled);
}

function stellaFloors() {
  const signals = ['1', '2', '3', '4'];
  const floors = signals
    .flatMap((a) => signals.flatMap((b) => signals.filter((c) => a <= b && b <= c).map((c) => a + b + c)))
    .map((chosen) => stellaPosition({ signals: chosen }))
    .concat(DEMO_FLOORS.map(stellaPosition));
  const row = (method, run, repeats) => {
    const times = floors.map((floor) => warmMedian(() => run(floor), repeats));
    return {
      method,
      'median ms': percentile(times, 0.5).toFixed(2),
      'slowest ms': Math.max(...times).toFixed(2),
    };
  };
  printTable(`${floors.length} Stella Sora floors: every set of signals, and the demo floors (target 5 ms)`, [
    row('solve', solve, { runs: 15, warmUps: 15 }),
    row('plain backtracking', backtrack, { runs: 1, warmUps: 0 }),
  ]);
}

function growth() {
  const table = (title, entries) =>
    printTable(
      title,
      entries.map(([name, position]) => ({ position: name, ...measure(position) })),
    );
  table(
    'Growth with tiles: the Battleship fleet',
    [6, 7, 8, 9, 14, 20].map((side) => [`${side}×${side}`, squares(side, side, fleets(1))]),
  );
  table(
    'Growth with treasures: 2×2, 3×1 and 2×1 on 10×10',
    [1, 2, 4, 6, 8, 10].map((each) => [
      `${each} of each, ${9 * each}% full`,
      squares(10, 10, [
        [2, 2, each],
        [3, 1, each],
        [2, 1, each],
      ]),
    ]),
  );
  table(
    'Growth with finds: four fleets on 15×15',
    [0.1, 0.25, 0.4, 0.55, 0.75]
      .map((share) => [share, partlyDug(squares(15, 15, fleets(4)), share)])
      .map(([share, position]) => [
        `${Math.round(100 * share)}% dug, ${position.finds.length} hits`,
        position,
      ]),
  );
  const large = squares(20, 20, [
    [3, 2, 10],
    [5, 1, 10],
    [3, 1, 10],
    [2, 1, 10],
  ]);
  printTable('At the limits: 40 treasures on 400 tiles (limit 512 MB)', [
    { position: 'untouched', ...measure(large) },
    { position: 'a quarter dug', ...measure(partlyDug(large, 0.25)) },
    {
      position: '36 lines of three, no touching',
      ...measure(squares(20, 20, [[3, 1, 36]], { mayTouch: false })),
    },
    { position: 'untouched, exact', ...measure(large, { exact: true }) },
    { position: 'the fleet on 12×12, exact', ...measure(squares(12, 12, fleets(1)), { exact: true }) },
  ]);
}

function coverage() {
  const rows = Object.entries(HARD_CASES).map(([name, position]) => {
    const truth = solve(position, { exact: true }).probability;
    const open = [...truth.keys()].filter((tile) => truth[tile] > 0 && truth[tile] < 1);
    const samples = Array.from({ length: SAMPLES_A_CASE }, (_, seed) =>
      solve(position, { exact: false, seed }),
    );
    const covered = samples.flatMap(({ probability, margin }) =>
      open.map((tile) => Number(Math.abs(probability[tile] - truth[tile]) <= margin)),
    );
    return {
      position: name,
      margin: mean(samples.map(({ margin }) => margin)).toFixed(4),
      'worst tile’s error': mean(samples.map(({ probability }) => worstError(probability, truth))).toFixed(4),
      'within the margin': `${(100 * mean(covered)).toFixed(1)}%`,
    };
  });
  printTable(`Samples against the exact odds, mean of ${SAMPLES_A_CASE} seeds (the margin claims 95%)`, rows);
}

if (process.argv[2]) console.log(JSON.stringify(measureHere(JSON.parse(process.argv[2]))));
else {
  knownCounts();
  stellaFloors();
  growth();
  coverage();
}
