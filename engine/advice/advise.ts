import * as v from 'valibot';
import { parsePosition } from '../board/parse-position.ts';
import type { Position } from '../board/position.ts';
import { listLayouts } from '../odds/layouts.ts';
import { parse } from '../shared/validate.ts';
import { type Advice, adviceFrom } from './advice.ts';
import { estimate } from './estimate.ts';
import { lookAhead } from './look-ahead.ts';
import { type Prospect, prospectOf } from './prospect.ts';
import { rankTiles } from './ranking.ts';
import { finish, type Steps } from './steps.ts';
import {
  adviseByTable,
  answers,
  createFloorTable,
  type FloorTable,
  tableQuestion,
} from './table-question.ts';

export type { Advice };

export type Effort = 'quick' | 'full';

export interface AdviseOptions {
  /** Default 'quick'. */
  effort?: Effort;
  seed?: number;
}

const optionsSchema = v.object(
  {
    effort: v.optional(v.picklist(['quick', 'full'], "must be 'quick' or 'full'"), 'quick'),
    seed: v.optional(v.pipe(v.number('must be a number'), v.finite('must be finite')), 0),
  },
  'must be an object',
);

export const BUDGETS = {
  quick: { states: 2 ** 18, layouts: 20_000, search: 1e6 },
  full: { states: 2 ** 24, layouts: 200_000, search: 60e6 },
};

/** The last table of a `full` advice, which answers the later moves on its floor. */
let kept: FloorTable | undefined;

/** The tile to break next, so that the floor takes the fewest shovels on average. */
export function advise(position: Position, options: AdviseOptions = {}): Advice {
  const full = parsePosition(position);
  const { effort, seed } = parse(optionsSchema, options, { code: 'invalid-options', name: 'options' });
  return finish(adviceSteps(prospectOf(full, seed), effort, seed));
}

export function* adviceSteps(prospect: Prospect, effort: Effort, seed: number): Steps<Advice> {
  const { chance, model, tally } = prospect;
  if (chance.every((share) => share === 0))
    return adviceFrom(
      chance.map(() => null),
      true,
    );
  const budget = BUDGETS[effort];
  const question = tableQuestion(prospect);
  if (question && question.states <= budget.states) {
    if (effort === 'quick') return yield* adviseByTable(createFloorTable(question), question);
    if (!kept || !answers(kept, question)) kept = createFloorTable(question);
    return yield* adviseByTable(kept, question);
  }
  const ranking = rankTiles(prospect);
  const layouts = tally.layouts <= budget.layouts ? listLayouts(model, budget.layouts) : undefined;
  const advice =
    layouts &&
    (yield* lookAhead(
      prospect,
      layouts,
      ranking.map(({ tile }) => tile),
      budget.search,
    ));
  return advice ?? estimate(prospect, ranking, seed);
}
