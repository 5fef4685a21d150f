// Picks the first way of advising that fits the position, the effort and the memory.
import { MEGABYTE } from '../../shared/limits.ts';
import type { Steps } from '../../shared/steps.ts';
import { type Advice, adviceFrom } from './advice.ts';
import type { Analysis } from './analysis.ts';
import { estimate } from './estimate.ts';
import { lookAhead, PROVABLE_TILES, type SearchBudget, tilesInDoubt } from './look-ahead.ts';
import { adviseFromProofCache } from './proof-cache.ts';
import { adviseByTable, createFloorTable, tableQuestion } from './table-question.ts';

export type Effort = 'quick' | 'full';

interface Budget extends SearchBudget {
  /** The most states of a waste table. */
  readonly states: number;
}

const SMALL_BOARD_TILES = 25;
const QUICK: Budget = { states: 2 ** 17, layouts: 20_000, work: 600_000 };
const QUICK_ON_LARGE_BOARD: Budget = { states: 2 ** 18, layouts: 20_000, work: 1_500_000 };
/** The states are enough for 21 tiles and three different treasures. */
const FULL: Budget = { states: 2 ** 24, layouts: 200_000, work: 60_000_000 };
/** What a worker needs for that. With less, the budget shrinks in proportion. */
const FULL_MEGABYTES = 256;
/** A list of layouts takes 2 bytes for each layout and tile, and may have a quarter of the memory. */
const BYTES_A_LISTED_TILE = 8;

export function* adviceSteps(
  analysis: Analysis,
  effort: Effort,
  seed: number,
  megabytes = Infinity,
): Steps<Advice> {
  const { chance } = analysis;
  const unweighed = chance.map(() => null);
  if (chance.every((share) => share === 0)) return adviceFrom(unweighed, true);
  const budget = budgetFor(effort, chance.length, megabytes);
  const question = tableQuestion(analysis);
  if (question && question.states <= budget.states) {
    if (effort === 'full') return yield* adviseFromProofCache(question, budget.states);
    return yield* adviseByTable(createFloorTable(question), question);
  }
  return (yield* lookAhead(analysis, budget)) ?? estimate(analysis, seed);
}

/** What `full` effort may add to `quick`: a proof, or only the costs of more tiles, which may turn up a better one. */
export type Prospect = 'proof' | 'moreTiles' | 'nothing';

export function prospectOf(analysis: Analysis, megabytes = Infinity): Prospect {
  const budget = budgetFor('full', analysis.chance.length, megabytes);
  const [{ layouts }, tiles] = [analysis.tally, tilesInDoubt(analysis)];
  if ((tableQuestion(analysis)?.states ?? Infinity) <= budget.states) return 'proof';
  if (layouts > budget.layouts) return 'nothing';
  if (tiles <= PROVABLE_TILES) return 'proof';
  // To weigh one tile, a search looks at every layout on about as many moves as there are tiles.
  return layouts * tiles ** 2 > QUICK_ON_LARGE_BOARD.work ? 'moreTiles' : 'nothing';
}

function budgetFor(effort: Effort, tiles: number, megabytes: number): Budget {
  if (effort === 'quick') return tiles > SMALL_BOARD_TILES ? QUICK_ON_LARGE_BOARD : QUICK;
  const share = Math.min(1, megabytes / FULL_MEGABYTES);
  return {
    states: Math.floor(share * FULL.states),
    layouts: Math.min(share * FULL.layouts, (megabytes * MEGABYTE) / (BYTES_A_LISTED_TILE * tiles)),
    work: share * FULL.work,
  };
}
