// Plays every layout of a position at once.
//
// Idea: layouts that have looked alike so far get the same next tile, so the games form a tree.
// Cost: one choice of tile for each node, and layouts × moves to sort them into its branches.
import type { Steps } from '../../../shared/steps.ts';
import type { Candidate, Layout } from '../../odds/model.ts';
import { type Ground, groundOf, openedBy } from '../../position/dig.ts';
import type { Find, FullPosition } from '../../position/position.ts';
import type { Analysis } from '../analysis.ts';
import { promiseOf, worthOf } from '../ranking.ts';

const LAYOUTS_WORTH_A_PAUSE = 100;

/** Names the next tile to break. None of the `layouts` is finished. */
export type ChooseTile = (
  position: FullPosition,
  layouts: readonly Layout[],
  ground: Ground,
) => Steps<number>;

/** The shovels of each layout's game, in no particular order. A game is cut off once it is past `most`. */
export function* playEveryLayout(
  start: FullPosition,
  all: readonly Layout[],
  first: number,
  choose: ChooseTile,
  most = Infinity,
): Steps<number[]> {
  const shovels: number[] = [];
  const untouched = groundOf(start);

  function* play(position: FullPosition, layouts: readonly Layout[], spent: number): Steps<void> {
    const isToDig = ({ kind, tiles }: Candidate): boolean =>
      start.treasures[kind].wanted && tiles.some((tile) => position.hits[tile] > 0);
    const going = spent > most ? [] : layouts.filter((layout) => layout.some(isToDig));
    for (let ended = going.length; ended < layouts.length; ended++) shovels.push(spent);
    if (going.length === 0) return;
    const ground = { ...untouched, hits: position.hits };
    const tile = spent === 0 ? first : yield* choose(position, going, ground);
    const opened = openedBy(ground, tile);
    const dug = { ...position, hits: position.hits.map((left, at) => (opened.includes(at) ? 0 : left)) };
    for (const branch of branches(dug, going, opened)) {
      yield* play(branch.position, branch.layouts, spent + position.hits[tile]);
    }
  }

  yield* play(start, all, 0);
  return shovels;
}

interface Branch {
  readonly position: FullPosition;
  readonly layouts: readonly Layout[];
}

/** One branch for each thing that the `opened` tiles can show together. */
function branches(position: FullPosition, layouts: readonly Layout[], opened: readonly number[]): Branch[] {
  if (opened.length === 0) return [{ position, layouts }];
  const [tile, ...others] = opened;
  const groups = new Map<Sight, Layout[]>();
  for (const layout of layouts) {
    const sight = sightOf(position, layout, tile);
    const group = groups.get(sight);
    if (group) group.push(layout);
    else groups.set(sight, [layout]);
  }
  return [...groups].flatMap(([sight, group]) =>
    branches({ ...position, finds: [...position.finds, ...findsOf(sight, tile)] }, group, others),
  );
}

type Sight = Candidate | 'empty' | 'hit' | 'sunk';

function sightOf({ reveal, callsSunk, hits }: FullPosition, layout: Layout, tile: number): Sight {
  const placement = layout.find(({ tiles }) => tiles.includes(tile));
  if (!placement) return 'empty';
  if (reveal === 'placement') return placement;
  return callsSunk && placement.tiles.every((each) => hits[each] === 0) ? 'sunk' : 'hit';
}

function findsOf(sight: Sight, tile: number): Find[] {
  if (sight === 'empty') return [];
  if (typeof sight === 'string') return [{ cells: [tile], complete: sight === 'sunk' }];
  return [{ cells: sight.tiles, treasure: sight.kind }];
}

/** Chooses as the ranking does, from the layouts themselves. */
export function mostPromising(analysis: Analysis): ChooseTile {
  const worth = analysis.position.treasures.map((_, kind) => worthOf(analysis, kind));
  const gain = new Float64Array(analysis.chance.length);
  const wanted = new Int32Array(analysis.chance.length);
  return function* ({ hits }, layouts, ground) {
    if (layouts.length > LAYOUTS_WORTH_A_PAUSE) yield;
    gain.fill(0);
    wanted.fill(0);
    for (const layout of layouts) {
      for (const { kind, tiles } of layout) {
        if (worth[kind] === 0) continue;
        for (const tile of tiles) {
          gain[tile] += worth[kind];
          wanted[tile]++;
        }
      }
    }
    let [best, most] = [0, -1];
    for (let tile = 0; tile < hits.length; tile++) {
      if (hits[tile] === 0) continue;
      let opening = 0;
      for (const each of analysis.chains[tile]) if (hits[each] > 0) opening += gain[each];
      const wasteChance = ground.isFragile(tile) ? 1 : 1 - wanted[tile] / layouts.length;
      const promise = promiseOf(opening, hits[tile], wasteChance);
      if (promise === Infinity) return tile;
      if (promise > most) [best, most] = [tile, promise];
    }
    return best;
  };
}
