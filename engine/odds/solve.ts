import { parsePosition } from '../board/parse-position.ts';
import type { Position } from '../board/position.ts';
import { DigspotError } from '../shared/errors.ts';
import { BUDGETS, countLayouts } from './count.ts';
import { buildModel } from './model.ts';
import { settle } from './settle.ts';
import { type Odds, oddsOf } from './tally.ts';

export type { Odds };

export interface SolveOptions {
  exact?: boolean;
  seed?: number;
}

export function solve(position: Position, _options: SolveOptions = {}): Odds {
  const split = settle(buildModel(parsePosition(position)));
  const tally = countLayouts(split.rest, BUDGETS.patient);
  if (!tally) throw new DigspotError('too-complex', 'position: too complex to count exactly');
  return oddsOf(split, tally);
}
