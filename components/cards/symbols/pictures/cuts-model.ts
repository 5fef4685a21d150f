// Cuts out every photo that waits in the open deck, and offers to split new pictures that hold several subjects.
// Waiting is stored with the symbol, so the work goes on after the panel was closed, when the models can be had
// at last, and when an undo brings a waiting photo back.
import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import {
  type CutStep,
  editWaiting,
  nextCutStep,
  type PictureEdit,
  sparingFaces,
  stepKeyOf,
  stopWaiting,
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
  const waiting = computed(() => pictures.value.filter(({ status }) => status === 'waiting'));
  const stalledStages = signal<readonly string[]>([]);
  // Faces come first, so that every round crop is soon right, whatever becomes of the slow cuts.
  const due = computed(() =>
    waiting.value
      .filter((photo) => !stalledStages.value.includes(stageOf(photo)))
      .sort((a, b) => Number(stageOf(a) === 'cut') - Number(stageOf(b) === 'cut')),
  );
  const underWay = signal<readonly string[]>([]);
  const steps = new Map<string, CutStep>();
  const done = signal(0);
  const fault = signal<Fault>();
  const old = signal(new Set<string>());
  const fresh = computed(() => pictures.value.filter((picture) => !old.value.has(identityOf(picture))));
  const partsOf = createPartsFinder(service);
  let running = new AbortController();

  function amendSides(change: (side: Side) => Side, id = deck.id.value): void {
    deck.amendSymbols(id, (symbols) => symbols.map((symbol) => mapSides(symbol, change)));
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
      if (!waiting.value.some((photo) => identityOf(photo) === identityOf(symbol))) done.value++;
    });
  }

  async function spareFaces(photos: readonly PictureSymbol[], deckId: string): Promise<void> {
    for (const photo of photos) {
      const found = await service.findFaces(photo, {}).catch(() => undefined);
      if (found?.faces.length) amendSides(sparingFaces(photo, found.faces), deckId);
    }
  }

  function dismiss(): void {
    old.value = new Set(pictures.value.filter(({ status }) => status !== 'waiting').map(identityOf));
    fault.value = undefined;
  }

  untracked(dismiss);
  effect(() => {
    const next = due.value.find((photo) => !underWay.value.includes(stepKeyOf(photo)));
    if (next && !isReading() && underWay.value.length < service.cutsAtOnce) untracked(() => takeStep(next));
    if (due.value.length === 0) done.value = 0;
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
    ...{ fault, doubtful, brightened, offers, partsOf, retry, dismiss },
    previewUrl: service.previewUrl,
    progress: computed(() =>
      due.value.length > 0 ? { done: done.value, total: done.value + due.value.length } : undefined,
    ),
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
      const unsearched = waiting.value.filter(({ faces, treatment }) => !faces && treatment === 'round');
      running.abort();
      running = new AbortController();
      amendSides((side) => (side.kind === 'picture' && side.status === 'waiting' ? stopWaiting(side) : side));
      void spareFaces(unsearched, deck.id.value);
    },
  };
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
