// Keeps the open deck laid out: whatever cards an edit leaves missing are asked for, and stored as they finish.
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Deck } from '../../../engine/cards/deck/deck.ts';
import { type FilledCard, storeLaidOut } from '../../../engine/cards/document/edits.ts';
import { handmadeByCard } from '../../../engine/cards/document/handmade.ts';
import {
  type CardRequest,
  currentFaces,
  type DeckPlan,
  missingCards,
  planDeck,
  recipeOf,
} from '../../../engine/cards/document/plan.ts';
import type { ArrangedCard } from '../../../engine/cards/document/stored-deck.ts';
import type { LayoutSettings } from '../../../engine/cards/layout/schemas.ts';
import type { DeckSymbol, Drawable } from '../../../engine/cards/symbols/symbol.ts';
import { type Fault, toFault } from '../../../engine/shared/errors.ts';
import type { Job } from '../../../engine/shared/job.ts';
import type { LibraryModel } from './library-model.ts';
import { stableComputed, stableItems } from './stable-computed.ts';

export interface LayoutQuestion {
  readonly deck: Deck;
  /** By symbol number. */
  readonly symbols: readonly Drawable[];
  readonly options: LayoutSettings;
}

export type LayOutCards = Job<LayoutQuestion & { cards: CardRequest[] }, FilledCard[], FilledCard>;

export interface PreviewModel {
  readonly plan: ReadonlySignal<DeckPlan>;
  /** The built-in symbols that fill the deck. */
  readonly standIns: ReadonlySignal<readonly DeckSymbol[]>;
  readonly layout: ReadonlySignal<LayoutSettings>;
  /** By card; undefined while it is being laid out. */
  readonly faces: ReadonlySignal<(ArrangedCard | undefined)[]>;
  /** By card, the attempt that it shows or is waiting for. */
  readonly attempts: ReadonlySignal<number[]>;
  readonly missing: ReadonlySignal<number>;
  /** How many handmade cards do not fit the deck as it is now. */
  readonly unfit: ReadonlySignal<number>;
  readonly fault: ReadonlySignal<Fault | null>;
  retry(): void;
}

/** Lets a slider come to rest before any work starts. */
const SETTLE_MS = 60;
/** Finished cards are shown and stored together, this often. */
const BATCH_MS = 150;

/** While `isPaused`, someone else is laying the cards out, or more pictures or cuts are about to change them. */
export function createPreviewModel(
  library: LibraryModel,
  layOut: LayOutCards,
  isPaused: ReadonlySignal<boolean>,
): PreviewModel {
  const recipe = stableComputed(() => recipeOf(library.deck.value));
  const plan = computed(() => planDeck(recipe.value));
  const faces = stableItems(() => currentFaces(plan.value, library.deck.value));
  const requests = computed(() => missingCards(plan.value, library.deck.value));
  const fault = signal<Fault | null>(null);
  const retries = signal(0);

  const attempts = computed(() => {
    const byCard = faces.value.map((face) => face?.attempt ?? 0);
    for (const { card, attempt } of requests.value) byCard[card] = attempt;
    return byCard;
  });

  const handiwork = computed(() => library.deck.value.handmade.map(({ card, fit }) => [card, fit]));
  // The same for as long as one job can answer it, however many of its cards have come in.
  const question = stableComputed(() => {
    if (requests.value.length === 0 || isPaused.value) return null;
    return [library.id.value, plan.value.bases, attempts.value, handiwork.value, retries.value];
  });

  async function fillIn(signal: AbortSignal): Promise<void> {
    const { deck, symbols, bases } = plan.value;
    let finished: FilledCard[] = [];
    const store = (): void => {
      if (!signal.aborted && finished.length > 0) library.amend(storeLaidOut(finished, bases));
      finished = [];
    };
    const report = (card: FilledCard): void => {
      if (finished.push(card) === 1) setTimeout(store, BATCH_MS);
    };
    try {
      finished = await layOut(
        { deck, symbols, options: recipe.value.layout, cards: requests.value },
        { signal, report },
      );
      store();
    } catch (error) {
      if (!signal.aborted) fault.value = toFault(error);
    }
  }

  effect(() => {
    fault.value = null;
    if (!question.value) return;
    const job = new AbortController();
    const timer = setTimeout(() => fillIn(job.signal), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      job.abort();
    };
  });

  return {
    plan,
    layout: computed(() => recipe.value.layout),
    standIns: computed(() =>
      plan.value.meanings.map(({ symbol }) => symbol).filter((one) => !recipe.value.symbols.includes(one)),
    ),
    faces,
    attempts,
    fault,
    missing: computed(() => requests.value.length),
    unfit: computed(() => {
      const cards = handmadeByCard(plan.value, library.deck.value.handmade).keys();
      return [...cards].filter((card) => faces.value.at(card)?.locked === false).length;
    }),
    retry() {
      retries.value++;
    },
  };
}
