import type { FloorState } from '../../../../engine/board/game/floor.ts';
import { clickMeansMiss } from '../../../../engine/board/game/game.ts';
import { trackSkills } from '../../../../engine/board/game/skill-states.ts';
import { shovelDamage } from '../../../../engine/board/skills/skill.ts';
import type { ShownAdvice } from './advice-model.ts';

/** `dig` is one hit that leaves the tile standing. The others break it. */
export type HitResult = 'dig' | 'empty' | 'treasure' | 'sunk';

/** What the game can answer when the advice is followed. */
export function outcomesAt(state: FloorState, { cell, reason }: ShownAdvice): HitResult[] {
  const outlasts = state.tiles[cell].hits > shovelDamage(trackSkills(state).states);
  const worn: HitResult[] = outlasts ? ['dig'] : [];
  if (clickMeansMiss(state.game)) return [...worn, 'empty', 'treasure', 'sunk'];
  return reason.kind === 'sure' ? [...worn, 'treasure'] : [...worn, 'empty', 'treasure'];
}
