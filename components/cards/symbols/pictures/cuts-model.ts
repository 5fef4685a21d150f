// Cuts out every photo that waits in the open deck, and offers to split new pictures that hold several subjects.
// Waiting is stored with the symbol, so the work goes on after the panel was closed, when the models can be had
// at last, and when an undo brings a waiting photo back.
import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import {
  type CutStep,
  editWaiting,
  hasNextStep,
  nextCutStep,
  type PictureEdit,
  stepKeyOf,
  withoutCut,
} from '../../../../engine/cards/pictures/cut.ts';
import { numbered, peopleOf, withSplit } from '../../../../engine/cards/pictures/split.ts';
import {
  artworkKeyOf,
  identityOf,
  mapSides,
  type PictureSymbol,
  type Side,
  sidesOf,
} from '../../../../engine/cards/symbols/symbol.ts';
import { type Fault, toFault } from '../../../../engine/shared/errors.ts';
import { createQueue } from '../../../../engine/shared/queue.ts';
import type { SymbolDeck, SymbolService } from '../symbol-service.ts';

export interface SplitOffer {
  readonly symbol: PictureSymbol;
  readonly parts: readonly PictureSymbol[];
}

export interface CutsModel extends Pick<SymbolService, 'previewUrl'> {
  /** Also after a cancellation, until the circles are off the faces. */
  readonly isBusy: ReadonlySignal<boolean>;
  readonly progress: ReadonlySignal<{ readonly done: number; readonly total: number } | undefined>;
  /** The new photos that were left round for want of a clear subject. */
  readonly doubtful: ReadonlySignal<readonly PictureSymbol[]>;
  readonly brightened: ReadonlySignal<readonly PictureSymbol[]>;
  /** For the new pictures. */
  readonly offers: ReadonlySignal<readonly SplitOffer[]>;
  /** Why photos were lately left round. */
  readonly fault: ReadonlySignal<Fault | undefined>;
  /** How many photos wait for a model that could not be had. */
  readonly stalled: ReadonlySignal<number>;
  readonly hasNews: ReadonlySignal<boolean>;
  /** The symbols that this one could be split into. It reads a signal, which changes once they are known. */
  partsOf(symbol: PictureSymbol): readonly PictureSymbol[];
  split(offer: SplitOffer): void;
  /** Notes what was found out about a picture, which is no step to undo. */
  amend(symbol: PictureSymbol, edit: PictureEdit): void;
  retry(): void;
  /** Leaves the waiting photos round. Their faces are still found, so that no circle cuts one. */
  cancel(): void;
  /** The deck's pictures are new no more, unless they still wait. */
  dismiss(): void;
}

const stageOf = ({ faces }: PictureSymbol): 'faces' | 'cut' => (faces ? 'cut' : 'faces');

