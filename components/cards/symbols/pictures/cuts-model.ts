// Cuts out every photo that waits in the open deck. Waiting is stored with the symbol, so the work goes on
// after the panel was closed, and when an undo brings a waiting photo back.
import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { afterWaiting, type FoundCut } from '../../../../engine/cards/pictures/cut.ts';
import type { ImportProgress } from '../../../../engine/cards/symbols/imported.ts';
import { mapSides, type PictureSymbol, type Side, sidesOf } from '../../../../engine/cards/symbols/symbol.ts';
import { type Fault, toFault } from '../../../../engine/shared/errors.ts';
import type { SymbolDeck, SymbolService } from '../symbol-service.ts';

/** The model takes one photo at a time, while the other is prepared or finished. */
const AT_ONCE = 2;

export interface CutsModel {
  readonly progress: ReadonlySignal<ImportProgress | undefined>;
  /** The photos that were lately left round for want of a clear subject. */
  readonly doubtful: ReadonlySignal<readonly PictureSymbol[]>;
  /** Why photos were lately left round without a search. */
  readonly fault: ReadonlySignal<Fault | undefined>;
  /** Leaves the waiting photos round. */
  cancel(): void;
  dismiss(): void;
}

export function createCutsModel(service: Pick<SymbolService, 'findCut'>, deck: SymbolDeck): CutsModel {
  const photosThat = (status: PictureSymbol['status']): PictureSymbol[] =>
    deck.symbols.value
      .flatMap(sidesOf)
      .filter((side) => side.kind === 'picture')
      .filter((photo) => photo.status === status);
  const waiting = computed(() => photosThat('waiting'));
  /** These all hold pictures' ids. */
  const underWay = signal<readonly string[]>([]);
  const lately = signal<readonly string[]>([]);
  const found = new Map<string, FoundCut>();
  const done = signal(0);
  const fault = signal<Fault>();
  let running = new AbortController();

  function settle(isMeant: (photo: PictureSymbol) => boolean, cut?: FoundCut): void {
    const settled = (side: Side): Side =>
      side.kind === 'picture' && side.status === 'waiting' && isMeant(side) ? afterWaiting(side, cut) : side;
    deck.amendSymbols(deck.id.value, (symbols) => symbols.map((symbol) => mapSides(symbol, settled)));
  }

  async function cutOut(symbol: PictureSymbol): Promise<void> {
    const [{ picture }, { signal }] = [symbol, running];
    underWay.value = [...underWay.value, picture];
    try {
      found.set(picture, await (found.get(picture) ?? service.findCut({ symbol }, { signal })));
    } catch (error) {
      if (!signal.aborted) fault.value = toFault(error);
    }
    if (!signal.aborted) {
      done.value++;
      lately.value = [...lately.value, picture];
      settle((photo) => photo.picture === picture, found.get(picture));
    }
    underWay.value = underWay.value.filter((other) => other !== picture);
  }

  effect(() => {
    const next = waiting.value.find(({ picture }) => !underWay.value.includes(picture));
    if (next && underWay.value.length < AT_ONCE) untracked(() => cutOut(next));
    if (waiting.value.length === 0) done.value = 0;
  });

  return {
    fault,
    progress: computed(() =>
      waiting.value.length > 0 ? { done: done.value, total: done.value + waiting.value.length } : undefined,
    ),
    doubtful: computed(() => photosThat('doubtful').filter(({ picture }) => lately.value.includes(picture))),

    cancel() {
      running.abort();
      running = new AbortController();
      settle(() => true);
    },

    dismiss() {
      lately.value = [];
      fault.value = undefined;
    },
  };
}
