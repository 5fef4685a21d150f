// Advice that knows the floor's skills, by simulation.
//
// Idea: every tile plays the same simulated games as a first move, and the worse half drops out after each
// heat. The winner then meets the advice that ignores the skills on fresh games, since a winner's own
// record flatters it. Invariant: that advice stands unless it clearly loses. Cost: about 7,000 games on 21 tiles.
import { drawLayouts } from '../odds/layouts.ts';
import type { Layout } from '../odds/model.ts';
import { createRandom } from '../shared/random.ts';
import { Simulation } from '../skills/simulation.ts';
import type { SkillState } from '../skills/skill.ts';
import { type Advice, adviceFrom } from './advice.ts';
import { Hunch } from './hunch.ts';
import type { Prospect } from './prospect.ts';
import { rankTiles } from './ranking.ts';
import type { Steps } from './steps.ts';

/** How many tiles start in each heat, and how many games each of them plays. */
const HEATS = [
  { tiles: 16, games: 40 },
  { tiles: 8, games: 80 },
  { tiles: 3, games: 200 },
];
const FINAL_GAMES = 400;
/** The standard errors by which a tile must lead in the final. */
const CLEAR_LEAD = 1.5;

interface Game {
  readonly layout: Layout;
  readonly seed: number;
}

type Play = (tile: number, games: readonly Game[], skills?: readonly SkillState[]) => number[];

/** `blind` is the advice that ignores the skills. */
export function* raceWithSkills(
  prospect: Prospect,
  skills: readonly SkillState[],
  blind: Advice,
  seed: number,
): Steps<Advice> {
  const holder = blind.cell;
  if (holder === null) return blind;
  const total = HEATS.reduce((sum, { games }) => sum + games, FINAL_GAMES);
  const deck = drawLayouts(prospect.model, total, createRandom(seed)).map((layout, at) => ({
    layout,
    seed: at,
  }));
  const play = player(prospect, skills, seed);
  let field = rankTiles(prospect).flatMap(({ tile }) => (tile === holder ? [] : { tile, lag: 0 }));
  let played = 0;
  for (const heat of HEATS) {
    const games = deck.slice(played, played + heat.games);
    const pace = sum(play(holder, games));
    played += heat.games;
    field = field.slice(0, heat.tiles);
    for (const runner of field) {
      runner.lag += sum(play(runner.tile, games)) - pace;
      yield;
    }
    field.sort((one, other) => one.lag - other.lag);
  }
  const games = deck.slice(played);
  const pace = play(holder, games);
  const expected = blind.expectedShovels + (sum(pace) - sum(play(holder, games, []))) / games.length;
  const costs: Advice['costs'] = blind.costs.map(() => null);
  costs[holder] = expected;
  for (const { tile, lag } of field) costs[tile] = expected + Math.max(0, lag / played);
  const challenger = field.find(({ lag }) => lag < 0)?.tile;
  if (challenger !== undefined) costs[challenger] = expected + clearLag(play(challenger, games), pace);
  return adviceFrom(costs, false, [holder]);
}

function player(prospect: Prospect, floorSkills: readonly SkillState[], seed: number): Play {
  const { position, neighbours } = prospect;
  const hunch = new Hunch(prospect);
  return (tile, games, skills = floorSkills) =>
    games.map((game) => {
      const simulation = new Simulation(
        { position, neighbours, skills },
        game.layout,
        createRandom(seed, game.seed),
      );
      while (simulation.site.hits[tile] > 0) simulation.hit(tile);
      return hunch.playOut(simulation);
    });
}

/** The mean shovels by which `own` lags behind `pace`. A lead that luck could explain counts as 0. */
function clearLag(own: readonly number[], pace: readonly number[]): number {
  const lags = own.map((shovels, game) => shovels - pace[game]);
  const mean = sum(lags) / lags.length;
  const error = Math.sqrt(sum(lags.map((lag) => (lag - mean) ** 2))) / lags.length;
  return mean < -CLEAR_LEAD * error ? mean : Math.max(0, mean);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
