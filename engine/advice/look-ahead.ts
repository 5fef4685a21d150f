// Weighs first moves by searching what follows, most promising tile first and ever wider, until the search
// is a proof or the budget is spent. A wider pass replaces a narrower one only once it is complete.
import type { Layout } from '../odds/model.ts';
import { type Advice, adviceFrom } from './advice.ts';
import { LayoutList } from './layout-list.ts';
import type { Prospect } from './prospect.ts';
import { Search } from './search.ts';
import type { Steps } from './steps.ts';

const WIDTHS = [1, 2, 3, 5, Infinity];

/** `ranked` holds every covered tile. */
export function* lookAhead(
  prospect: Prospect,
  layouts: readonly Layout[],
  ranked: readonly number[],
  budget: number,
): Steps<Advice | undefined> {
  const { position, model, due, sure } = prospect;
  const search = new Search(prospect, new LayoutList(position, model.candidates, layouts));
  search.budget = budget;
  let advice: Advice | undefined;
  for (const width of WIDTHS) {
    search.restart(width);
    const costs: Advice['costs'] = position.hits.map(() => null);
    for (const tile of ranked) {
      const waste = search.wasteOf(tile);
      if (search.budget < 0) break;
      costs[tile] = due + waste;
      yield;
    }
    const isComplete = search.budget >= 0;
    if (isComplete || (!advice && costs[ranked[0]] !== null))
      advice = adviceFrom(costs, isComplete && !search.isCut, sure);
    if (!isComplete || !search.isCut) break;
  }
  return advice;
}
