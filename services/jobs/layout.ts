import { createDeckLayout } from '../../engine/layout/deck-layout.ts';
import type { CardAttempt, LaidOutCard, LayoutRequest, LloydStep } from '../../engine/layout/layout.ts';
import type { JobControl } from '../../engine/shared/job.ts';
import { breathe } from '../compute/breathe.ts';

export const jobs = {
  /** Lays out the given cards, or else the whole deck, and reports each card as it is finished. */
  async cards(
    { deck, masks, options, cards }: LayoutRequest & { readonly cards?: readonly CardAttempt[] },
    { signal, report }: JobControl<LaidOutCard>,
  ): Promise<LaidOutCard[]> {
    const layout = createDeckLayout(deck, masks, options);
    const finished: LaidOutCard[] = [];
    for (const { card, attempt } of cards ?? deck.cards.map((_, card) => ({ card, attempt: 0 }))) {
      await breathe(signal);
      const laidOut = { card, attempt, placed: layout.layOut(card, attempt) };
      finished.push(laidOut);
      report?.(laidOut);
    }
    return finished;
  },

  /** One card's cells before any Lloyd step and after each. */
  async steps(
    { deck, masks, options, card, attempt }: LayoutRequest & CardAttempt,
    { signal }: JobControl,
  ): Promise<LloydStep[]> {
    const steps: LloydStep[] = [];
    for (const step of createDeckLayout(deck, masks, options).steps(card, attempt)) {
      steps.push(step);
      await breathe(signal);
    }
    return steps;
  },
};
