import type { LayoutQuestion } from '../../../components/cards/document/preview-model.ts';
import type { FilledCard } from '../../../engine/cards/document/edits.ts';
import { refit } from '../../../engine/cards/document/handmade.ts';
import type { CardRequest } from '../../../engine/cards/document/plan.ts';
import { createBody } from '../../../engine/cards/layout/body/body.ts';
import { createDeckLayout } from '../../../engine/cards/layout/deck-layout.ts';
import type { CardAttempt, LloydStep, Mask } from '../../../engine/cards/layout/layout.ts';
import { sizeWishOf } from '../../../engine/cards/symbols/sharpness.ts';
import { artworkKeyOf, type Drawable } from '../../../engine/cards/symbols/symbol.ts';
import type { JobControl } from '../../../engine/shared/job.ts';
import { yieldToMessages } from '../../shared/compute/yield-to-messages.ts';
import { symbolMask } from '../pictures/artwork/artwork.ts';

/** The masks of the latest deck, by artwork: most requests differ from the one before only in their options. */
const keptMasks = new Map<string, Mask>();

async function masksOf(symbols: readonly Drawable[], signal?: AbortSignal): Promise<Mask[]> {
  const keys = symbols.map(artworkKeyOf);
  for (const key of keptMasks.keys()) if (!keys.includes(key)) keptMasks.delete(key);
  const masks: Mask[] = [];
  for (const [at, key] of keys.entries()) {
    await yieldToMessages(signal);
    masks.push(keptMasks.get(key) ?? (await symbolMask(symbols[at])));
    keptMasks.set(key, masks[at]);
  }
  return masks;
}

export const jobs = {
  /** Lays out the given cards, or fits their handiwork, and reports each as it is finished. */
  async cards(
    request: LayoutQuestion & { readonly cards: readonly CardRequest[] },
    { signal, report }: JobControl<FilledCard>,
  ): Promise<FilledCard[]> {
    const masks = await masksOf(request.symbols, signal);
    const layout = createDeckLayout(request.deck, masks, request.options, request.symbols.map(sizeWishOf));
    const finished: FilledCard[] = [];
    for (const { card, attempt, handiwork } of request.cards) {
      await yieldToMessages(signal);
      const bodies = handiwork?.placed.map(({ symbol }) => createBody(masks[symbol], symbol)) ?? [];
      const kept = handiwork && refit(handiwork, bodies, request.options);
      const laidOut = {
        card,
        attempt,
        placed: kept ?? layout.layOut(card, attempt),
        locked: kept !== undefined,
      };
      finished.push(laidOut);
      report?.(laidOut);
    }
    return finished;
  },

  /** One card's cells before any Lloyd step and after each. */
  async steps(request: LayoutQuestion & CardAttempt, { signal }: JobControl): Promise<LloydStep[]> {
    const layout = createDeckLayout(
      request.deck,
      await masksOf(request.symbols, signal),
      request.options,
      request.symbols.map(sizeWishOf),
    );
    const steps: LloydStep[] = [];
    for (const step of layout.steps(request.card, request.attempt)) {
      steps.push(step);
      await yieldToMessages(signal);
    }
    return steps;
  },
};
