import { expect, test } from 'vitest';
import { buildModel } from '../../../../engine/board/odds/model.ts';
import { sampleLayouts } from '../../../../engine/board/odds/sample/sample.ts';
import { solve } from '../../../../engine/board/odds/solve.ts';
import { oddsOf } from '../../../../engine/board/odds/tally.ts';
import { parsePosition } from '../../../../engine/board/position/parse-position.ts';
import { createRandom } from '../../../../engine/shared/random.ts';
import { HARD_CASES } from './hard-cases.ts';
import { dug, fleets, partlyDug, squares, worstError } from './positions.ts';

// The truth is the sweep's, which other tests hold to backtracking and to published counts.
test.each(Object.entries(HARD_CASES))('on %s the margin covers each tile 95 times in 100', (_, position) => {
  const truth = solve(position, { exact: true });
  const model = buildModel(parsePosition(position));
  const samples = Array.from({ length: 60 }, (_, seed) =>
    sampleLayouts(model, createRandom(seed), { usual: 6e6, most: 6e6, crowded: 0 }),
  )
    .filter((tally) => tally !== undefined)
    .map((tally) => oddsOf({ forced: [], rest: model }, tally));
  expect(samples.length).toBeGreaterThan(40);
  for (const [tile, chance] of truth.probability.entries()) {
    const covered = samples.filter(
      ({ probability, margin }) => Math.abs(probability[tile] - chance) <= margin,
    );
    expect(covered.length / samples.length).toBeGreaterThanOrEqual(0.95);
  }
  const mean = (read) => samples.reduce((sum, odds) => sum + read(odds), 0) / samples.length;
  expect(mean(({ layouts }) => layouts) / truth.layouts).toBeCloseTo(1, 1);
  // A margin many times the real error would cover it too, but say nothing.
  const slack =
    mean(({ margin }) => margin) / mean((odds) => worstError(odds.probability, truth.probability));
  expect(slack).toBeLessThan(3);
});

test('twenty ships are sampled with over thirty hits on the board', () => {
  const position = partlyDug(squares(15, 15, fleets(4)), 0.55);
  expect(position.finds.length).toBeGreaterThan(30);
  const { probability, margin } = solve(position, { exact: false });
  expect(margin).toBeLessThan(0.03);
  expect(probability.reduce((sum, chance) => sum + chance)).toBeCloseTo(4 * 17, 3);
});

test('a sample shows 0 and 1 only where the marks prove them', () => {
  const position = dug(squares(5, 1, [[3, 1, 1]], { finds: [{ cells: [2] }] }), [0]);
  const { probability, exact, margin } = solve(position, { exact: false });
  expect([exact, margin > 0]).toEqual([false, true]);
  expect([probability[0], probability[2]]).toEqual([0, 1]);
  expect(probability[3]).toBeCloseTo(1, 6);
  expect(probability[3]).toBeLessThan(1);
});

test('finding no layout is undecided, not a contradiction', () => {
  expect(() => solve(dug(squares(4, 4, [[2, 1, 7]]), [0, 15]), { exact: false })).toThrow(
    expect.objectContaining({ code: 'undecided' }),
  );
});

test('a seed repeats its sample, and another seed does not', () => {
  const sample = (seed) => solve(HARD_CASES['an open board'], { exact: false, seed });
  expect(sample(7)).toEqual(sample(7));
  expect(sample(7).probability).not.toEqual(sample(8).probability);
});
