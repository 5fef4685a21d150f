import type { Steps } from '../../shared/steps.ts';
import { parsePosition } from '../position/parse-position.ts';
import type { Position } from '../position/position.ts';
import type { SkillRules } from '../skills/simulation.ts';
import { canStillFire } from '../skills/skill.ts';
import type { Advice } from './advice.ts';
import { adviceSteps, type Effort } from './advise.ts';
import { analyse } from './analysis.ts';
import { finishWornTile } from './proof-cache.ts';
import { rankTiles } from './ranking.ts';
import { raceWithSkills } from './skill-race.ts';

/** One seed for all, so that two views of a floor, or an undo and a redo, get the same advice. */
const SEED = 0;

export interface AdviceRequest extends SkillRules {
  readonly position: Position;
  /** The shovels that are left, for `finishChance`. */
  readonly limit?: number;
}

/** Advice for the panel: it knows the skills, and carries what is needed to explain it. */
export interface PanelAdvice extends Advice {
  /** Per tile, the chance that it is covered and holds a wanted treasure. */
  readonly chance: number[];
  /** The skills make another tile the best. */
  readonly bySkills: boolean;
}

export function* panelAdviceSteps(request: AdviceRequest, effort: Effort): Steps<PanelAdvice> {
  const { position, skills } = request;
  const analysis = analyse(parsePosition(position), SEED);
  const finishing = effort === 'full' ? yield* finishWornTile(analysis) : undefined;
  const blind = finishing ?? (yield* adviceSteps(analysis, effort, SEED));
  const advice = skills.some(canStillFire) ? yield* raceWithSkills(analysis, request, blind, SEED) : blind;
  const costs = [...advice.costs];
  // A short search may weigh only a tile or two, and the panel still has runners-up to show.
  if (advice === blind && !blind.optimal) {
    for (const { tile, extra } of rankTiles(analysis)) costs[tile] ??= advice.expectedShovels + extra;
  }
  return { ...advice, costs, chance: analysis.chance, bySkills: advice.cell !== blind.cell };
}

/** Whether more effort can add to the quick advice. Nothing is proven while a skill can still fire. */
export function isWorthProving({ skills }: AdviceRequest, quick: PanelAdvice): boolean {
  return !quick.optimal && !skills.some(canStillFire);
}
