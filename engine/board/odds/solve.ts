import * as v from 'valibot';
import { seedSchema } from '../../shared/random.ts';
import { parse } from '../../shared/validate.ts';
import { parsePosition } from '../position/parse-position.ts';
import type { Position } from '../position/position.ts';
import { splitForced } from './forced.ts';
import { throwTooComplex, throwUndecided, tryCounting, trySampling } from './methods.ts';
import { buildModel, type Model } from './model.ts';
import { type Odds, oddsOf, type Tally } from './tally.ts';

export type { Odds };

export interface SolveOptions {
  /** True counts or throws 'too-complex'. False samples or throws 'undecided'. Left out, `solve` chooses. */
  exact?: boolean;
  /** For sampling. Default 0. */
  seed?: number;
}

const optionsSchema = v.object({ exact: v.optional(v.boolean()), seed: seedSchema });

/** The chance that each tile holds treasure, every layout that fits the marks being equally likely. */
export function solve(position: Position, options: SolveOptions = {}): Odds {
  const full = parsePosition(position);
  const checked = parse(optionsSchema, options, { code: 'invalid-options', name: 'options' });
  const split = splitForced(buildModel(full));
  return oddsOf(split, tallyOf(split.rest, checked));
}

function tallyOf(model: Model, { exact, seed }: SolveOptions): Tally {
  if (exact === true) return tryCounting(model, 'patient') ?? throwTooComplex();
  if (exact === false) return trySampling(model, 'brief', seed) ?? throwUndecided();
  return (
    tryCounting(model, 'brief') ??
    trySampling(model, 'brief', seed) ??
    tryCounting(model, 'patient') ??
    throwUndecided()
  );
}
