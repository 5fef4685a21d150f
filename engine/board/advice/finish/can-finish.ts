// Proves that no way to play finishes the floor within a limit, even for a player who knew the layout.
import type { Candidate, Layout } from '../../odds/model.ts';
import type { Analysis } from '../analysis.ts';

/** The most tiles that one call tries as ways to open fragile tiles. Past it, the answer is "may". */
const MOST_TRIES = 100_000;

/** False only on proof. Without the list of all `layouts`, the proof rests on sums that hold for each of them. */
export function mayFinish(
  analysis: Analysis,
  limit: number,
  layouts: readonly Layout[] | undefined,
): boolean {
  const { position, fragile, chains } = analysis;
  if (!layouts) return leastSolidHits(analysis) <= limit;
  let tries = 0;
  const canOpen = (closed: readonly number[], left: number): boolean => {
    if (left < 0) return false;
    if (closed.length === 0 || tries > MOST_TRIES) return true;
    return chains.some((opened, tile) => {
      if (!opened.includes(closed[0])) return false;
      tries++;
      const others = closed.filter((each) => !opened.includes(each));
      return canOpen(others, left - position.hits[tile]);
    });
  };
  return layouts.some((layout) => {
    const tiles = layout.flatMap((placement) => tilesToDig(analysis, placement));
    const solid = tiles.filter((tile) => !fragile.has(tile));
    const closed = tiles.filter((tile) => !solid.some((each) => chains[each].includes(tile)));
    return canOpen(closed, limit - sum(solid.map((tile) => position.hits[tile])));
  });
}

/**
 * Each copy takes at least its kind's cheapest placement. Where several copies would share one find for
 * that, it is closer to count the treasure tiles that are still covered.
 */
function leastSolidHits(analysis: Analysis): number {
  const { position, forced, rest, tally, fragile } = analysis;
  const costAt = (tile: number): number => (fragile.has(tile) ? 0 : position.hits[tile]);
  const costOf = (placement: Candidate): number => sum(tilesToDig(analysis, placement).map(costAt));
  const possible = rest.candidates.filter((_, index) => tally.uses[index] > 0 || tally.margin > 0);
  const wanted = rest.counts.map((count, kind) => (position.treasures[kind].wanted ? count : 0));
  const byCopies = wanted.map((count, kind) =>
    sum(cheapest(possible.filter((each) => each.kind === kind).map(costOf), count)),
  );
  const area = sum(wanted.map((count, kind) => count * rest.sizes[kind]));
  const byTiles = cheapest([...new Set(possible.flatMap(({ tiles }) => tiles))].map(costAt), area);
  return sum(forced.map(costOf)) + Math.max(sum(byCopies), sum(byTiles));
}

function tilesToDig({ position }: Analysis, { kind, tiles }: Candidate): number[] {
  return position.treasures[kind].wanted ? tiles.filter((tile) => position.hits[tile] > 0) : [];
}

function cheapest(costs: number[], count: number): number[] {
  return costs.sort((one, other) => one - other).slice(0, count);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
