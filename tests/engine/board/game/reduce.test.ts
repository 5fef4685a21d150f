import { describe, expect, test } from 'vitest';
import { STELLA_SORA } from '../../../../assets/games/presets.ts';
import { breakingMoves, isFinished, treasuresLeft } from '../../../../engine/board/game/finds.ts';
import { positionOf } from '../../../../engine/board/game/floor.ts';
import { firedStep, questionOf, unfiredStep } from '../../../../engine/board/game/question.ts';
import { applyStep } from '../../../../engine/board/game/reduce.ts';
import { gradeOf } from '../../../../engine/board/game/tile.ts';
import { solve } from '../../../../engine/board/odds/solve.ts';
import { after, dugTiles, find, grade, hit, skills, strip } from './support.ts';

const gradeAt = (state, tile) => gradeOf(state.tiles[tile], state.durability);

describe('digging', () => {
  test('a hit lowers a tile by one grade, never to fragile', () => {
    const grades = [0, 1, 2, 3].map((hits) =>
      gradeAt(after([grade(5, 'superHard'), ...Array(hits).fill(hit(5))]), 5),
    );
    expect(grades).toEqual(['superHard', 'hard', 'normal', 'dug']);
  });

  test('breaking outright costs the hits that are left, and a dug tile costs nothing', () => {
    expect(after([grade(5, 'superHard'), hit(5), { type: 'break', tile: 5 }, hit(5)]).spent).toBe(3);
  });

  test('fragile tiles follow in a chain, or only next door where the chain is turned off', () => {
    const steps = [grade(3, 'fragile'), grade(0, 'fragile'), grade(20, 'fragile'), hit(10)];
    expect(dugTiles(after(steps))).toEqual([0, 3, 10]);
    const durability = { ...STELLA_SORA.durability, chains: false };
    expect(dugTiles(after([{ type: 'durability', durability }, ...steps]))).toEqual([3, 10]);
  });

  test('tiles keep their grade when the hits per grade are edited', () => {
    const durability = { hits: { fragile: 1, normal: 2, hard: 4, superHard: 6 }, chains: true };
    const { tiles } = after([grade(0, 'hard'), hit(1), { type: 'durability', durability }]);
    expect(tiles.slice(0, 3).map(({ hits }) => hits)).toEqual([4, 0, 2]);
  });

  test('broken tiles ask "empty?" until the next shovel, each until it is answered', () => {
    const steps = [grade(3, 'fragile'), hit(10)];
    expect(after(steps).fresh).toEqual([10, 3]);
    expect(after([...steps, find([3])]).fresh).toEqual([10]);
    expect(after([...steps, hit(20)]).fresh).toEqual([20]);
  });

  test('the stock follows shovels, but not free damage or free shovels', () => {
    const state = after([
      { type: 'stock', shovels: 10 },
      hit(0),
      hit(1),
      { type: 'refund' },
      { type: 'damage', tile: 2 },
    ]);
    expect([state.spent, state.stock, dugTiles(state)]).toEqual([1, 9, [0, 1, 2]]);
  });

  test('moves off the board change nothing', () => {
    expect(after([hit(21), find([0, 99]), find([0], 7), grade(400, 'hard')])).toEqual(after([]));
  });
});

describe('finds', () => {
  test('a tile that is certain to hold treasure does not count as empty', () => {
    const state = after([hit(0), hit(2)], strip(5, 3));
    expect(state.finds).toEqual([{ cells: [2] }]);
    expect(solve(positionOf(state)).probability).toEqual([0, 0.5, 1, 1, 0.5]);
  });

  test('a tile that the player sets to empty stays empty, even against the odds', () => {
    expect(solve(positionOf(after([grade(2, 'dug')], strip(5, 3)))).layouts).toBe(0);
  });

  test('two pairs in a row of four stay two treasures', () => {
    const state = after([[hit(0), find([0, 1], 0)], hit(1), [hit(2), find([2, 3], 0)]], strip(4, 2, 2));
    expect([treasuresLeft(state), isFinished(state), solve(positionOf(state)).layouts]).toEqual([
      1,
      false,
      1,
    ]);
  });

  test('a floor is finished when its treasure tiles are dug, even if no direction was told', () => {
    expect(isFinished(after([hit(0), hit(1), hit(2), hit(3)], strip(4, 2, 2)))).toBe(true);
  });

  test('an early find can be dropped without touching later moves', () => {
    const state = after([[hit(10), find([3, 10], 1)], hit(0), hit(20), { type: 'forget', tile: 3 }]);
    expect([state.finds, dugTiles(state), state.spent]).toEqual([[], [0, 10, 20], 3]);
  });

  test('digging out a treasure leaves its fragile tile to the chain', () => {
    const state = after([grade(3, 'fragile'), grade(10, 'hard')]);
    expect(applyStep(state, breakingMoves(state, [3, 10])).spent).toBe(2);
  });
});

