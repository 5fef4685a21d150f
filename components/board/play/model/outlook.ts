import { type FloorState, isAtLimit } from '../../../../engine/board/game/floor.ts';
import { passesLimit } from '../../../../engine/board/game/input.ts';
import { finishingStep, tilesToDig } from '../../../../engine/board/game/progress.ts';
import type { DetailedOdds } from '../../../../engine/board/odds/detailed-odds.ts';
import type { Mode } from './input-model.ts';

/** What the floor needs of the player next. */
export type Outlook =
  | Exclude<Mode, { kind: 'brush' }>
  | { readonly kind: 'signals' | 'finished' | 'lost' | 'open' }
  | { readonly kind: 'contradiction'; readonly empty: readonly number[]; readonly found: readonly number[] }
  | { readonly kind: 'digThese'; readonly tiles: readonly number[] };

export function outlookOf(state: FloorState, mode: Mode, odds: DetailedOdds | undefined): Outlook {
  if (mode.kind === 'placing') return mode;
  if (odds?.layouts === 0) {
    const { empty = [], finds = [] } = odds.conflict ?? {};
    return { kind: 'contradiction', empty, found: finds.flatMap((find) => state.finds[find].cells) };
  }
  const tiles = tilesToDig(state, odds);
  if (tiles?.length === 0) return { kind: 'finished' };
  if (mode.kind === 'answering') return mode;
  if (isAtLimit(state)) return { kind: 'lost' };
  return tiles && !passesLimit(state, { step: finishingStep(state, tiles) })
    ? { kind: 'digThese', tiles }
    : { kind: 'open' };
}
