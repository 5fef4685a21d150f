import { describe, expect, test } from 'vitest';
import { SKILLS } from '../../../../assets/games/skills.ts';
import { reasonFor } from '../../../../engine/board/advice/explain.ts';
import { panelAdviceSteps } from '../../../../engine/board/advice/panel-advice.ts';
import { dropProofCache } from '../../../../engine/board/advice/proof-cache.ts';
import { detailedOdds } from '../../../../engine/board/odds/detailed-odds.ts';
import { startSkills } from '../../../../engine/board/skills/skill.ts';
import { finish } from '../../../../engine/shared/steps.ts';
import { stellaPosition } from '../../../fixtures/stella.ts';
import { squares } from '../odds/positions.ts';
import { naiveCosts } from './naive.ts';

const skillsOf = (...ids) => startSkills(SKILLS.filter(({ id }) => ids.includes(id)));
const adviceOn = (position, skills = []) => finish(panelAdviceSteps({ position, skills }, 'quick'));

const fleet = (side, ...ships) =>
  squares(
    side,
    side,
    ships.map((length) => [length, 1, 1]),
    { reveal: 'hit' },
  );

test.each([
  ['a floor that a table proves', 'proof', stellaPosition()],
  ['the same while a skill can fire', 'nothing', stellaPosition(), skillsOf('emptyFree')],
  ['a board that a search may prove', 'proof', fleet(4, 2, 3)],
  ['too many layouts to weigh every tile at once', 'moreTiles', fleet(8, 3, 4)],
  ['too many layouts to list', 'nothing', fleet(8, 2, 3, 4)],
  ['too many tiles for a proof, all of them weighed', 'nothing', fleet(8, 3)],
])('what more effort may add on %s: %s', (_, prospect, position, skills = []) => {
  expect(adviceOn(position, skills)).toMatchObject({ optimal: false, prospect });
});

describe('advice that knows a skill', () => {
  // One single, with the tiles in a row. Without skills, the cheap tile 0 comes first.
  const row = squares(5, 1, [[1, 1, 1]], { hits: [1, 2, 2, 2, 2] });

  test('spends doubled hits on hard tiles', () => {
    const floor = { ...row, hits: [1, 1, 2, 2, 2] };
    const skills = startSkills([{ id: 'double', trigger: 'hit', first: 1, effect: 'double' }]);
    const advice = adviceOn(floor, skills);
    expect(adviceOn(floor).cell).toBe(0);
    expect(advice).toMatchObject({ bySkills: true, optimal: false });
    expect(floor.hits[advice.cell]).toBe(2);
    // The five tiles open after 1, 2, 3, 5 and 7 shovels.
    expect(advice.expectedShovels).toBeCloseTo(3.6, 0);
  });

  test('aims a splash where it has neighbours to hit', () => {
    const sea = squares(3, 1, [[1, 1, 1]]);
    const advice = adviceOn(sea, skillsOf('firstSplash'));
    expect(advice.cell).toBe(1);
    expect(advice.expectedShovels).toBeCloseTo(1, 0);
  });

  test('keeps the tile but lowers the cost where shovels are merely free', () => {
    const [plain, lucky] = [adviceOn(row), adviceOn(row, skillsOf('normalFree'))];
    expect(lucky).toMatchObject({ cell: plain.cell, bySkills: false, optimal: false });
    expect(lucky.expectedShovels).toBeLessThan(plain.expectedShovels - 0.5);
  });

  test('is proven again once the skill is spent', () => {
    const spent = skillsOf('brokenSplash').map((state) => ({ ...state, seen: 1, fired: 1 }));
    expect(adviceOn(row, [...spent, ...skillsOf('enterFragile')])).toEqual({
      ...adviceOn(row),
      optimal: true,
    });
  });
});

