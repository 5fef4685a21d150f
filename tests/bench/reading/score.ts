import { count } from '../../../engine/shared/statistics.ts';
import { mean, percentile } from '../measure.ts';

/** The shares of the labelled tiles that are right and wrong. A refused picture counts as all unsure. */
export function scoreOf(truth, read) {
  const scored = [...truth.keys()].filter((tile) => truth[tile] !== null);
  const answered = scored.filter((tile) => (read?.[tile] ?? null) !== null);
  const right = count(answered, (tile) => read[tile] === truth[tile]);
  return { right: right / scored.length, wrong: (answered.length - right) / scored.length };
}

/** Averages within each game's readings, and then over the games. */
export function rowOf(name, games) {
  const share = (reader, part) =>
    `${(100 * mean(games.map((readings) => mean(readings.map((each) => each[reader][part]))))).toFixed(2)}%`;
  return {
    Game: name,
    Readings: games.flat().length,
    Right: share('own', 'right'),
    Wrong: share('own', 'wrong'),
    'Baseline right': share('baseline', 'right'),
    'Baseline wrong': share('baseline', 'wrong'),
    'Median ms': percentile(
      games.flat().map(({ ms }) => ms),
      0.5,
    ).toFixed(0),
  };
}
