import { expect, test } from 'vitest';
import { dragOver, gestureOn, leavePlacing, pickPlacing } from '../../../../engine/board/game/input.ts';
import { placementsOver } from '../../../../engine/board/game/placing.ts';
import { applyStep } from '../../../../engine/board/game/reduce.ts';
import { tileName } from '../../../../engine/board/game/tile-name.ts';
import { after, dugTiles, find, grade, hit, preset } from './support.ts';

/** "Treasure here" on the first tile, then a click on each other one. */
function pointOut(start, [first, ...others], gesture = 'treasure') {
  let outcome = gestureOn(start, gesture, first);
  let state = applyStep(start, outcome.step);
  for (const tile of others) {
    outcome = pickPlacing(state, outcome.draft, tile);
    state = applyStep(state, outcome.step ?? []);
  }
  return { state, draft: outcome.draft };
}

test('"Treasure here" includes every hit that the tile takes', () => {
  const { state, draft } = pointOut(after([grade(10, 'hard')]), [10]);
  expect([state.spent, state.finds]).toEqual([2, [{ cells: [10] }]]);
  // Through the centre: 6 pairs, 6 triangles, and 7 of the 9 lines, since the middle column has only 3 tiles.
  expect(placementsOver(state, draft)).toHaveLength(19);
});

test("clicking a treasure's other tiles locates it without hitting them", () => {
  const { state, draft } = pointOut(after([]), [10, 3, 17]);
  expect([draft, state.finds, dugTiles(state)]).toEqual([
    undefined,
    [{ cells: [3, 10, 17], treasure: 2 }],
    [10],
  ]);
});

test('two tiles wait while they may be part of something larger, and can be left so', () => {
  const { state, draft } = pointOut(after([]), [10, 3]);
  expect(applyStep(state, leavePlacing(draft).step).finds).toEqual([{ cells: [3, 10] }]);
});

test('a treasure that can lie only one way is located at once', () => {
  // Tile 5 touches only 2, 9 and 12, and of the lines through it only the one over 2 reaches tile 0.
  const start = after([
    { type: 'treasures', treasures: [preset('stellaSora').treasures[2]] },
    grade(9, 'dug'),
  ]);
  const { state, draft } = pointOut(start, [5]);
  expect([draft, state.finds, state.spent]).toEqual([undefined, [{ cells: [0, 2, 5], treasure: 0 }], 1]);
});

test('a tile that the same chain broke may be part of the treasure', () => {
  const { state, draft } = pointOut(after([grade(3, 'fragile'), hit(10)]), [10]);
  expect(placementsOver(state, draft)).toContainEqual({ cells: [3, 10], treasure: 1 });
});

test('painting a tile twice takes the paint off', () => {
  expect(gestureOn(after([grade(4, 'hard')]), 'hard', 4).step).toEqual([grade(4, 'normal')]);
});

test('a rectangle is placed in one drag, and one of no such size is refused', () => {
  const start = after([hit(10)], preset('blueArchive'));
  const state = applyStep(start, dragOver(start, [11, 0]).step);
  expect([state.finds, state.spent]).toEqual([[{ cells: [0, 1, 2, 9, 10, 11], treasure: 0 }], 1]);
  expect(dragOver(start, [0, 8])).toBeUndefined();
});

test('a drag over the tiles of any other treasure breaks the first and locates it', () => {
  const start = after([]);
  const state = applyStep(start, dragOver(start, [11, 8, 11, 15]).step);
  expect([state.finds, dugTiles(state)]).toEqual([[{ cells: [8, 11, 15], treasure: 3 }], [11]]);
  expect(dragOver(start, [3, 10, 14])).toBeUndefined();
});

test('"sunk" names the ship when only one fits the hits, and asks when several do', () => {
  const hits = (...tiles) =>
    after(
      tiles.map((tile) => [hit(tile), find([tile])]),
      preset('battleship'),
    );
  expect(pointOut(hits(0), [1], 'sunk').state.finds).toEqual([
    { cells: [0, 1], treasure: 3, complete: true },
  ]);
  const { state, draft } = pointOut(hits(0, 1), [2], 'sunk');
  expect(placementsOver(state, draft).map(({ cells }) => cells)).toEqual([
    [0, 1, 2],
    [1, 2],
  ]);
});

test('tiles have the names that players use', () => {
  expect([tileName(preset('stellaSora'), 20), tileName(preset('battleship'), 91)]).toEqual(['21', 'B10']);
});
