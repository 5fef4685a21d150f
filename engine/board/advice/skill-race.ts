// Advice that knows the floor's skills, by simulation.
//
// Idea: every tile plays the same simulated games as a first move, and the worse half drops out after each
// heat. The winner then meets the advice that ignores the skills on fresh games, since a winner's own
// record flatters it. Invariant: that advice stands unless it clearly loses, and loses through the skills.
// Cost: 2,000 to 3,200 games.

import { createRandom } from '../../shared/random.ts';
import { mean } from '../../shared/statistics.ts';
import type { Steps } from '../../shared/steps.ts';
import { drawLayouts } from '../odds/layouts.ts';
import type { Layout } from '../odds/model.ts';
import { Simulation, type SkillRules } from '../skills/simulation.ts';
import type { SkillState } from '../skills/skill.ts';
import { type Advice, adviceFrom } from './advice.ts';
import type { Analysis } from './analysis.ts';
import { rankTiles } from './ranking.ts';
import { RolloutPolicy } from './rollout-policy.ts';

/** How many tiles start in each heat, and how many games each of them plays. */
const HEATS = [
  { tiles: 12, games: 40 },
  { tiles: 6, games: 80 },
  { tiles: 2, games: 160 },
];
const FINAL_GAMES = 400;
/** The standard errors by which a tile must lead in the final. */
const CLEAR_LEAD = 2;

interface SimulatedGame {
  readonly layout: Layout;
  readonly seed: number;
}

interface Runner {
  readonly tile: number;
  /** The mean shovels by which it is behind the tile advised without skills. */
  lag: number;
}

/** The shovels of each game, when `tile` is broken first. */
type Play = (tile: number, games: readonly SimulatedGame[], skills?: readonly SkillState[]) => number[];

/** `blind` is the advice that ignores the skills. */
export function* raceWithSkills(
  analysis: Analysis,
  { skills, grades }: SkillRules,
  blind: Advice,
  seed: number,
): Steps<Advice> {
  const holder = blind.cell;
  if (holder === null) return blind;
  const total = HEATS.reduce((sum, { games }) => sum + games, FINAL_GAMES);
  const games = drawLayouts(analysis.model, total, createRandom(seed)).map((layout, at) => ({
    layout,
    seed: at,
  }));
  const final = games.splice(0, FINAL_GAMES);
  const play = player(analysis, { skills, grades }, seed);
  const field = yield* runHeats(analysis, holder, games, play);

  const [pace, plainPace] = [play(holder, final), play(holder, final, [])];
  const expected = blind.expectedShovels + mean(pace) - mean(plainPace);
  const costs: Advice['costs'] = blind.costs.map(() => null);
  costs[holder] = expected;
  for (const { tile, lag } of field) costs[tile] = expected + Math.max(0, lag);
  if (field.length > 0 && field[0].lag < 0) {
    const { tile } = field[0];
    // A lead that shows without the skills too is only a weakness of the simulated play.
    const falseLead = Math.max(0, mean(plainPace) - mean(play(tile, final, [])));
    costs[tile] = expected + clearLag(play(tile, final).map((shovels, at) => shovels - pace[at] + falseLead));
  }
  return adviceFrom(costs, false, [holder]);
}

/** The runners, the best first. Stops early once none is ahead of the `holder`. */
function* runHeats(
  analysis: Analysis,
  holder: number,
  games: readonly SimulatedGame[],
  play: Play,
): Steps<Runner[]> {
  const field = rankTiles(analysis).flatMap(({ tile }) => (tile === holder ? [] : { tile, lag: 0 }));
  field.splice(HEATS[0].tiles);
  let played = 0;
  for (const heat of HEATS) {
    const fresh = games.slice(played, played + heat.games);
    const pace = mean(play(holder, fresh));
    played += heat.games;
    for (const runner of field.slice(0, heat.tiles)) {
      runner.lag += ((mean(play(runner.tile, fresh)) - pace - runner.lag) * heat.games) / played;
      yield;
    }
    field.sort((one, other) => one.lag - other.lag);
    if (heat !== HEATS[0] && !field.some(({ lag }) => lag < 0)) break;
  }
  return field;
}

function player(analysis: Analysis, rules: SkillRules, seed: number): Play {
  const { position, neighbours } = analysis;
  const policy = new RolloutPolicy(analysis);
  return (tile, games, skills = rules.skills) =>
    games.map((game) => {
      const simulation = new Simulation(
        { position, neighbours, skills, grades: rules.grades },
        game.layout,
        createRandom(seed, game.seed),
      );
      while (simulation.floor.hits[tile] > 0) simulation.hit(tile);
      return policy.playOut(simulation);
    });
}

/** The mean of the lags. A lead that luck could explain counts as 0. */
function clearLag(lags: readonly number[]): number {
  const lag = mean(lags);
  const error = Math.sqrt(mean(lags.map((each) => (each - lag) ** 2)) / lags.length);
  return lag < -CLEAR_LEAD * error ? lag : Math.max(0, lag);
}
