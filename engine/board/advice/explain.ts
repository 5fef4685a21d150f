import { groundOf, openedBy } from '../position/dig.ts';
import { type Position, withDefaults } from '../position/position.ts';
import type { PanelAdvice } from './panel-advice.ts';

/** Why a tile is advised. `rival` is the likeliest tile, which the advice passes over. */
export type Reason =
  | { readonly kind: 'sure' | 'likeliest' | 'skills' }
  | { readonly kind: 'chain'; readonly count: number }
  | { readonly kind: 'harder'; readonly rival: number; readonly count: number }
  | { readonly kind: 'fragile' | 'waits' | 'tells'; readonly rival: number };

export function reasonFor(position: Position, { chance, bySkills }: PanelAdvice, cell: number): Reason {
  const full = withDefaults(position);
  const { hits, fragile } = full;
  const rival = chance.indexOf(Math.max(...chance));
  if (chance[cell] === 1) return { kind: 'sure' };
  // The heatmap shows whole percents, so a smaller lead needs no explaining.
  if (Math.round(chance[cell] * 100) === Math.round(chance[rival] * 100)) return { kind: 'likeliest' };
  if (bySkills) return { kind: 'skills' };
  const chain = openedBy(groundOf(full), cell);
  if (chain.length > 1) return { kind: 'chain', count: chain.length - 1 };
  if (hits[rival] > hits[cell]) return { kind: 'harder', rival, count: hits[rival] };
  if (fragile.includes(rival)) return { kind: 'fragile', rival };
  return { kind: chance[rival] === 1 ? 'waits' : 'tells', rival };
}
