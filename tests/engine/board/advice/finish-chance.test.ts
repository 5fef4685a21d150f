import { describe, expect, test } from 'vitest';
import { advise } from '../../../../engine/board/advice/advise.ts';
import { panelAdviceSteps, panelFinishSteps } from '../../../../engine/board/advice/panel-advice.ts';
import { solve } from '../../../../engine/board/odds/solve.ts';
import { startSkills } from '../../../../engine/board/skills/skill.ts';
import { finish } from '../../../../engine/shared/steps.ts';
import { stellaPosition } from '../../../fixtures/stella.ts';
import { backtrack } from '../odds/backtracking.ts';
import { squares } from '../odds/positions.ts';

const CALLED = { reveal: 'hit', callsSunk: true };
const ships = (...lengths) => lengths.map((length) => [length, 1, 1]);
const SPLOOSH = squares(8, 8, ships(2, 3, 4), CALLED);
const chanceOf = (position, limit) => advise(position, { limit }).finishChance;

/** The shovels of every layout when `advise` names each tile. It knows no fragile tiles. */
function followAdvice(start) {
  const advised = new Map();
  return backtrack(start).map((layout) => {
    const position = { hits: start.cells.map(() => 1), finds: [], ...structuredClone(start) };
    const isDugOut = ({ tiles }) => tiles.every((tile) => position.hits[tile] === 0);
    let shovels = 0;
    for (; !layout.every(isDugOut); shovels++) {
      const key = JSON.stringify([position.hits, position.finds]);
      if (!advised.has(key)) advised.set(key, advise(position).cell);
      const tile = advised.get(key);
      const found = --position.hits[tile] === 0 && layout.find(({ tiles }) => tiles.includes(tile));
      if (!found) continue;
      if (start.reveal !== 'hit') position.finds.push({ cells: found.tiles, treasure: found.kind });
      else position.finds.push({ cells: [tile], complete: Boolean(start.callsSunk) && isDugOut(found) });
    }
    return shovels;
  });
}

test.each([
  ['hard tiles', 1e-9, squares(3, 2, ships(1, 2), { hits: [1, 2, 1, 3, 1, 2] })],
  ['called sinkings', 1e-9, squares(4, 2, ships(2, 3), CALLED)],
  ['264 layouts', 0.03, squares(4, 4, ships(2, 3))],
])('with %s the chance is that of following the advice, to within %f', (_, tolerance, position) => {
  const shovels = followAdvice(position);
  for (let limit = Math.min(...shovels); limit <= Math.max(...shovels); limit++) {
    const share = shovels.filter((spent) => spent <= limit).length / shovels.length;
    expect(Math.abs(chanceOf(position, limit) - share), `limit ${limit}`).toBeLessThan(tolerance);
  }
});

// Over all 604,584 layouts, firing at the likeliest tile wins 43.6%, and looking ahead 43.8%.
test('a fresh Sploosh Kaboom is won about 44 times in 100', () => {
  expect(Math.abs(chanceOf(SPLOOSH, 24) - 0.438)).toBeLessThan(0.03);
});

// Playing the likeliest tile over the same layouts wins 35.7% then.
test('without the calls it is won about 36 times in 100', () => {
  expect(Math.abs(chanceOf({ ...SPLOOSH, callsSunk: false }, 24) - 0.357)).toBeLessThan(0.03);
});

describe('the chance is 0 only below the fewest shovels that any layout takes', () => {
  const hit = { hits: SPLOOSH.cells.map((_, tile) => Number(tile !== 27)), finds: [{ cells: [27] }] };
  const row = (chains) => squares(6, 1, ships(6), { fragile: [0, 1, 2, 3, 4, 5], chains });
  const oneWanted = squares(8, 8, ships(2, 3, 4));
  for (const kind of [1, 2]) oneWanted.treasures[kind].wanted = false;
  test.each([
    ['Sploosh Kaboom', 9, SPLOOSH],
    ['the same after a hit', 8, { ...SPLOOSH, ...hit }],
    ['Stella Sora', 8, stellaPosition()],
    ['one wanted pair among others', 2, oneWanted],
    ['a fragile line', 1, row(true)],
    ['a fragile line without chains', 2, row(false)],
  ])('%s: %i', (_, fewest, position) => {
    expect(chanceOf(position, fewest - 1)).toBe(0);
    expect(chanceOf(position, fewest)).toBeGreaterThan(0);
  });
});

test('the chance is 1 only when the advice must finish', () => {
  expect(chanceOf(SPLOOSH, 64)).toBe(1);
  expect(chanceOf(SPLOOSH, 50)).toBeLessThan(1);
  const pair = (marks) => squares(3, 1, ships(2), marks);
  expect(chanceOf(pair({ hits: [0, 0, 1], finds: [{ cells: [0, 1] }] }), 0)).toBe(1);
  expect(chanceOf(pair({ hits: [1, 0, 1] }), 9)).toBe(0);
});

test('a skill can finish a floor that the shovels alone cannot', () => {
  const position = squares(2, 1, ships(2));
  const skills = startSkills([{ id: 'free', trigger: 'hit', effect: 'free', chance: 0.5, first: 1 }]);
  const request = { position, limit: 1, advice: { cell: 0, expectedShovels: 1.5 } };
  expect(finish(panelFinishSteps({ ...request, skills: [] }))).toBe(0);
  expect(Math.abs(finish(panelFinishSteps({ ...request, skills })) - 0.5)).toBeLessThan(0.03);
});

test('a skill that cannot help gives a hopeless floor no chance', () => {
  // Two pairs take four shovels, and only a shovel on an empty tile can be free.
  const position = squares(4, 4, [[2, 1, 2]]);
  const skills = startSkills([{ id: 'free', trigger: 'empty', effect: 'free', chance: 0.25, limit: 1 }]);
  const advice = finish(panelAdviceSteps({ position, skills }, 'quick'));
  expect(finish(panelFinishSteps({ position, skills, advice, limit: 3 }))).toBeCloseTo(0, 6);
});

test('a hit that was not called sunk has more of its ship to come', () => {
  const marks = { hits: [0, 0, 1, 1, 1, 1], finds: [{ cells: [0] }, { cells: [1] }], reveal: 'hit' };
  const position = squares(6, 1, ships(2, 3), marks);
  expect(solve(position).layouts).toBe(4);
  expect(solve({ ...position, callsSunk: true }).probability).toEqual([1, 1, 1, 0.5, 1, 0.5]);
});

test.each([-1, 2.5, '24', Number.NaN])('refuses the limit %o', (limit) => {
  expect(() => advise(SPLOOSH, { limit })).toThrow(/^options\.limit: /);
});
