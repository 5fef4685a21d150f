// Weighs first moves by searching what follows, most promising tile first and ever wider, until the search
// is a proof or the budget is spent. A wider pass replaces a narrower one only once it is complete.

import type { Steps } from '../../shared/steps.ts';
import { listLayouts } from '../odds/layouts.ts';
import { type Advice, adviceFrom } from './advice.ts';
import type { Analysis } from './analysis.ts';
import { LayoutList } from './layout-list.ts';
import { rankTiles } from './ranking.ts';
import { Search } from './search.ts';

const WIDTHS = [1, 2, 3, 5, Infinity];
/** With more tiles in doubt, a proof is out of reach, and a pass takes over half that many times the last one's work. */
export const PROVABLE_TILES = 25;

export interface SearchBudget {
  /** The most layouts to list. */
  readonly layouts: number;
  /** Counted in layouts looked at. */
  readonly work: number;
}

/** Undefined if the budget is not enough for even one tile. */
export function* lookAhead(analysis: Analysis, budget: SearchBudget): Steps<Advice | undefined> {
  const list = listOf(analysis, budget.layouts);
  if (!list) return undefined;
  const ranking = rankTiles(analysis);
  const tiles = tilesInDoubt(analysis);
  let advice: Advice | undefined;
  let { work } = budget;
  for (const width of WIDTHS) {
    const search = new Search(analysis, list, width, work);
    const costs: Advice['costs'] = analysis.chance.map(() => null);
    for (const { tile } of ranking) {
      const waste = search.wasteOf(tile);
      if (search.budget < 0) return advice;
      costs[tile] = analysis.due + waste;
      if (width === WIDTHS[0]) advice = adviceFrom(costs, false, analysis.sure);
      yield;
    }
    advice = adviceFrom(costs, !search.isCut, analysis.sure);
    const isLast = tiles > PROVABLE_TILES && (tiles / 2) * (work - search.budget) > search.budget;
    if (advice.optimal || isLast) break;
    work = search.budget;
  }
  return advice;
}

export function tilesInDoubt({ chance }: Analysis): number {
  return chance.filter((share) => share > 0 && share < 1).length;
}

/** Leaves out the treasures that are dug out, which every layout would only repeat. */
function listOf({ position, forced, rest, tally }: Analysis, most: number): LayoutList | undefined {
  const layouts = tally.layouts <= most ? listLayouts(rest, most) : undefined;
  if (!layouts) return undefined;
  const located = forced.filter(({ tiles }) => tiles.some((tile) => position.hits[tile] > 0));
  for (const layout of layouts) layout.push(...located);
  return new LayoutList(position, [...rest.candidates, ...located], layouts);
}
