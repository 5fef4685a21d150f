import { expect, test } from 'vitest';
import { SKILLS } from '../../../../assets/games/skills.ts';
import { advise } from '../../../../engine/board/advice/advise.ts';
import { positionOf } from '../../../../engine/board/game/floor.ts';
import { firedStep, questionOf } from '../../../../engine/board/game/question.ts';
import { applyStep } from '../../../../engine/board/game/reduce.ts';
import { groundOf, openedBy } from '../../../../engine/board/position/dig.ts';
import { withDefaults } from '../../../../engine/board/position/position.ts';
import { Simulation } from '../../../../engine/board/skills/simulation.ts';
import { createRandom, randomBelow } from '../../../../engine/shared/random.ts';
import { stellaPosition } from '../../../fixtures/stella.ts';
import { simulateFloor } from '../../../support/simulate-floor.ts';
import { after, grade, hit, preset, skills } from '../game/support.ts';
import { backtrack } from '../odds/backtracking.ts';
import { rectangle } from '../odds/positions.ts';

const GRADES = ['fragile', 'fragile', 'normal', 'normal', 'hard'];

/** The reducer's state at the start of a small game with random rules and grades. */
function randomFloor(random, ...steps) {
  const pick = (items) => items[randomBelow(random, items.length)];
  const normal = pick([1, 2]);
  const game = {
    ...preset('stellaSora'),
    grid: pick(['hex', 'square']),
    cells: rectangle(
      ...pick([
        [4, 2],
        [3, 3],
        [7, 1],
      ]),
    ),
    treasures: pick([[1], [2], [1, 2]]).map((length) => ({ shape: rectangle(length, 1), count: 1 })),
    durability: { hits: { fragile: pick([1, normal]), normal, hard: normal + 1 }, chains: random() < 0.5 },
  };
  return after([game.cells.map((_, tile) => grade(tile, pick(GRADES))), ...steps], game);
}

function expectSameTiles(state, simulation, label) {
  const [logged, simulated] = [positionOf(state), simulation.position()];
  expect([logged.hits, logged.fragile], label).toEqual([simulated.hits, simulated.fragile]);
}

test.each([
  [true, [0, 3, 10]],
  [false, [0, 3]],
])('with chains %s, a tile opens %j, and a distant fragile tile stays', (chains, opened) => {
  const position = withDefaults({ ...stellaPosition(), fragile: [3, 10, 12], chains });
  expect(openedBy(groundOf(position), 0)).toEqual(opened);
});

test('following the advice, the reducer and the simulator dig alike, and spend what it foresaw', () => {
  for (let seed = 0; seed < 14; seed++) {
    const start = randomFloor(createRandom(seed));
    const position = positionOf(start);
    const spent = backtrack(position).map((layout) => {
      const simulation = new Simulation({ position, neighbours: start.neighbours, skills: [] }, layout);
      let state = start;
      while (!simulation.finished) {
        const { cell } = advise(simulation.position());
        simulation.hit(cell);
        state = applyStep(state, [hit(cell)]);
        expectSameTiles(state, simulation, `seed ${seed}`);
      }
      return state.spent;
    });
    const mean = spent.reduce((sum, each) => sum + each) / spent.length;
    expect(advise(position).expectedShovels, `seed ${seed}`).toBeCloseTo(mean, 9);
  }
});

test('the reducer and the simulator dig alike under each skill', () => {
  for (let seed = 0; seed < 10 * SKILLS.length; seed++) {
    const random = createRandom(seed);
    const skill = SKILLS[seed % SKILLS.length];
    let state = randomFloor(random, skills(skill.id));
    const { simulation, opening } = simulateFloor(positionOf(state), [skill], seed, state.durability.hits);
    const answer = (firings) =>
      firings.flatMap(({ slot, tiles }) => firedStep({ dig: state.digs.length - 1, slot, skill }, tiles));
    state = applyStep(state, answer(opening));
    while (!simulation.finished) {
      expectSameTiles(state, simulation, `${skill.id}, seed ${seed}`);
      const covered = [...state.tiles.keys()].filter((tile) => state.tiles[tile].hits > 0);
      const tile = covered[randomBelow(random, covered.length)];
      state = applyStep(state, [hit(tile)]);
      state = applyStep(state, answer(simulation.hit(tile).firings));
    }
    expect(state.spent).toBe(simulation.shovels);
  }
});

test('skills see normal tiles that take 2 hits', () => {
  const durability = { hits: { fragile: 1, normal: 2, hard: 3 }, chains: true };
  const state = after([grade(0, 'hard'), skills('enterFragile')], { ...preset('stellaSora'), durability });
  expect(questionOf(state).candidates).toEqual([...state.tiles.keys()].slice(1));
  const { simulation } = simulateFloor(positionOf(state), state.skills, 0, durability.hits);
  const { hits, fragile } = simulation.position();
  expect(fragile.map((tile) => hits[tile])).toEqual([1, 1, 1]);
});
