import type { Steps } from '../../shared/steps.ts';
import { parsePosition } from '../position/parse-position.ts';
import type { Position } from '../position/position.ts';
import type { SkillRules } from '../skills/simulation.ts';
import { canStillFire } from '../skills/skill.ts';
import type { Advice } from './advice.ts';
import { type Analysis, analyse } from './analysis.ts';
import { type FinishQuestion, finishChanceSteps } from './finish/finish-chance.ts';
import { adviceSteps, type Effort, type Prospect, prospectOf } from './methods.ts';
import { finishWornTile } from './proof-cache.ts';
import { raceWithSkills } from './skill-race.ts';

/** One seed for all, so that two views of a floor, or an undo and a redo, get the same advice. */
const SEED = 0;

export interface AdviceRequest extends SkillRules {
  readonly position: Position;
}

export interface FinishRequest extends AdviceRequest, FinishQuestion {}

/** Advice for the panel: it knows the skills, and carries what is needed to explain it. */
export interface PanelAdvice extends Advice {
  /** Per tile, the chance that it is covered and holds a wanted treasure. */
  readonly chance: number[];
  /** The skills make another tile the best. */
  readonly bySkills: boolean;
  /** Nothing is proven while a skill can still fire. */
  readonly prospect: Prospect;
}

export function* panelAdviceSteps(
  request: AdviceRequest,
  effort: Effort,
  megabytes?: number,
): Steps<PanelAdvice> {
  const { position, skills } = request;
  const analysis = analyseForPanel(position, megabytes);
  const finishing = effort === 'full' ? yield* finishWornTile(analysis) : undefined;
  const blind = finishing ?? (yield* adviceSteps(analysis, effort, SEED, megabytes));
  const hasSkills = skills.some(canStillFire);
  const advice = hasSkills ? yield* raceWithSkills(analysis, request, blind, SEED) : blind;
  const prospect = advice.optimal || hasSkills ? 'nothing' : prospectOf(analysis, megabytes);
  return { ...advice, chance: analysis.chance, bySkills: advice.cell !== blind.cell, prospect };
}

export function* panelFinishSteps(request: FinishRequest, megabytes?: number): Steps<number> {
  return yield* finishChanceSteps(analyseForPanel(request.position, megabytes), request, SEED);
}

/** As the panel's odds do, this allows for a sinking that has gone unrecorded where nothing else fits. */
function analyseForPanel(position: Position, megabytes?: number): Analysis {
  const full = parsePosition(position);
  const analysis = analyse(full, SEED, megabytes);
  const isMissingCall = full.callsSunk && analysis.tally.layouts === 0;
  return isMissingCall ? analyse({ ...full, callsSunk: false }, SEED, megabytes) : analysis;
}
