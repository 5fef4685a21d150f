// A treasure may fly off between two looks at the game.
import { expect, test } from 'vitest';
import { advise, solve } from '../../../../engine/index.ts';
import { naiveCosts } from '../advice/naive.ts';
import { randomPosition } from '../advice/random-position.ts';
import { emptyTiles } from './backtracking.ts';
import { dug, squares } from './positions.ts';

const row = squares(5, 1, [
  [1, 1, 1],
  [2, 1, 1],
]);

test('a tile that broke unseen is empty or the single, and never part of a treasure that is still there', () => {
  // The pair lies on 1-2, 2-3 or 3-4, and leaves the single three tiles each time.
  const odds = solve(dug({ ...row, unseen: [[0]] }, [0]));
  expect(odds.layouts).toBe(9);
  expect(odds.byTreasure.map(([first]) => first)).toEqual([1 / 3, 0]);
});

test('a pair can have flown off only from tiles that broke together', () => {
  const pairAtStart = (unseen) => solve(dug({ ...row, unseen }, [0, 1])).byTreasure[1][0];
  expect(pairAtStart([[0], [1]])).toBe(0);
  expect(pairAtStart([[0, 1]])).toBe(1 / 3);
});

test('the advice is still best play', () => {
  for (let seed = 0; seed < 25; seed++) {
    const seen = randomPosition(seed, { plain: true });
    const position = { ...seen, unseen: emptyTiles(seen).map((tile) => [tile]) };
    const { expectedShovels } = advise(position, { effort: 'full' });
    expect(expectedShovels, `seed ${seed}`).toBeCloseTo(naiveCosts(position)?.optimum ?? 0, 9);
  }
});
