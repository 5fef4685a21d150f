import type { Deck } from '../../../engine/cards/deck/deck.ts';
import { createDeckLayout, type DeckLayout } from '../../../engine/cards/layout/deck-layout.ts';
import type {
  CardAttempt,
  LaidOutCard,
  LayoutOptions,
  LloydStep,
  Mask,
} from '../../../engine/cards/layout/layout.ts';
import { artworkKeyOf, type DeckSymbol } from '../../../engine/cards/symbols/symbol.ts';
import type { JobControl } from '../../../engine/shared/job.ts';
import { yieldToMessages } from '../../shared/compute/yield-to-messages.ts';
import { symbolMask } from '../pictures/artwork.ts';

interface LayoutRequest {
  readonly deck: Deck;
  /** By symbol number. */
  readonly symbols: readonly DeckSymbol[];
  readonly options: LayoutOptions;
}

/** The masks of the latest deck, by artwork: most requests differ from the one before only in their options. */
const keptMasks = new Map<string, Mask>();

async function masksOf(symbols: readonly DeckSymbol[], signal?: AbortSignal): Promise<Mask[]> {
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

async function prepare({ deck, symbols, options }: LayoutRequest, signal?: AbortSignal): Promise<DeckLayout> {
  return createDeckLayout(deck, await masksOf(symbols.slice(0, deck.symbols), signal), options);
}

export const jobs = {
  /** Lays out the given cards, and reports each as it is finished. */
  async cards(
    request: LayoutRequest & { readonly cards: readonly CardAttempt[] },
    { signal, report }: JobControl<LaidOutCard>,
  ): Promise<LaidOutCard[]> {
    const layout = await prepare(request, signal);
    const finished: LaidOutCard[] = [];
    for (const { card, attempt } of request.cards) {
      await yieldToMessages(signal);
      const laidOut = { card, attempt, placed: layout.layOut(card, attempt) };
      finished.push(laidOut);
      report?.(laidOut);
    }
    return finished;
  },

  /** One card's cells before any Lloyd step and after each. */
  async steps(request: LayoutRequest & CardAttempt, { signal }: JobControl): Promise<LloydStep[]> {
    const layout = await prepare(request, signal);
    const steps: LloydStep[] = [];
    for (const step of layout.steps(request.card, request.attempt)) {
      steps.push(step);
      await yieldToMessages(signal);
    }
    return steps;
  },
};
