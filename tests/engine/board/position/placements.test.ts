import { expect, test } from 'vitest';
import { neighbours } from '../../../../engine/board/position/grid.ts';
import { placementsOf } from '../../../../engine/board/position/placements.ts';
import { SIGNALS, stellaPosition } from '../../../fixtures/stella.ts';

const board = stellaPosition();

test('the four Stella Sora signals have 21, 46, 29 and 26 placements', () => {
  expect(Object.values(SIGNALS).map((signal) => placementsOf(board, signal).length)).toEqual([
    21, 46, 29, 26,
  ]);
});

test('tile 3 touches 0, 1, 6, 7 and 10', () => {
  expect(new Set(neighbours(board)[3])).toEqual(new Set([0, 1, 6, 7, 10]));
});