describe('a reading', () => {
  const reading = (tiles, rest) => ({
    type: 'reading',
    tiles: Object.entries(tiles).map(([tile, hits]) => ({
      tile: Number(tile),
      hits: hits === 'fragile' ? 1 : hits,
      fragile: hits === 'fragile',
    })),
    unsure: [],
    struck: [],
    ...rest,
  });

  test('sets untouched tiles, marks them as read and spends nothing', () => {
    const state = after([reading({ 0: 3, 1: 'fragile', 3: 0 }, { unsure: [5], offered: [3] })]);
    expect([0, 1, 3].map((tile) => gradeAt(state, tile))).toEqual(['superHard', 'fragile', 'dug']);
    expect([state.tiles[0].origin, state.spent, state.unsure, state.offered]).toEqual(['read', 0, [5], [3]]);
  });

  test('does not repeat a recorded hit', () => {
    const steps = [grade(0, 'superHard'), hit(0), hit(1)];
    expect(after([...steps, reading({ 0: 2, 1: 0 }, { struck: [0, 1] })]).spent).toBe(2);
  });

  test("advances the player's tiles, but keeps their marks", () => {
    const state = after([grade(0, 'hard'), find([2]), reading({ 0: 1, 2: 0 })]);
    expect([0, 2].map((tile) => gradeAt(state, tile))).toEqual(['normal', 'dug']);
    expect(state.finds).toEqual([{ cells: [2] }]);
  });

  test('leaves a tile "empty, or the single" until the player says which', () => {
    const state = after([reading({ 0: 0, 1: 0, 2: 0 }, { unseen: [0, 1, 2] })]);
    expect(positionOf(state).unseen).toEqual([[0, 1, 2]]);
    expect(positionOf(applyStep(state, [grade(0, 'dug'), find([1])])).unseen).toEqual([[2]]);
  });
});

describe('skills', () => {
  test('the first hit asks for 3 of its neighbours, once', () => {
    const state = after([skills('firstSplash'), hit(3)]);
    const question = questionOf(state);
    expect([question.count, question.candidates.toSorted((a, b) => a - b)]).toEqual([3, [0, 1, 6, 7, 10]]);
    const answered = applyStep(state, firedStep(question, [0, 1, 6]));
    expect([dugTiles(answered), answered.spent]).toEqual([[0, 1, 3, 6], 1]);
    expect(questionOf(applyStep(answered, [hit(20)]))).toBeUndefined();
  });

  test('a skill that did not fire is asked about again', () => {
    const state = after([skills('brokenSplash'), hit(3)]);
    const denied = applyStep(state, unfiredStep(questionOf(state)));
    expect(questionOf(denied)).toBeUndefined();
    expect(questionOf(applyStep(denied, [hit(20)])).count).toBe(1);
  });

  const reading = (tiles, unsure = []) => ({
    type: 'reading',
    tiles: Object.entries(tiles).map(([tile, hits]) => ({ tile: Number(tile), hits, fragile: false })),
    unsure,
    struck: [],
  });

  test('a clear picture of the latest hit and nothing else tells that a skill did not fire', () => {
    const asks = (picture) => questionOf(after([skills('brokenFragile'), hit(3), picture])) !== undefined;
    expect([reading({ 3: 0 }), reading({ 3: 0 }, [8])].map(asks)).toEqual([false, true]);
  });

  test('a picture does not answer for a mark, which it cannot see', () => {
    const state = after([skills('emptiesMark'), hit(0), hit(1), hit(20), reading({ 20: 0, 19: 0 })]);
    expect(questionOf(state).skill.effect).toBe('mark');
  });

  test('a find withdraws the question about an empty tile', () => {
    expect(questionOf(after([skills('emptySplash'), hit(3)]))).toBeDefined();
    expect(questionOf(after([skills('emptySplash'), hit(3), find([3])]))).toBeUndefined();
  });

  test('free shovels are asked about only with a stock', () => {
    expect(questionOf(after([skills('normalFree'), hit(3)]))).toBeUndefined();
    expect(
      questionOf(after([skills('normalFree'), { type: 'stock', shovels: 5 }, hit(3)])).skill.effect,
    ).toBe('free');
  });

  test('three hits count double, and the fourth does not', () => {
    const hard = [0, 1, 19, 20];
    const state = after([
      skills('firstDouble'),
      ...hard.map((tile) => grade(tile, 'hard')),
      ...hard.map(hit),
    ]);
    expect(dugTiles(state)).toEqual([0, 1, 19]);
  });

  test('digging out a treasure asks for the tiles that turned fragile', () => {
    const steps = [skills('treasureFragile'), [hit(10), find([3, 10], 1)]];
    expect(questionOf(after(steps))).toBeUndefined();
    expect(questionOf(after([...steps, hit(3)])).count).toBe(2);
  });
});
