import { layOutAgain, placeByHand, setLocked } from '../../../engine/cards/document/edits.ts';
import type { UserEdit } from '../../../engine/cards/document/history.ts';
import type { CardAttempt, LloydStep, Mask, PlacedSymbol } from '../../../engine/cards/layout/layout.ts';
import type { Drawable } from '../../../engine/cards/symbols/symbol.ts';
import type { Job } from '../../../engine/shared/job.ts';
import type { LayoutQuestion, PreviewModel } from './preview-model.ts';

export interface CardServices {
  readonly traceSteps: Job<LayoutQuestion & CardAttempt, LloydStep[]>;
  maskOf(symbol: Drawable): Promise<Mask>;
}

/** What can be done to one card of the open deck. */
export interface CardActions {
  readonly attempt: number;
  loadMask(symbol: number): Promise<Mask>;
  loadSteps(signal: AbortSignal): Promise<LloydStep[]>;
  onChange(placed: readonly PlacedSymbol[]): void;
  onLock(locked: boolean): void;
  onAgain(): void;
}

export function cardActions(
  card: number,
  preview: PreviewModel,
  change: (edit: UserEdit) => void,
  services: CardServices,
): CardActions {
  const plan = preview.plan.value;
  const { deck, symbols } = plan;
  const attempt = preview.attempts.value[card];
  const request = { deck, symbols, options: plan.layout, card, attempt };
  return {
    attempt,
    loadMask: (symbol) => services.maskOf(symbols[symbol]),
    loadSteps: (signal) => services.traceSteps(request, { signal }),
    onChange: (placed) => change(placeByHand(plan, card, placed)),
    onLock: (locked) => change(setLocked(plan, card, locked)),
    onAgain: () => change(layOutAgain(plan, card)),
  };
}
