import { beforeAll, describe, expect, test } from 'vitest';
import { advise } from '../../../../engine/board/advice/advise.ts';
import { DEMO_FLOORS, stellaPosition } from '../../../fixtures/stella.ts';
import { simulateFloor } from '../../../support/simulate-floor.ts';
import { rectangle } from '../odds/positions.ts';
import { naiveCosts } from './naive.ts';
import { randomPosition } from './random-position.ts';

const FULL = { effort: 'full' };

function lines(width, height, lengths, rest = {}) {
  const treasures = lengths.map((length) => ({ shape: rectangle(length, 1), count: 1 }));
  return { version: 1, grid: 'square', cells: rectangle(width, height), treasures, ...rest };
}

function expectCosts(actual, expected, label) {
  const isOff = (cost, tile) =>
    cost === null ? actual[tile] !== null : !(Math.abs((actual[tile] ?? NaN) - cost) < 1e-5);
  expect(expected.some(isOff) ? actual : expected, label).toEqual(expected);
}

function expectBestPlay(position, label) {
  const naive = naiveCosts(position);
  const advice = advise(position, FULL);
  expect(advice.optimal, label).toBe(true);
  expect(advice.expectedShovels, label).toBeCloseTo(naive?.optimum ?? 0, 9);
  expectCosts(advice.costs, naive?.costs ?? position.hits.map(() => null), label);
  if (naive?.optimum > 0) expect(naive.costs[advice.cell], label).toBeCloseTo(naive.optimum, 9);
  else expect(advice.cell, label).toBeNull();
}

describe('full advice', () => {
  // The benchmark checks all twelve.
  test.each([3, 10])('proves demo floor %i, with the cost of every first move', (number) => {
    const floor = DEMO_FLOORS[number];
    const advice = advise(stellaPosition(floor), FULL);
    expect(advice.optimal).toBe(true);
    expect(advice.expectedShovels).toBeCloseTo(floor.optimum, 5);
    expect(floor.byFirstMove[advice.cell]).toBe(floor.optimum);
    expectCosts(advice.costs, floor.byFirstMove);
  });

  test.each([
    ['known placements', true],
    ['any rules and finds', false],
  ])('agrees with a naive search of all moves, with %s', (_, plain) => {
    for (let seed = 0; seed < 60; seed++) expectBestPlay(randomPosition(seed, { plain }), `seed ${seed}`);
  });

  test('agrees with it where fragile tiles do not set each other off', () => {
    for (let seed = 0; seed < 80; seed++) {
      const position = randomPosition(seed, { plain: seed % 2 === 0 });
      const fragile = [...position.hits.keys()].filter((tile) => (tile * 7 + seed) % 5 < 3);
      expectBestPlay({ ...position, fragile, chains: false }, `seed ${seed}`);
    }
  });

  test('agrees with it where sinkings are called', () => {
    for (let seed = 0; seed < 60; seed++) {
      const position = { ...randomPosition(seed, { plain: false }), reveal: 'hit', callsSunk: true };
      expectBestPlay({ ...position, chains: seed % 3 > 0 }, `seed ${seed}`);
    }
    expectBestPlay(lines(4, 2, [2, 3], { reveal: 'hit', callsSunk: true }));
  });

  test.each([
    [false, 1.5],
    [true, 1],
  ])('with chains %s, a single under six fragile tiles in a row takes %f', (chains, shovels) => {
    const position = lines(6, 1, [1], { fragile: [0, 1, 2, 3, 4, 5], chains });
    for (const options of [FULL, {}]) {
      expect(advise(position, options)).toMatchObject({ expectedShovels: shovels, optimal: true });
    }
  });

  test('stays right on a kept table, whatever the player hits and skills turn fragile', () => {
    const skill = { id: 'crumble', trigger: 'hit', chance: 0.3, effect: 'fragile', tiles: 1 };
    for (let seed = 0; seed < 12; seed++) {
      const floor = { ...lines(4, 2, [1, 2]), hits: [1, 2, 1, 1, 1, 1, 2, 1], fragile: [seed % 8] };
      const { simulation } = simulateFloor(floor, [skill], seed);
      for (let move = 0; !simulation.finished; move++) {
        const position = simulation.position();
        expectBestPlay(position, `seed ${seed}, move ${move}`);
        const covered = [...position.hits.keys()].filter((tile) => position.hits[tile] > 0);
        simulation.hit(covered[(seed + 3 * move) % covered.length]);
      }
    }
  });

  // Source: Canon-Regularis/mayflower.
  test.each([
    [3, 3, 2, 4.5],
    [4, 3, 2, 5.117647],
    [4, 4, 3, 5.625],
  ])('on %i×%i a line of %i that shows only hits takes %f', (width, height, length, optimum) => {
    const advice = advise(lines(width, height, [length], { reveal: 'hit' }), FULL);
    expect(advice.expectedShovels).toBeCloseTo(optimum, 5);
    expect(advice.optimal).toBe(true);
  });
});

