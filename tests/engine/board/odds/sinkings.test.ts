// A sunk treasure lies on the hits that were made up to its sinking.
import { expect, test } from 'vitest';
import { advise, solve } from '../../../../engine/index.ts';
import { createRandom, randomBelow, shuffled } from '../../../../engine/shared/random.ts';
import { backtrack, shares } from './backtracking.ts';
import { dug, squares } from './positions.ts';

const CALLED = { reveal: 'hit', callsSunk: true };
const lines = (...lengths) => lengths.map((length) => [length, 1, 1]);

/** What the game answers to each shot. */
const calls = (layout, shots) =>
  shots.map((tile, at) => {
    const ship = layout.find(({ tiles }) => tiles.includes(tile));
    if (!ship) return 'miss';
    return ship.tiles.every((each) => shots.slice(0, at + 1).includes(each)) ? 'sunk' : 'hit';
  });

function positionAfter(board, shots, answers) {
  const hits = (end) => shots.filter((_, at) => at <= end && answers[at] !== 'miss');
  const finds = shots.flatMap((tile, at) => {
    if (answers[at] === 'miss') return [];
    return answers[at] === 'sunk' ? { cells: [tile], complete: true, within: hits(at) } : { cells: [tile] };
  });
  return dug({ ...board, finds }, shots);
}

test('a hit after a sinking is no part of the sunk squid', () => {
  // B4, C4, D4 and E4. The figures are from the report of the fault.
  const board = squares(8, 8, lines(2, 3, 4), CALLED);
  const odds = solve(positionAfter(board, [25, 26, 27, 28], ['hit', 'hit', 'sunk', 'hit']));
  expect(odds.layouts).toBe(647);
  expect([20, 36].map((tile) => Math.round(100 * odds.probability[tile]))).toEqual([55, 55]);
});

test('through whole games, the odds are those of the layouts that would have given the same calls', () => {
  const board = squares(4, 4, lines(2, 2, 3), CALLED);
  board.treasures = [{ ...board.treasures[0], count: 2 }, board.treasures[2]];
  const layouts = backtrack(board);
  const random = createRandom(1);
  for (let game = 0; game < 12; game++) {
    const truth = layouts[randomBelow(random, layouts.length)];
    const order = shuffled([...board.cells.keys()], random);
    let alike = layouts;
    for (let made = 1; made <= order.length; made++) {
      const shots = order.slice(0, made);
      const answers = calls(truth, shots);
      alike = alike.filter((layout) => calls(layout, shots).at(-1) === answers.at(-1));
      const { layouts: count, probability } = solve(positionAfter(board, shots, answers));
      expect([count, probability], `game ${game}, shot ${made}`).toEqual([
        alike.length,
        shares(board, alike),
      ]);
    }
  }
});

test('the advice goes for the other ship that a later hit proves', () => {
  // In a row of seven, tile 1 is hit, 2 sinks it, and 3 is hit. The three must then lie on 3, 4 and 5.
  const board = squares(7, 1, lines(2, 3), CALLED);
  const position = positionAfter(board, [1, 2, 3], ['hit', 'sunk', 'hit']);
  expect(advise(position, { effort: 'full', limit: 2 })).toMatchObject({
    expectedShovels: 2,
    finishChance: 1,
  });
});

test('a tile that is not on the board is refused in `within`', () => {
  const position = squares(3, 1, lines(2), { finds: [{ cells: [0], complete: true, within: [0, 3] }] });
  expect(() => solve(position)).toThrow('position.finds[0].within[1]: there is no tile 3');
});
