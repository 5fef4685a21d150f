import * as v from 'valibot';
import { seedSchema } from '../../shared/random.ts';
import { finish, type Steps } from '../../shared/steps.ts';
import { parse } from '../../shared/validate.ts';
import { parsePosition } from '../position/parse-position.ts';
import type { Position } from '../position/position.ts';
import { type Advice, adviceFrom } from './advice.ts';
import { type Analysis, analyse } from './analysis.ts';
import { estimate } from './estimate.ts';
import { lookAhead } from './look-ahead.ts';
import { adviseFromProofCache, MOST_CACHED_STATES } from './proof-cache.ts';
import { adviseByTable, createFloorTable, tableQuestion } from './table-question.ts';

export type { Advice };

export type Effort = 'quick' | 'full';

export interface AdviseOptions {
  /** Default 'quick'. */
  effort?: Effort;
  seed?: number;
}

const optionsSchema = v.object({
  effort: v.optional(v.picklist(['quick', 'full']), 'quick'),
  seed: seedSchema,
});

const SMALL_BOARD_TILES = 25;

/** The most states of a waste table, and what a search may take where there is no table. */
const BUDGETS = {
  quick: { states: 2 ** 17, layouts: 20_000, work: 600_000 },
  quickOnLargeBoard: { states: 2 ** 18, layouts: 20_000, work: 1_500_000 },
  full: { states: MOST_CACHED_STATES, layouts: 200_000, work: 60_000_000 },
};

/** The tile to break next, so that the floor takes the fewest shovels on average. */
export function advise(position: Position, options: AdviseOptions = {}): Advice {
  const full = parsePosition(position);
  const { effort, seed } = parse(optionsSchema, options, { code: 'invalid-options', name: 'options' });
  return finish(adviceSteps(analyse(full, seed), effort, seed));
}

export function* adviceSteps(analysis: Analysis, effort: Effort, seed: number): Steps<Advice> {
  const { chance } = analysis;
  const unweighed = chance.map(() => null);
  if (chance.every((share) => share === 0)) return adviceFrom(unweighed, true);
  const budget =
    BUDGETS[effort === 'quick' && chance.length > SMALL_BOARD_TILES ? 'quickOnLargeBoard' : effort];
  const question = tableQuestion(analysis);
  if (question && question.states <= budget.states) {
    if (effort === 'full') return yield* adviseFromProofCache(question);
    return yield* adviseByTable(createFloorTable(question), question);
  }
  return (yield* lookAhead(analysis, budget)) ?? estimate(analysis, seed);
}
