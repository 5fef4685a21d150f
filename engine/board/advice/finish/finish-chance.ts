// The chance that following the advice finishes the floor within a limit.
//
// Idea: while the layouts can be listed, play them all. Beyond that, or with skills, a faster player stands in
// for the advice in simulated games.
// Invariant: the chance is 0 only if no way to play can finish, and 1 only if the advice must.
// Cost: that of the games, of which a chance near a half takes about 2,400.
import { clamp } from '../../../shared/numbers.ts';
import { createRandom } from '../../../shared/random.ts';
import type { Steps } from '../../../shared/steps.ts';
import { drawLayouts, listLayouts } from '../../odds/layouts.ts';
import type { Layout } from '../../odds/model.ts';
import { Simulation, type SkillRules } from '../../skills/simulation.ts';
import { canStillFire } from '../../skills/skill.ts';
import type { Advice } from '../advice.ts';
import type { Analysis } from '../analysis.ts';
import { RolloutPolicy } from '../rollout-policy.ts';
import { mayFinish } from './can-finish.ts';
import { countFinished } from './every-layout.ts';
import { followerOf } from './follower.ts';

export interface FinishQuestion extends SkillRules {
  /** The shovels that are left. */
  readonly limit: number;
  readonly advice: Pick<Advice, 'cell' | 'expectedShovels'>;
}

/** As many as quick advice lists, so its expected shovels are not simulated. */
const MOST_LISTED = 20_000;
/** The 95% margin of the simulated games. It leaves a third of the promised 0.03 to the stand-in. */
const MARGIN = 0.02;
const GAMES = { least: 200, most: Math.ceil((0.98 / MARGIN) ** 2) };
/** A chance that is not certain keeps this far from 0 and 1. */
const DOUBT = 1e-9;

export function* finishChanceSteps(
  analysis: Analysis,
  question: FinishQuestion,
  seed: number,
): Steps<number> {
  const { position, model, tally } = analysis;
  const { limit, advice } = question;
  if (advice.cell === null) return Number(tally.layouts > 0);
  if (limit >= position.hits.reduce((sum, hits) => sum + hits)) return 1;
  const hasSkills = question.skills.some(canStillFire);
  const layouts = tally.layouts <= MOST_LISTED ? listLayouts(model, MOST_LISTED) : undefined;
  if ((!hasSkills || limit === 0) && !mayFinish(analysis, limit, layouts)) return 0;

  if (layouts && !hasSkills) {
    const { choose, isExact } = followerOf(analysis, seed);
    const finished = yield* countFinished(position, layouts, advice.cell, choose, limit);
    return clamp(finished / layouts.length, DOUBT, isExact ? 1 : 1 - DOUBT);
  }
  const shovels = yield* simulate(analysis, question, advice.cell, layouts ? Infinity : limit, seed);
  // The allowance below would finish games that nobody can.
  if (shovels.every((each) => each > limit)) return DOUBT;
  // Where the advice knows its own mean, the stand-in is allowed the shovels by which it lags behind.
  const lag = layouts
    ? shovels.reduce((sum, each) => sum + each) / shovels.length - advice.expectedShovels
    : 0;
  return clamp(shareWithin(shovels, limit + lag), DOUBT, 1 - DOUBT);
}

/** The shovels of as many games as the margin needs. Each is cut off once it is past `most`. */
function* simulate(
  analysis: Analysis,
  { skills, grades, limit }: FinishQuestion,
  first: number,
  most: number,
  seed: number,
): Steps<number[]> {
  const { position, neighbours, model } = analysis;
  const random = createRandom(seed);
  const policy = new RolloutPolicy(analysis);
  const play = (layout: Layout): number => {
    const simulation = new Simulation({ position, neighbours, skills, grades }, layout, random);
    simulation.hit(first);
    return policy.playOut(simulation, most);
  };
  const shovels: number[] = [];
  let won = 0;
  for (const layout of drawLayouts(model, GAMES.most, random)) {
    const games = shovels.push(play(layout));
    if (shovels[games - 1] <= limit) won++;
    const chance = (won + 2) / (games + 4);
    if (games >= GAMES.least && games >= 4 * chance * (1 - chance) * GAMES.most) break;
    yield;
  }
  return shovels;
}

/** A limit between two whole numbers gives a share between theirs. */
function shareWithin(shovels: readonly number[], limit: number): number {
  return shovels.reduce((sum, each) => sum + clamp(limit + 1 - each, 0, 1), 0) / shovels.length;
}
