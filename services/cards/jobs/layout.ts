import type { LayoutQuestion } from '../../../components/cards/document/preview-model.ts';
import type { FilledCard } from '../../../engine/cards/document/edits.ts';
import { refit } from '../../../engine/cards/document/handmade.ts';
import type { CardRequest } from '../../../engine/cards/document/plan.ts';
import { type Body, createBody, createPaddedBody } from '../../../engine/cards/layout/body/body.ts';
import { createDeckLayout, type DeckLayout } from '../../../engine/cards/layout/deck-layout.ts';
import type { CardAttempt, LloydStep } from '../../../engine/cards/layout/layout.ts';
import { type DistanceField, fieldOf, keepField } from '../../../engine/cards/layout/packed/field.ts';
import { sizeWishOf } from '../../../engine/cards/symbols/sharpness.ts';
import { artworkKeyOf } from '../../../engine/cards/symbols/symbol.ts';
import type { JobControl } from '../../../engine/shared/job.ts';
import { createRandom, shuffled } from '../../../engine/shared/random.ts';
import { yieldToMessages } from '../../shared/compute/yield-to-messages.ts';
import { symbolMask } from '../pictures/artwork/artwork.ts';

/** The bodies of the latest deck, by artwork: most requests differ from the one before only in their options. */
const keptBodies = new Map<string, Body>();

/** The workers tell each other of each body that they make. Its name keeps another version's workers out. */
const workers = new BroadcastChannel(import.meta.url);
workers.onmessage = ({ data }: MessageEvent<{ key: string; body: Body; field: DistanceField }>) => {
  keptBodies.set(data.key, data.body);
  keepField(data.body, data.field);
};

/** Workers with different first cards take the symbols in different orders, so few bodies are made twice. */
async function layoutFor(
  { deck, symbols, options }: LayoutQuestion,
  firstCard: number,
  signal?: AbortSignal,
): Promise<DeckLayout> {
  const keys = symbols.map(artworkKeyOf);
  for (const key of keptBodies.keys()) if (!keys.includes(key)) keptBodies.delete(key);
  const bodies: Body[] = [];
  for (const [symbol, key] of shuffled([...keys.entries()], createRandom(firstCard))) {
    let body = keptBodies.get(key);
    if (!body) {
      body = createPaddedBody(await symbolMask(symbols[symbol]), symbol);
      keptBodies.set(key, body);
      workers.postMessage({ key, body, field: fieldOf(body) });
      await yieldToMessages(signal);
    }
    bodies[symbol] = { ...body, symbol };
  }
  return createDeckLayout(deck, bodies, options, symbols.map(sizeWishOf));
}

export const jobs = {
  /** Lays out the given cards, or fits their handiwork, and reports each as it is finished. */
  async cards(
    request: LayoutQuestion & { readonly cards: readonly CardRequest[] },
    { signal, report }: JobControl<FilledCard>,
  ): Promise<FilledCard[]> {
    const layout = await layoutFor(request, request.cards[0].card, signal);
    const finished: FilledCard[] = [];
    for (const { card, attempt, handiwork } of request.cards) {
      await yieldToMessages(signal);
      const bodies: Body[] = [];
      for (const { symbol } of handiwork?.placed ?? [])
        bodies.push(createBody(await symbolMask(request.symbols[symbol]), symbol));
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
    const layout = await layoutFor(request, request.card, signal);
    const steps: LloydStep[] = [];
    for (const step of layout.steps(request.card, request.attempt)) {
      steps.push(step);
      await yieldToMessages(signal);
    }
    return steps;
  },
};
