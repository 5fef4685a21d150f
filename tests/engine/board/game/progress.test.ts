import { expect, test } from 'vitest';
import { positionOf } from '../../../../engine/board/game/floor.ts';
import { finishingStep, tilesToDig, treasuresToGo } from '../../../../engine/board/game/progress.ts';
import { applyStep } from '../../../../engine/board/game/reduce.ts';
import { actOn } from '../../../../engine/board/game/tile-actions.ts';
import { solve } from '../../../../engine/board/odds/solve.ts';
import { after, dugTiles, find, grade, hit, strip } from './support.ts';

const toDig = (state) => tilesToDig(state, solve(positionOf(state)));

test('"dig these" waits until every treasure is located, and one step then finishes the floor', () => {
  const two = [grade(1, 'fragile'), grade(8, 'hard'), find([1, 4], 1), find([3, 10, 17], 2)];
  expect(toDig(after(two))).toBeUndefined();
  const state = after([...two, find([8, 11, 15], 3)]);
  expect(toDig(state)).toEqual([1, 3, 4, 8, 10, 11, 15, 17]);
  const done = applyStep(state, finishingStep(state, toDig(state)));
  // Eight tiles, of which the fragile one is free and the hard one takes two.
  expect([toDig(done), done.spent, treasuresToGo(done)]).toEqual([[], 8, 0]);
});

test('a treasure that can lie only one way is located without being told', () => {
  expect(toDig(after([hit(1)], strip(5, 3)))).toEqual([2, 3, 4]);
});

test('two pairs that fill a row stay two treasures', () => {
  const state = after([[hit(0), find([0, 1], 0)], hit(1)], strip(4, 2, 2));
  expect([treasuresToGo(state), toDig(state)]).toEqual([1, [2, 3]]);
});

test('a find is corrected without undoing what came after it', () => {
  const state = after([[hit(3), find([3, 10, 17], 2)], hit(10), hit(20)]);
  const { step, draft } = actOn(state, 'direction', 3);
  const reopened = applyStep(state, step);
  expect([reopened.finds.map(({ cells }) => cells), draft.tiles]).toEqual([[[3], [10]], [3]]);
  const forgotten = applyStep(state, actOn(state, 'forget', 17).step);
  expect([forgotten.finds, dugTiles(forgotten), forgotten.spent]).toEqual([
    [{ cells: [3] }, { cells: [10] }],
    [3, 10, 20],
    3,
  ]);
});
