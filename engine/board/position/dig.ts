// The rules of digging. The reducer, the simulator and the advice all dig by these functions.
import { neighbours } from './grid.ts';
import type { FullPosition } from './position.ts';

/** The tiles of a floor as a shovel finds them. */
export interface Ground {
  readonly neighbours: readonly (readonly number[])[];
  /** Whether a fragile tile that was set off sets off its own fragile neighbours. */
  readonly chains: boolean;
  /** Per tile, the hits that it still takes; 0 is dug. */
  readonly hits: readonly number[];
  isFragile(tile: number): boolean;
}

/** The hits that the grades take which skills look for and make. Fragile defaults to normal. */
export interface GradeHits {
  readonly normal: number;
  readonly fragile?: number;
}

export const ONE_HIT: GradeHits = { normal: 1 };

export function groundOf(position: FullPosition): Ground {
  const { chains, hits } = position;
  const fragile = new Set(position.fragile);
  return { neighbours: neighbours(position), chains, hits, isFragile: (tile) => fragile.has(tile) };
}

/** What `amount` hits do to a tile: the hits that it has `left`, and the tiles that open if that is none. */
export function dig(ground: Ground, tile: number, amount: number): { left: number; opened: number[] } {
  const left = Math.max(0, ground.hits[tile] - amount);
  return { left, opened: left > 0 ? [] : openedBy(ground, tile) };
}

/** The tiles that open when a tile breaks: itself, then the fragile tiles that it sets off. None if it is dug. */
export function openedBy(ground: Ground, tile: number): number[] {
  const { neighbours, chains, hits } = ground;
  const opened = hits[tile] > 0 ? [tile] : [];
  for (const broken of opened) {
    for (const next of neighbours[broken]) {
      if (hits[next] > 0 && ground.isFragile(next) && !opened.includes(next)) opened.push(next);
    }
    if (!chains) break;
  }
  return opened;
}

/** A harder tile is normal once it is worn down to a normal tile's hits. */
export function isNormal(ground: Ground, grades: GradeHits, tile: number): boolean {
  const left = ground.hits[tile];
  return left > 0 && left <= grades.normal && !ground.isFragile(tile);
}
