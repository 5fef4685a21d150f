// Plays every layout of a position at once.
//
// Idea: layouts that have looked alike so far get the same next tile, so the games form a tree.
// Cost: one choice of tile for each node, and layouts × moves to sort them into its branches.
import type { Steps } from '../../../shared/steps.ts';
import type { Candidate, Layout } from '../../odds/model.ts';
import { groundOf, openedBy } from '../../position/dig.ts';
import type { Find, FullPosition } from '../../position/position.ts';

/** Names the next tile to break. None of the `layouts` is finished. */
export type ChooseTile = (position: FullPosition, layouts: readonly Layout[]) => Steps<number>;

/** How many of the layouts are finished within the limit, when `first` is broken first. */
export function countFinished(
  start: FullPosition,
  all: readonly Layout[],
  first: number,
  choose: ChooseTile,
  limit: number,
): Steps<number> {
  const ground = groundOf(start);

  function* play(position: FullPosition, layouts: readonly Layout[], left: number): Steps<number> {
    if (left < 0) return 0;
    const { hits } = position;
    const wantedTiles = (layout: Layout): number[] =>
      layout.flatMap(({ kind, tiles }) => (start.treasures[kind].wanted ? tiles : []));
    const isToDig = ({ kind, tiles }: Candidate): boolean =>
      start.treasures[kind].wanted && tiles.some((tile) => hits[tile] > 0);
    const isInReach = (layout: Layout): boolean =>
      wantedTiles(layout).reduce((sum, tile) => sum + (ground.isFragile(tile) ? 0 : hits[tile]), 0) <= left;
    const going = layouts.filter((layout) => layout.some(isToDig));
    let finished = layouts.length - going.length;
    if (left === 0 || !going.some(isInReach)) return finished;
    const tile = position === start ? first : yield* choose(position, going);
    const opened = openedBy({ ...ground, hits }, tile);
    const dug = {
      ...position,
      hits: hits.map((each, at) => (opened.includes(at) ? 0 : each)),
      finds: findsBeforeDigging(position),
    };
    for (const branch of branches(dug, going, opened)) {
      finished += yield* play(branch.position, branch.layouts, left - hits[tile]);
    }
    return finished;
  }

  return play(start, all, limit);
}

/** What is dug from now on is no part of a treasure that has sunk. */
function findsBeforeDigging({ finds, hits }: FullPosition): Find[] {
  const within = [...hits.keys()].filter((tile) => hits[tile] === 0);
  return finds.map((find) => (find.complete ? { within, ...find } : find));
}

interface Branch {
  readonly position: FullPosition;
  readonly layouts: readonly Layout[];
}

/** One branch for each thing that the `opened` tiles can show together. */
function branches(position: FullPosition, layouts: readonly Layout[], opened: readonly number[]): Branch[] {
  if (opened.length === 0) return [{ position, layouts }];
  const [tile, ...others] = opened;
  const groups = new Map<Revealed, Layout[]>();
  for (const layout of layouts) {
    const revealed = revealedAt(position, layout, tile);
    const group = groups.get(revealed);
    if (group) group.push(layout);
    else groups.set(revealed, [layout]);
  }
  return [...groups].flatMap(([revealed, group]) =>
    branches({ ...position, finds: [...position.finds, ...findsOf(revealed, tile)] }, group, others),
  );
}

type Revealed = Candidate | 'empty' | 'hit' | 'sunk';

function revealedAt({ reveal, callsSunk, hits }: FullPosition, layout: Layout, tile: number): Revealed {
  const placement = layout.find(({ tiles }) => tiles.includes(tile));
  if (!placement) return 'empty';
  if (reveal === 'placement') return placement;
  return callsSunk && placement.tiles.every((each) => hits[each] === 0) ? 'sunk' : 'hit';
}

function findsOf(revealed: Revealed, tile: number): Find[] {
  if (revealed === 'empty') return [];
  if (typeof revealed === 'string') return [{ cells: [tile], complete: revealed === 'sunk' }];
  return [{ cells: revealed.tiles, treasure: revealed.kind }];
}