/** Nothing is cut while files are being read: the models would take the cores, and add their memory to the decoder's. */
export function createCutsModel(
  service: SymbolService,
  deck: SymbolDeck,
  isReading: () => boolean,
): CutsModel {
  const pictures = computed(() =>
    deck.symbols.value.flatMap(sidesOf).filter((side) => side.kind === 'picture'),
  );
  const waiting = computed(() => pictures.value.filter(hasNextStep));
  const stalledStages = signal<readonly string[]>([]);
  // Faces come first, so that every round crop is soon right, whatever becomes of the slow cuts.
  const due = computed(() =>
    waiting.value
      .filter((photo) => !stalledStages.value.includes(stageOf(photo)))
      .sort((a, b) => Number(stageOf(a) === 'cut') - Number(stageOf(b) === 'cut')),
  );
  const isBusy = computed(() => due.value.length > 0);
  const deckToCut = computed(() => (isBusy.value && !isReading() ? deck.id.value : undefined));
  const isOurs = signal(false);
  const underWay = signal<readonly string[]>([]);
  const steps = new Map<string, CutStep>();
  const fault = signal<Fault>();
  const old = signal(new Set<string>());
  const fresh = computed(() => pictures.value.filter((picture) => !old.value.has(identityOf(picture))));
  const partsOf = createPartsFinder(service);
  let running = new AbortController();

  function amendSides(change: (side: Side) => Side): void {
    deck.amendSymbols(deck.id.value, (symbols) => symbols.map((symbol) => mapSides(symbol, change)));
  }

  function retry(): void {
    batch(() => {
      stalledStages.value = [];
      fault.value = undefined;
    });
  }

  async function takeStep(symbol: PictureSymbol): Promise<void> {
    const [key, { signal }] = [stepKeyOf(symbol), running];
    underWay.value = [...underWay.value, key];
    const step = await (steps.get(key) ?? nextCutStep(service, symbol, { signal }));
    batch(() => {
      underWay.value = underWay.value.filter((other) => other !== key);
      if (signal.aborted) return;
      if (step.fault) fault.value = step.fault;
      else steps.set(key, step);
      if (!step.edit) {
        stalledStages.value = [...stalledStages.value, stageOf(symbol)];
        void service.whenOnline().then(retry);
        return;
      }
      amendSides(editWaiting(symbol, step.edit));
    });
  }

  function dismiss(): void {
    old.value = new Set(pictures.value.filter(({ status }) => status !== 'waiting').map(identityOf));
    fault.value = undefined;
  }

  untracked(dismiss);
  effect(() => {
    if (deckToCut.value === undefined) return;
    const release = service.claimCutting(deckToCut.value, (answer) => {
      isOurs.value = answer;
    });
    return () => {
      release();
      isOurs.value = false;
    };
  });
  effect(() => {
    const next = due.value.find((photo) => !underWay.value.includes(stepKeyOf(photo)));
    if (next && isOurs.value && underWay.value.length < service.cutsAtOnce) untracked(() => takeStep(next));
  });

  const doubtful = computed(() => fresh.value.filter(({ status }) => status === 'doubtful'));
  const brightened = computed(() =>
    fresh.value.filter(({ brighten, status }) => brighten && status !== 'waiting'),
  );
  const offers = computed(() =>
    fresh.value
      .filter((symbol) => !symbol.cut && deck.symbols.value.includes(symbol))
      .map((symbol) => ({ symbol, parts: partsOf(symbol) }))
      .filter(({ parts }) => parts.length > 0),
  );

  return {
    progress: progressOf(computed(() => due.value.filter(({ status }) => status === 'waiting').length)),
    ...{ isBusy, fault, doubtful, brightened, offers, partsOf, retry, dismiss },
    previewUrl: service.previewUrl,
    stalled: computed(() => waiting.value.length - due.value.length),
    hasNews: computed(
      () => fault.value !== undefined || [doubtful, brightened, offers].some(({ value }) => value.length > 0),
    ),

    split({ symbol, parts }) {
      try {
        deck.editSymbols(deck.id.value, (symbols) => withSplit(symbols, symbol, parts));
      } catch (error) {
        fault.value = toFault(error);
      }
    },

    amend: (symbol, edit) =>
      amendSides((side) =>
        side.kind === 'picture' && identityOf(side) === identityOf(symbol) ? edit(side) : side,
      ),

    cancel() {
      running.abort();
      running = new AbortController();
      amendSides(withoutCut);
    },
  };
}

/** Counted from what is left in the deck, since another view may be the one that cuts. */
function progressOf(left: ReadonlySignal<number>): CutsModel['progress'] {
  const progress = signal<CutsModel['progress']['value']>();
  left.subscribe((count) => {
    const before = progress.peek() ?? { done: 0, total: 0 };
    const done = Math.max(before.done, before.total - count);
    progress.value = count > 0 ? { done, total: done + count } : undefined;
  });
  return progress;
}

/** A group's parts follow from its faces. A cut's are searched for once, and one cut at a time. */
function createPartsFinder(service: SymbolService): CutsModel['partsOf'] {
  const found = new Map<string, ReadonlySignal<readonly PictureSymbol[]>>();
  const inTurn = createQueue();

  function search(symbol: PictureSymbol): ReadonlySignal<readonly PictureSymbol[]> {
    const parts = signal<readonly PictureSymbol[]>([]);
    inTurn(() => service.splitCut(symbol)).then(
      (symbols) => {
        if (symbols.length > 0) parts.value = numbered(symbols, [symbol]);
      },
      // The layout needs the same picture, and reports the fault.
      () => {},
    );
    return parts;
  }

  return (symbol) => {
    const people = numbered(peopleOf(symbol), [symbol]);
    if (people.length > 0 || symbol.treatment !== 'cutout' || symbol.status || symbol.head) return people;
    const parts = found.get(artworkKeyOf(symbol)) ?? search(symbol);
    found.set(artworkKeyOf(symbol), parts);
    return parts.value;
  };
}
