// Practice: the simulator plays the game's part. What it reveals is logged as the moves that a player
// would have entered, so a practice floor is drawn, undone and stored like any other.
// Invariant: the same digs on the same set-up meet the same luck, also after an undo.

import { DigspotError } from '../../shared/errors.ts';
import { createRandom, type Random, randomBelow, shuffled } from '../../shared/random.ts';
import { drawLayouts } from '../odds/layouts.ts';
import { buildModel } from '../odds/model.ts';
import { type Firing, Simulation } from '../skills/simulation.ts';
import { type Skill, startSkills } from '../skills/skill.ts';
import { type Floor, type FloorState, isCovered, positionOf, type Setup, untouchedFloor } from './floor.ts';
import { type Game, type Grade, gradesOf, treasuresOfSignals } from './game.ts';
import type { Move, Step } from './move.ts';
import { firedStep, unfiredStep } from './question.ts';
import { applyStep, replay } from './reduce.ts';
import { trackSkills } from './skill-states.ts';

type Hidden = NonNullable<Setup['hidden']>;

/** About the mix of Stella Sora's later floors. */
const GRADE_SHARES: Record<Grade, number> = { fragile: 2, normal: 12, hard: 4, superHard: 2 };

/** A random floor of the same game and round, with some of `skills` if it has any. Throws if no layout is found. */
export function dealPractice(like: FloorState, skills: readonly Skill[], seed: number): Setup {
  const random = createRandom(seed);
  const { game, number, durability } = like;
  const setup = {
    number,
    treasures: dealTreasures(like, random),
    durability,
    stock: null,
    callsSunk: game.callsSunk,
  };
  const dealt: Step = [
    ...dealGrades(game, random),
    { type: 'skills', skills: shuffled(skills, random).slice(0, game.skillSlots ?? 0) },
  ];
  const start = applyStep(untouchedFloor(game, setup), dealt);
  const layout = drawLayouts(buildModel(positionOf(start)), 1, random).at(0);
  if (!layout) throw new DigspotError('no-practice', 'No layout fits the board');
  const hidden = { seed, layout: layout.map(({ kind, tiles }) => ({ kind, tiles: [...tiles] })) };
  const entering = firingMoves(start, -1, simulationOf(start, hidden).enter());
  return { ...setup, hidden, opening: [...dealt, ...entering] };
}

function dealTreasures({ treasures, game: { signals } }: FloorState, random: Random): Game['treasures'] {
  if (!signals) return treasures;
  const kinds = Array.from({ length: signals }, () => randomBelow(random, treasures.length));
  return treasuresOfSignals(treasures, kinds);
}

function dealGrades({ cells, durability }: Game, random: Random): Move[] {
  const pool = gradesOf(durability).flatMap((grade) => Array<Grade>(GRADE_SHARES[grade]).fill(grade));
  return cells.flatMap((_, tile): Move[] => {
    const grade = pool[randomBelow(random, pool.length)];
    return grade === 'normal' ? [] : [{ type: 'grade', tile, grade }];
  });
}

function simulationOf(start: FloorState, { layout, seed }: Hidden): Simulation {
  return new Simulation(
    {
      position: positionOf(start),
      neighbours: start.neighbours,
      skills: startSkills(start.skills),
      grades: start.durability.hits,
    },
    layout.map((treasure) => ({ ...treasure, halo: [] })),
    createRandom(seed, 1),
  );
}

/** The step's shovels with all that they bring about. Its other moves are dropped: here the game tells. */
export function playOut(game: Game, floor: Floor, step: Step): Step {
  const { hidden, opening = [] } = floor.setup;
  if (!hidden) return step;
  const dealt = opening.slice(0, opening.findIndex(({ type }) => type === 'skills') + 1);
  const simulation = simulationOf(applyStep(untouchedFloor(game, floor.setup), dealt), hidden);
  let state = replay(game, floor);
  simulation.enter();
  for (const { tile } of state.digs) simulation.hit(tile);

  const played: Step = [];
  for (const move of step) {
    if (move.type !== 'hit' && move.type !== 'break') continue;
    while (isCovered(state, move.tile) && !simulation.finished) {
      const moves = shovel(simulation, state, move.tile);
      state = applyStep(state, moves);
      played.push(...moves);
      if (move.type === 'hit') break;
    }
  }
  return played;
}

function shovel(simulation: Simulation, state: FloorState, tile: number): Step {
  const { firings } = simulation.hit(tile);
  const known = new Set(state.finds.map(({ cells, treasure }) => String([treasure, cells])));
  const finds = simulation
    .position()
    .finds.filter(({ cells, treasure }) => !known.has(String([treasure, cells])));
  const moves: Step = [
    { type: 'hit', tile },
    ...firingMoves(state, state.digs.length, firings),
    ...finds.map((find): Move => ({ type: 'find', ...find })),
  ];
  return [...moves, ...trackSkills(applyStep(state, moves)).due.flatMap(unfiredStep)];
}

function firingMoves({ skills }: FloorState, dig: number, firings: readonly Firing[]): Move[] {
  const moves = firings.flatMap(({ slot, tiles }) => firedStep({ dig, slot, skill: skills[slot] }, tiles));
  // Two skills may fire for one shovel, which comes back only once.
  const refund = moves.find(({ type }) => type === 'refund');
  return moves.filter((move) => move.type !== 'refund' || move === refund);
}

/** The skills that fired in the latest step, or on entering the floor if none has been played. */
export function lastFired({ setup, steps }: Floor, { skills }: FloorState): Skill[] {
  const moves = steps.at(-1) ?? setup.opening ?? [];
  return skills.filter((_, slot) =>
    moves.some((move) => move.type === 'answer' && move.fired && move.slot === slot),
  );
}
