// Takes the luck out of a comparison with the likeliest tile, on boards of one hit a tile.
//
// Idea: wherever a player leaves the likeliest tile, work out over all layouts what that one move saves if
// the likeliest tile is hit ever after. The sum over a game has the same mean as the shovels that the player
// saves in all, with far less spread. Cost: layouts × moves, so it suits only departures late in a floor.

import { splitForced } from '../../../engine/board/odds/forced.ts';
import { listLayouts } from '../../../engine/board/odds/layouts.ts';
import { buildModel } from '../../../engine/board/odds/model.ts';
import { likeliestOf } from './play.ts';

/** The expected shovels that hitting `tile` saves over hitting `rival`. Found wanted items must be dug out. */
export function edgeOver(position, tile, rival) {
  const isWanted = (placement) => placement && position.treasures[placement.kind].wanted;

  function missesAfter(layouts, hits, hit) {
    const groups = new Map();
    for (const layout of layouts) {
      const shown = layout.find(({ tiles }) => tiles.includes(hit));
      if (!groups.has(shown)) groups.set(shown, []);
      groups.get(shown).push(layout);
    }
    let total = 0;
    for (const [shown, group] of groups) {
      const left = hits.with(hit, 0);
      if (isWanted(shown)) for (const each of shown.tiles) left[each] = 0;
      else total += group.length;
      total += misses(group, left);
    }
    return total;
  }

  function misses(layouts, hits) {
    if (layouts.length === 1) return 0;
    const counts = hits.map(() => 0);
    for (const layout of layouts) {
      for (const placement of layout)
        if (isWanted(placement)) for (const each of placement.tiles) counts[each] += hits[each];
    }
    const hit = likeliestOf(counts, hits);
    return counts[hit] > 0 ? missesAfter(layouts, hits, hit) : 0;
  }

  const layouts = listLayouts(splitForced(buildModel(position)).rest, 1e6);
  if (!layouts) throw new Error('The advice left the likeliest tile where the layouts are too many to list.');
  return (
    (missesAfter(layouts, position.hits, rival) - missesAfter(layouts, position.hits, tile)) / layouts.length
  );
}
