import { groundOf, openedBy } from '../position/dig.ts';
import { type Position, withDefaults } from '../position/position.ts';
import { SAME_COST } from './advice.ts';
import type { PanelAdvice } from './panel-advice.ts';

export interface RunnerUp {
  readonly tile: number;
  /** The expected shovels that it costs over the advised tile. */
  readonly extra: number;
}

/** Why a tile is advised. `rival` is the likeliest tile, which the advice passes over. */
export type Reason =
  | { readonly kind: 'sure' | 'likeliest' | 'wanted' | 'skills' }
  | { readonly kind: 'chain'; readonly count: number }
  | { readonly kind: 'harder'; readonly rival: number; readonly count: number }
  | { readonly kind: 'fragile' | 'tells'; readonly rival: number };

export function runnersUp({ costs, expectedShovels }: PanelAdvice, cell: number, most: number): RunnerUp[] {
  return costs
    .flatMap((cost, tile) =>
      cost === null || tile === cell ? [] : { tile, extra: Math.max(0, cost - expectedShovels) },
    )
    .sort((one, other) => (Math.abs(one.extra - other.extra) > SAME_COST ? one.extra - other.extra : 0))
    .slice(0, most);
}

export function reasonFor(position: Position, { chance, bySkills }: PanelAdvice, cell: number): Reason {
  const full = withDefaults(position);
  const { hits, fragile, treasures } = full;
  const rival = chance.indexOf(Math.max(...chance));
  if (chance[cell] === 1) return { kind: 'sure' };
  if (chance[cell] >= chance[rival] - SAME_COST) {
    return { kind: treasures.some(({ count, wanted }) => count > 0 && !wanted) ? 'wanted' : 'likeliest' };
  }
  if (bySkills) return { kind: 'skills' };
  const chain = openedBy(groundOf(full), cell);
  if (chain.length > 1) return { kind: 'chain', count: chain.length - 1 };
  if (hits[rival] > hits[cell]) return { kind: 'harder', rival, count: hits[rival] };
  return { kind: fragile.includes(rival) ? 'fragile' : 'tells', rival };
}
