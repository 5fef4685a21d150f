// Best play by trying every single hit in every state, straight from the rules. It shares only the list of
// layouts with the engine, which the tests of the odds check on their own.

import { listLayouts } from '../../../../engine/board/odds/layouts.ts';
import { buildModel } from '../../../../engine/board/odds/model.ts';
import { neighbours } from '../../../../engine/board/position/grid.ts';
import { withDefaults } from '../../../../engine/board/position/position.ts';

/** The least expected shovels, and per tile the same if that tile is broken next. Undefined with no layout. */
export function naiveCosts(given) {
  const position = withDefaults(given);
  const layouts = listLayouts(buildModel(position), Infinity).map((layout, number) => ({
    layout,
    number,
    shows: position.cells.map((_, tile) => shownAt(tile, layout)),
  }));
  if (layouts.length === 0) return undefined;
  const around = neighbours(position);
  const memo = new Map();

  const isOver = (hits, { layout }) =>
    layout.every(
      ({ kind, tiles }) => !position.treasures[kind].wanted || tiles.every((tile) => hits[tile] === 0),
    );

  function shownAt(tile, layout) {
    const treasure = layout.find(({ tiles }) => tiles.includes(tile));
    return treasure && (position.reveal === 'hit' ? 'hit' : `${treasure.kind}:${treasure.tiles}`);
  }

  function open(hits, tile, setsOff = true) {
    hits[tile] = 0;
    const follows = (next) => setsOff && hits[next] > 0 && position.fragile.includes(next);
    return [
      tile,
      ...around[tile].flatMap((next) => (follows(next) ? open(hits, next, position.chains) : [])),
    ];
  }

  const isCalledSunk = (hits, { layout }, tile) =>
    position.callsSunk &&
    layout.some(({ tiles }) => tiles.includes(tile) && tiles.every((at) => hits[at] === 0));

  function afterHits(before, possible, tile, amount) {
    const hits = before.with(tile, before[tile] - amount);
    const opened = hits[tile] === 0 ? open(hits, tile) : [];
    const groups = new Map();
    for (const each of possible) {
      const seen = opened.map((at) => (isCalledSunk(hits, each, at) ? 'sunk' : each.shows[at])).join('|');
      if (!groups.has(seen)) groups.set(seen, []);
      groups.get(seen).push(each);
    }
    return [...groups.values()].reduce((sum, group) => sum + best(hits, group), amount * possible.length);
  }

  function best(hits, all) {
    const possible = all.filter((each) => !isOver(hits, each));
    if (possible.length === 0) return 0;
    const key = `${hits}/${possible.map(({ number }) => number)}`;
    if (!memo.has(key)) {
      memo.set(
        key,
        Math.min(...hits.map((left, tile) => (left > 0 ? afterHits(hits, possible, tile, 1) : Infinity))),
      );
    }
    return memo.get(key);
  }

  const { hits } = position;
  const unfinished = layouts.filter((each) => !isOver(hits, each));
  return {
    optimum: best(hits, layouts) / layouts.length,
    costs: hits.map((left, tile) =>
      left > 0 && unfinished.length > 0 ? afterHits(hits, unfinished, tile, left) / layouts.length : null,
    ),
  };
}
