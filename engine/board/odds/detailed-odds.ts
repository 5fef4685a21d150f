import { parsePosition } from '../position/parse-position.ts';
import type { Placement } from '../position/placements.ts';
import type { FullPosition, Position } from '../position/position.ts';
import { IMMEDIATE_BUDGET } from './budgets.ts';
import { type Conflict, findConflict } from './conflict.ts';
import { type Split, splitForced } from './forced.ts';
import { countWithin, type Patience, throwUndecided, tryCounting, trySampling } from './methods.ts';
import { buildModel } from './model.ts';
import { type Odds, oddsOf, type Tally } from './tally.ts';

export interface PossiblePlacement {
  readonly kind: number;
  readonly tiles: Placement;
  /** The chance that a treasure of this kind lies just so. In a sample it may be 0. */
  readonly probability: number;
}

/** All that the panel shows of a position, as plain data. */
export interface DetailedOdds extends Odds {
  /** Those not ruled out, likeliest first. */
  readonly placements: PossiblePlacement[];
  /** Present when `layouts` is 0. */
  readonly conflict?: Conflict;
}

/**
 * Counts if that is within the patience and the memory, and samples otherwise. Throws 'undecided' if neither
 * settles it. Where no layout fits unless a sinking has gone unrecorded, it takes one to have.
 */
export function detailedOdds(
  position: Position,
  patience: Patience = 'instant',
  megabytes?: number,
): DetailedOdds {
  const full = parsePosition(position);
  const split = splitForced(buildModel(full));
  // A brief count takes no longer than the quickest sample.
  const tally =
    tryCounting(split.rest, patience === 'instant' ? 'brief' : patience, megabytes) ??
    trySampling(split.rest, patience) ??
    throwUndecided();
  const odds = oddsOf(split, tally);
  if (odds.layouts === 0 && full.callsSunk)
    return detailedOdds({ ...full, callsSunk: false }, patience, megabytes);
  if (odds.layouts === 0) return { ...odds, placements: [], conflict: findConflict(full) };
  return { ...odds, placements: possiblePlacements(split, tally) };
}

/** The same answer, or undefined unless it takes only a few milliseconds. Blaming a contradiction takes longer. */
export function immediateOdds(position: FullPosition): DetailedOdds | undefined {
  if (position.cells.length > IMMEDIATE_BUDGET.tiles) return undefined;
  const split = splitForced(buildModel(position));
  const tally = countWithin(split.rest, IMMEDIATE_BUDGET.work);
  if (!tally?.layouts) return undefined;
  return { ...oddsOf(split, tally), placements: possiblePlacements(split, tally) };
}

function possiblePlacements({ forced, rest }: Split, { layouts, uses, margin }: Tally): PossiblePlacement[] {
  const open = rest.candidates
    .map(({ kind, tiles }, index) => ({ kind, tiles, probability: uses[index] / layouts }))
    .filter(({ probability }) => probability > 0 || margin > 0)
    .sort((one, other) => other.probability - one.probability);
  return [...forced.map(({ kind, tiles }) => ({ kind, tiles, probability: 1 })), ...open];
}
