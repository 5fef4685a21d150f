import { describe, expect, test } from 'vitest';
import { buildModel } from '../../../../engine/board/odds/model.ts';
import { drawCrowded, sampleCrowded } from '../../../../engine/board/odds/sample/sample-crowded.ts';
import { solve } from '../../../../engine/board/odds/solve.ts';
import { oddsOf } from '../../../../engine/board/odds/tally.ts';
import { parsePosition } from '../../../../engine/board/position/parse-position.ts';
import { createRandom } from '../../../../engine/shared/random.ts';
import { HARD_CASES } from './hard-cases.ts';
import { fleets, partlyDug, squares, worstError } from './positions.ts';

const APART = { mayTouch: false };
const STRIP = squares(20, 5, [[3, 1, 11]], APART);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

// These are crowded, and still narrow enough to count.
describe.each([
  ['a strip of lines that may not touch', STRIP],
  ['the same, partly dug', partlyDug(STRIP, 0.15)],
  ['four kinds that may not touch', HARD_CASES['a crowd that may not touch']],
  ['two fleets with some hits', partlyDug(squares(8, 8, fleets(2)), 0.15)],
])('populations on %s', (_, position) => {
  test('have a margin that covers the counted odds 95 times in 100, and estimate the count', () => {
    const truth = solve(position, { exact: true });
    const model = buildModel(parsePosition(position));
    const samples = Array.from({ length: 20 }, (_, seed) =>
      oddsOf({ forced: [], rest: model }, sampleCrowded(model, createRandom(seed), 6e6)),
    );
    for (const [tile, chance] of truth.probability.entries()) {
      const missed = samples.filter(
        ({ probability, margin }) => Math.abs(probability[tile] - chance) > margin,
      );
      expect(missed.length, `tile ${tile}`).toBeLessThanOrEqual(1);
    }
    expect(mean(samples.map(({ layouts }) => layouts)) / truth.layouts).toBeCloseTo(1, 1);
    const error = mean(samples.map(({ probability }) => worstError(probability, truth.probability)));
    expect(mean(samples.map(({ margin }) => margin)) / error).toBeLessThan(4);
  });
});

test('layouts drawn from populations cover each tile as often as all layouts do', () => {
  const layouts = drawCrowded(buildModel(parsePosition(STRIP)), 2000, createRandom(0), 6e6);
  const shares = STRIP.cells.map((_, tile) =>
    mean(layouts.map((layout) => Number(layout.some(({ tiles }) => tiles.includes(tile))))),
  );
  expect(worstError(shares, solve(STRIP, { exact: true }).probability)).toBeLessThan(0.06);
});

test('20×20 with 36 lines of three that may not touch gets odds as symmetric as the board', () => {
  const board = squares(20, 20, [[3, 1, 36]], APART);
  const { probability, margin, exact } = solve(board);
  expect([exact, margin < 0.04]).toEqual([false, true]);
  expect(mean(probability) * 400).toBeCloseTo(36 * 3, 6);
  const turned = (x, y) => [x, 19 - x].flatMap((a) => [y, 19 - y].flatMap((b) => [20 * a + b, 20 * b + a]));
  const evened = board.cells.map(([x, y]) => mean(turned(x, y).map((tile) => probability[tile])));
  expect(worstError(probability, evened)).toBeLessThan(margin);
});
