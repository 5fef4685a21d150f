import { describe, expect, test } from 'vitest';
import { detailedOdds } from '../../../../engine/board/odds/detailed-odds.ts';
import { solve } from '../../../../engine/board/odds/solve.ts';
import rows from '../../../fixtures/known-counts.json' with { type: 'json' };
import { dug, fleets, rectangle, squares, worstError } from './positions.ts';

const truthOf = ({ covering, layouts }) => covering.map((count) => count / (layouts || 1));
const sum = (values) => values.reduce((total, value) => total + value, 0);
const battleship = rows.find(({ name }) => name === 'Battleship');

describe('known counts', () => {
  test.each(rows)('$name', (row) => {
    const odds = solve(row.position);
    expect(odds).toMatchObject({ layouts: row.layouts, exact: true, margin: 0 });
    if (row.covering) expect(worstError(odds.probability, truthOf(row))).toBeLessThan(1e-12);
  });

  test('a sample of Battleship is right to half a point', () => {
    const odds = solve(battleship.position, { exact: false });
    expect(odds.exact).toBe(false);
    expect(odds.margin).toBeLessThanOrEqual(0.005);
    expect(worstError(odds.probability, truthOf(battleship))).toBeLessThan(odds.margin);
    expect(odds.layouts / battleship.layouts).toBeCloseTo(1, 2);
  });

  test('a chessboard has 12,988,816 domino tilings, and none without two opposite corners', () => {
    expect(solve(squares(8, 8, [[2, 1, 32]])).layouts).toBe(12_988_816);
    expect(solve(dug(squares(8, 8, [[2, 1, 31]]), [0, 63]))).toMatchObject({ layouts: 0, exact: true });
  });

  test('40 singles on 400 tiles, far above 2^53, are a binomial coefficient', () => {
    const choices = Array.from({ length: 40 }, (_, at) => (400 - at) / (at + 1)).reduce((a, b) => a * b);
    const odds = solve(squares(20, 20, [[1, 1, 40]]));
    expect(odds.layouts / choices).toBeCloseTo(1, 10);
    expect(worstError(odds.probability, Array(400).fill(0.1))).toBeLessThan(1e-12);
  });

  test('a frontier of several words is carried across a wide board', () => {
    // Ordered pairs of 5×5 squares, less those that overlap: on each axis, 124 of the 16² starts are under 5 apart.
    expect(solve(squares(20, 20, [[5, 5, 2]])).layouts).toBe((16 ** 4 - 124 ** 2) / 2);
  });
});

describe('faults reported against other tools', () => {
  test('a kind with count 0 need not fit the board', () => {
    const position = squares(3, 1, [
      [2, 1, 1],
      [2, 2, 0],
    ]);
    expect(solve(position).probability).toEqual([0.5, 1, 0.5]);
    expect(solve(position).byTreasure[1]).toEqual([0, 0, 0]);
  });

  test('typed-in items are accepted, and the probabilities sum to their area', () => {
    expect(
      sum(
        solve(
          squares(9, 5, [
            [2, 2, 3],
            [2, 3, 2],
            [2, 4, 1],
          ]),
        ).probability,
      ),
    ).toBeCloseTo(32, 9);
  });

  test('certain tiles are exactly 0 or 1', () => {
    expect(solve(dug(squares(5, 1, [[3, 1, 1]]), [0])).probability).toEqual([0, 0.5, 1, 1, 0.5]);
  });

  test('two pairs in a row are one layout of two treasures', () => {
    const { layouts, placements } = detailedOdds(squares(4, 1, [[2, 1, 2]]));
    expect(layouts).toBe(1);
    expect(placements.map(({ tiles }) => tiles)).toEqual([
      [0, 1],
      [2, 3],
    ]);
  });

  test('marks that no layout fits are named, and the others are not', () => {
    const position = dug(squares(6, 1, [[2, 1, 1]], { finds: [{ cells: [1] }] }), [0, 1, 2, 5]);
    expect(detailedOdds(position).conflict).toEqual({ empty: [0, 2], finds: [0] });
  });
});

describe('at the limits', () => {
  const twelveKinds = Array.from({ length: 12 }, (_, kind) => [
    1 + (kind % 2),
    1 + (kind % 3),
    kind < 4 ? 4 : 3,
  ]);

  test('the largest position is too complex to count, and is sampled instead', () => {
    const position = squares(20, 20, twelveKinds);
    expect(() => solve(position, { exact: true })).toThrow(expect.objectContaining({ code: 'too-complex' }));
    const odds = solve(position);
    expect(odds.margin).toBeLessThan(0.1);
    expect(sum(odds.probability)).toBeCloseTo(sum(twelveKinds.map(([w, h, count]) => w * h * count)), 6);
  });

  test.each([
    [
      'a hit with no room around it',
      dug(squares(20, 20, fleets(2), { finds: [{ cells: [399] }] }), [379, 398]),
    ],
    ['a treasure longer than the board', squares(20, 20, [...fleets(2), [21, 1, 1]])],
    ['more treasure than tiles', squares(20, 20, Array(12).fill([4, 3, 3]))],
    [
      'more hits than treasure',
      squares(20, 20, twelveKinds, { finds: rectangle(130, 1).map(([at]) => ({ cells: [3 * at] })) }),
    ],
  ])('%s is a proven contradiction on a board too large to count', (_, position) => {
    expect(solve(position)).toMatchObject({ layouts: 0, exact: true });
  });

  test('the marks that conflict are named there too', () => {
    const position = dug(squares(20, 20, fleets(2), { finds: [{ cells: [399] }] }), [0, 210, 379, 398]);
    expect(detailedOdds(position).conflict).toEqual({ empty: [379, 398], finds: [0] });
  });

  test('it is counted again once most of its treasures are located', () => {
    const kinds = twelveKinds.flatMap(([, , count], kind) => Array(count).fill(kind)).slice(1);
    // All but one single lie side by side, each in a plot of 2×3 tiles.
    const finds = kinds.map((kind, at) => ({
      treasure: kind,
      cells: rectangle(1 + (kind % 2), 1 + (kind % 3)).map(
        ([x, y]) => 20 * (3 * Math.floor(at / 10) + y) + 2 * (at % 10) + x,
      ),
    }));
    const open = 400 - finds.flatMap((find) => find.cells).length;
    expect(solve(squares(20, 20, twelveKinds, { finds }))).toMatchObject({ exact: true, layouts: open });
  });
});
