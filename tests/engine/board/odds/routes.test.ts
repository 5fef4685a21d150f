import { expect, test } from 'vitest';
import { detailedOdds } from '../../../../engine/board/odds/detailed-odds.ts';
import { tryCounting } from '../../../../engine/board/odds/methods.ts';
import { buildModel } from '../../../../engine/board/odds/model.ts';
import { sweepBackward } from '../../../../engine/board/odds/sweep/backward.ts';
import { sweepForward } from '../../../../engine/board/odds/sweep/forward.ts';
import { sharedRoutes } from '../../../../engine/board/odds/sweep/order.ts';
import { parsePosition } from '../../../../engine/board/position/parse-position.ts';
import { fleets, partlyDug, squares } from './positions.ts';

test.each([
  ['a fleet', squares(7, 7, fleets(1))],
  ['a fleet that may not touch', squares(8, 8, fleets(1), { mayTouch: false })],
  ['a fleet with hits', partlyDug(squares(8, 8, fleets(1)), 0.1, 3)],
  [
    'four lines',
    squares(8, 8, [
      [5, 1, 3],
      [4, 1, 1],
    ]),
  ],
])('two sweeps that share the layouts of %s count what one does', (_name, position) => {
  const model = buildModel(parsePosition(position));
  const whole = sweepForward(model, Infinity);
  expect(sharedRoutes(model)).toHaveLength(2);
  expect(tryCounting(model, 'patient')).toEqual({
    layouts: whole.layouts,
    uses: sweepBackward(whole),
    margin: 0,
  });
});

test('the first odds of a Battleship game are already exact', () => {
  for (const share of [0, 0.02, 0.08])
    expect(detailedOdds(partlyDug(squares(10, 10, fleets(1)), share)).exact).toBe(true);
});
