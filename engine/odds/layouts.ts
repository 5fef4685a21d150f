import { DigspotError } from '../shared/errors.ts';
import type { Random } from '../shared/random.ts';
import { BUDGETS } from './count.ts';
import type { Layout, Model } from './model.ts';
import { settle } from './settle.ts';
import { sweepForward } from './sweep/forward.ts';
import { allPaths, randomPath } from './sweep/paths.ts';

/** Every layout, or undefined if there are more than `most` or they cannot be counted at once. */
export function listLayouts(model: Model, most: number): Layout[] | undefined {
  const { settled, rest } = settle(model);
  const graph = sweepForward(rest, BUDGETS.instant);
  return graph && graph.layouts <= most ? allPaths(graph, settled) : undefined;
}

/** Uniformly random layouts, with repeats. None for a proven contradiction. May throw 'undecided'. */
export function drawLayouts(model: Model, count: number, random: Random): Layout[] {
  const { settled, rest } = settle(model);
  const graph = sweepForward(rest, BUDGETS.patient);
  if (!graph) throw new DigspotError('undecided', 'position: no layout was found');
  if (graph.layouts === 0) return [];
  return Array.from({ length: count }, () => [...settled, ...randomPath(graph, random)]);
}