describe('quick advice', () => {
  test('opens every demo floor within 0.5% of the best move, and does not claim a proof', () => {
    for (const floor of DEMO_FLOORS) {
      const advice = advise(stellaPosition(floor));
      expect(floor.byFirstMove[advice.cell] / floor.optimum).toBeLessThan(1.005);
      expect(advice.expectedShovels / floor.optimum).toBeCloseTo(1.01, 1);
      expect(advice.optimal).toBe(false);
    }
  });

  describe('the check of its claims', () => {
    const solved = (seed) => {
      const position = randomPosition(seed, { plain: false });
      return { position, optimum: naiveCosts(position)?.optimum ?? 0 };
    };
    const demo = { position: stellaPosition(DEMO_FLOORS[11]), optimum: DEMO_FLOORS[11].optimum };
    let cases = [];
    beforeAll(() => {
      cases = [demo, ...Array.from({ length: 60 }, (_, seed) => solved(200 + seed))];
    });

    function faultsOf(change) {
      const claims = cases.map(({ position, optimum }) => ({ ...advise(position), ...change, optimum }));
      const proofs = claims.filter(({ optimal, cell }) => optimal && cell !== null);
      return [
        claims.some(({ expectedShovels, optimum }) => expectedShovels < optimum - 1e-9) && 'better than best',
        proofs.some(({ expectedShovels, optimum }) => expectedShovels > optimum + 1e-9) && 'a false proof',
        proofs.length < 30 && 'few proofs',
      ].filter(Boolean);
    }

    test('finds many proofs, all of best play, and no cost below it', () => {
      expect(faultsOf({})).toEqual([]);
    });

    test('fails advice that proves nothing, and advice that calls everything proven', () => {
      expect(faultsOf({ optimal: false })).toEqual(['few proofs']);
      expect(faultsOf({ optimal: true })).toEqual(['a false proof']);
    });
  });

  test('after a hit on a pair, advises a neighbour and never the dug tile', () => {
    const advice = advise(lines(4, 1, [2], { hits: [1, 0, 1, 1], finds: [{ cells: [1] }], reveal: 'hit' }));
    expect(advice).toEqual({ cell: 0, expectedShovels: 1.5, costs: [1.5, null, 1.5, 2.5], optimal: true });
  });

  test('digs a marked tile first', () => {
    expect(advise({ ...stellaPosition(), finds: [{ cells: [20] }] }).cell).toBe(20);
  });

  test.each([
    ['finished', { hits: [0, 0, 1], finds: [{ cells: [0, 1] }] }],
    ['contradictory', { hits: [1, 0, 1] }],
  ])('has no tile for a %s floor', (_, marks) => {
    expect(advise(lines(3, 1, [2], marks))).toMatchObject({
      cell: null,
      expectedShovels: 0,
      costs: [null, null, null],
    });
  });

  test('names a bad option', () => {
    expect(() => advise(stellaPosition(), { effort: 'all' })).toThrow(
      'options.effort: must be "quick" or "full", not "all"',
    );
  });
});

describe('a large board', () => {
  const battleship = lines(10, 10, [5, 4, 3, 3, 2], { reveal: 'hit', callsSunk: true });

  test('gets the same estimate for the same seed, in the middle of the sea', () => {
    const advice = advise(battleship, { seed: 7 });
    expect(advise(battleship, { seed: 7 })).toEqual(advice);
    expect(advice.optimal).toBe(false);
    for (const axis of battleship.cells[advice.cell]) expect(Math.abs(axis - 4.5)).toBeLessThan(2);
    // Good programs that are told of sinkings take 40 to 45 shots.
    expect(Math.abs(advice.expectedShovels - 44)).toBeLessThan(5);
  });

  test('follows up a hit', () => {
    const hits = battleship.cells.map((_, tile) => Number(tile !== 23));
    expect([13, 22, 24, 33]).toContain(advise({ ...battleship, hits, finds: [{ cells: [23] }] }).cell);
  });

  test('leaves an unwanted treasure in the ground', () => {
    const position = lines(9, 5, [4, 3, 3, 2], { finds: [{ cells: [21, 22, 23], treasure: 1 }] });
    expect([21, 22, 23]).toContain(advise(position).cell);
    position.treasures[1].wanted = false;
    expect([21, 22, 23]).not.toContain(advise(position).cell);
  });
});
