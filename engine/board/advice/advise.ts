import * as v from 'valibot';
import { seedSchema } from '../../shared/random.ts';
import { finish } from '../../shared/steps.ts';
import { parse } from '../../shared/validate.ts';
import { parsePosition } from '../position/parse-position.ts';
import type { Position } from '../position/position.ts';
import type { Advice } from './advice.ts';
import { analyse } from './analysis.ts';
import { finishChanceSteps } from './finish/finish-chance.ts';
import { adviceSteps, type Effort } from './methods.ts';

export type { Advice };

export interface AdviseOptions {
  /** Default 'quick'. */
  effort?: Effort;
  seed?: number;
  /** The shovels that are left. With it, the advice has a `finishChance`. */
  limit?: number;
}

const optionsSchema = v.object({
  effort: v.optional(v.picklist(['quick', 'full']), 'quick'),
  seed: seedSchema,
  limit: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
});

/** The tile to break next, so that the floor takes the fewest shovels on average. */
export function advise(position: Position, options: AdviseOptions = {}): Advice {
  const full = parsePosition(position);
  const { effort, seed, limit } = parse(optionsSchema, options, { code: 'invalid-options', name: 'options' });
  const analysis = analyse(full, seed);
  const advice = finish(adviceSteps(analysis, effort, seed));
  if (limit === undefined) return advice;
  return {
    ...advice,
    finishChance: finish(finishChanceSteps(analysis, { limit, advice, skills: [] }, seed)),
  };
}