test('two proofs of different floors may take turns, and a dropped one does no harm', () => {
  const floors = [
    [1, 2, 1, 1, 3, 1],
    [2, 1, 1, 3, 1, 1],
    [1, 1, 2, 1, 1, 2],
  ].map((hits) =>
    squares(
      3,
      2,
      [
        [1, 1, 1],
        [2, 1, 1],
      ],
      { hits },
    ),
  );
  const proofs = floors.map((position) => panelAdviceSteps({ position, skills: [] }, 'full'));
  for (const proof of [...proofs, ...proofs]) expect(proof.next().done).toBe(false);
  for (const at of [2, 0])
    expect(finish(proofs[at]).expectedShovels).toBeCloseTo(naiveCosts(floors[at]).optimum, 9);
});

test.each([
  [{ kind: 'likeliest' }, {}],
  [{ kind: 'sure' }, { finds: [{ cells: [0] }] }],
  [{ kind: 'harder', rival: 1, count: 9 }, { hits: [1, 9, 9, 1] }],
  [{ kind: 'chain', count: 2 }, { fragile: [1, 2] }],
])('gives the reason %o', (reason, marks) => {
  const position = squares(4, 1, [[2, 1, 1]], marks);
  const advice = adviceOn(position);
  expect(reasonFor(position, advice, advice.cell)).toEqual(reason);
});

test('proves a half-broken tile from the kept table only if it was a best move', () => {
  const floor = squares(3, 2, [[2, 1, 1]], { hits: [2, 3, 3, 2, 3, 2] });
  const prove = (position) => finish(panelAdviceSteps({ position, skills: [] }, 'full'));
  const before = naiveCosts(floor);
  const wasBest = before.costs.map((cost) => cost < before.optimum + 1e-9);
  expect(new Set(wasBest).size).toBe(2);
  for (const [tile, hits] of floor.hits.entries()) {
    const worn = { ...floor, hits: floor.hits.with(tile, hits - 1) };
    prove(floor);
    const advice = prove(worn);
    const { optimum, costs } = naiveCosts(worn);
    expect(advice.optimal).toBe(true);
    expect(advice.expectedShovels).toBeCloseTo(optimum, 9);
    expect(costs[advice.cell]).toBeCloseTo(optimum, 9);
    expect(advice.costs.includes(null)).toBe(wasBest[tile]);
  }
});

describe('memory', () => {
  // Its table has 2^18 states, which take 2 MB.
  const request = {
    position: squares(4, 4, [
      [2, 1, 1],
      [3, 1, 1],
    ]),
    skills: [],
  };
  const prove = (megabytes) => {
    const steps = panelAdviceSteps(request, 'full', megabytes);
    for (let pauses = 0; ; pauses++) {
      const { done, value } = steps.next();
      if (done) return { ...value, pauses };
    }
  };

  test('a proof that does not fit gives way to an estimate', () => {
    dropProofCache();
    const [estimate, proof] = [prove(1), prove(4)];
    expect([estimate.optimal, proof.optimal]).toEqual([false, true]);
    expect(estimate.expectedShovels / proof.expectedShovels).toBeCloseTo(1, 1);
  });

  test('a table is kept until it is dropped', () => {
    const first = prove();
    expect(prove()).toEqual({ ...first, pauses: 0 });
    dropProofCache();
    expect(prove().pauses).toBeGreaterThan(100);
  });

  test('a count that does not fit gives way to a sample', () => {
    const position = squares(8, 8, [
      [2, 1, 1],
      [3, 1, 1],
      [4, 1, 1],
    ]);
    expect([detailedOdds(position, 'instant', 0.1).exact, detailedOdds(position, 'instant').exact]).toEqual([
      false,
      true,
    ]);
  });
});

test('a sinking that went unrecorded does not leave the panel without odds or advice', () => {
  const marks = {
    reveal: 'hit',
    callsSunk: true,
    hits: [0, 0, 0, 1, 1, 1],
    finds: [{ cells: [0] }, { cells: [1] }],
  };
  const position = squares(6, 1, [[2, 1, 2]], marks);
  expect(detailedOdds(position).probability).toEqual([1, 1, 0, 0.5, 1, 0.5]);
  expect(adviceOn(position).cell).toBe(4);
});
