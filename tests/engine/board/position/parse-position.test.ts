import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solve } from '../../../../engine/board/odds/solve.ts';
import { parsePosition } from '../../../../engine/board/position/parse-position.ts';
import { DigspotError } from '../../../../engine/shared/errors.ts';
import { rectangle, squares } from '../odds/positions.ts';

const good = squares(3, 1, [[2, 1, 1]]);
const [pair] = good.treasures;

test('defaults are filled in', () => {
  expect(parsePosition(good)).toEqual({
    ...good,
    treasures: [{ ...pair, rotate: true, mirror: false, wanted: true }],
    mayTouch: true,
    reveal: 'placement',
    hits: [1, 1, 1],
    fragile: [],
    chains: true,
    callsSunk: false,
    finds: [],
    unseen: [],
  });
});

test.each([
  [{ version: 2 }, 'position.version: must be 1, not 2'],
  [{ grid: undefined }, 'position.grid: is missing'],
  [{ cells: [] }, 'position.cells: must have at least one tile'],
  [
    {
      cells: [
        [0, 0],
        [0, 0],
      ],
    },
    'position.cells[1]: is a duplicate of [0,0]',
  ],
  [{ cells: [[0, 0.5]] }, 'position.cells[0][1]: must be a whole number, not 0.5'],
  [{ cells: [[0, 0, 0]] }, 'position.cells[0][2]: must be a pair of whole numbers'],
  [{ treasures: [{ ...pair, count: -1 }] }, 'position.treasures[0].count: must be 0 or more, not -1'],
  [{ treasures: [{ count: 1 }] }, 'position.treasures[0].shape: is missing'],
  [{ hits: [1, 1] }, 'position.hits: has 2 entries for 3 tiles'],
  [{ fragile: [3] }, 'position.fragile[0]: there is no tile 3; they run from 0 to 2'],
  [{ finds: [{ cells: [9] }] }, 'position.finds[0].cells[0]: there is no tile 9; they run from 0 to 2'],
  [
    { finds: [{ cells: [0], treasure: 1 }] },
    'position.finds[0].treasure: there is no kind 1 among the 1 listed',
  ],
])('%j is refused with its field and cause', (change, message) => {
  expect(() => solve({ ...good, ...change })).toThrow(
    expect.objectContaining({ code: 'invalid-position', message }),
  );
});

test.each([
  ['400 tiles', (amount) => ({ cells: rectangle(amount, 1) })],
  ['12 kinds', (amount) => ({ treasures: Array(amount).fill(pair) })],
  ['40 treasures', (amount) => ({ treasures: [pair, { ...pair, count: amount - 1 }] })],
  ['25 tiles a shape', (amount) => ({ treasures: [{ shape: rectangle(amount, 1), count: 1 }] })],
  ['9 hits', (amount) => ({ hits: [1, amount, 1] })],
])('%s are accepted, and one more is refused by name', (limit, change) => {
  const most = Number.parseInt(limit, 10);
  expect(solve({ ...good, ...change(most) }).exact).toBe(true);
  expect(() => solve({ ...good, ...change(most + 1) })).toThrow(
    expect.objectContaining({ code: 'over-limit', message: expect.stringContaining(limit) }),
  );
});

test('a huge list is refused before its entries are read', () => {
  expect(() => solve({ ...good, cells: Array(1e7) })).toThrow('position.cells: 10000000 is over the limit');
});

test('bad options are refused too', () => {
  expect(() => solve(good, { seed: Number.NaN })).toThrow('options.seed: must be a number');
});

test('anything in any field is solved or refused with a code', () => {
  const field = fc.constantFrom(...Object.keys(parsePosition(good)));
  fc.assert(
    fc.property(field, fc.anything(), (key, value) => {
      try {
        solve({ ...good, [key]: value });
      } catch (error) {
        expect(error).toBeInstanceOf(DigspotError);
        expect(error.message).toContain(`position.${key}`);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});
