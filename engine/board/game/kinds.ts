// A kind of treasure is known by its shape, since its place in the list differs from round to round.
import { placementsOf } from '../position/placements.ts';
import type { Grid, Treasure } from '../position/position.ts';
import type { Wish } from './move.ts';

export type Shaped = Pick<Treasure, 'shape' | 'name'>;

/** Whether one shape is the other, moved or turned. */
export function isSameShape(grid: Grid, { shape }: Shaped, other: Shaped): boolean {
  return shape.length === other.shape.length && placementsOf({ grid, cells: shape }, other).length > 0;
}

export function isSameKind(grid: Grid, one: Shaped, other: Shaped): boolean {
  return one.name === other.name && isSameShape(grid, one, other);
}

/** Where a kind's shape is in another list of treasures. Of several places, its `former` one wins. */
export function kindIn(
  grid: Grid,
  treasures: readonly Treasure[],
  treasure: Shaped,
  former?: number,
): number | undefined {
  const kinds = treasures.flatMap((other, kind) => (isSameShape(grid, treasure, other) ? [kind] : []));
  return kinds.find((kind) => kind === former) ?? kinds.at(0);
}

/** If the wishes leave nothing wanted in this round, all of it is: a floor never starts finished. */
export function withWishes(grid: Grid, treasures: Treasure[], wishes: readonly Wish[]): Treasure[] {
  if (wishes.length === 0) return treasures;
  const wished = treasures.map((treasure) => {
    const wish = wishes.find((each) => isSameKind(grid, each, treasure));
    return wish ? { ...treasure, wanted: wish.wanted } : treasure;
  });
  const isAnyWanted = wished.some(({ count, wanted = true }) => wanted && count > 0);
  return isAnyWanted ? wished : wished.map((treasure) => ({ ...treasure, wanted: true }));
}
