import { computed, type ReadonlySignal, signal } from '@preact/signals';
import {
  type BrushStroke,
  type CutRequest,
  hasNextStep,
  type PictureEdit,
  withCut,
  withFaces,
  withMask,
} from '../../../../engine/cards/pictures/cut.ts';
import type { Treatment } from '../../../../engine/cards/symbols/picture-symbol.ts';
import { artworkKeyOf, type PictureSymbol } from '../../../../engine/cards/symbols/symbol.ts';
import { type Fault, toFault } from '../../../../engine/shared/errors.ts';
import { createQueue } from '../../../../engine/shared/queue.ts';
import type { SymbolService } from '../symbol-service.ts';

/** One picture in a deck. Work that ends after its dialog has closed still reaches it. */
export interface PictureHandle {
  /** Undefined once it has left the deck. */
  read(): PictureSymbol | undefined;
  write(symbol: PictureSymbol, edited: PictureSymbol): void;
  /** No step to undo. */
  amend(edit: PictureEdit): void;
}

export interface PictureEditModel {
  readonly isSearching: ReadonlySignal<boolean>;
  /** The strokes that are not in the stored mask yet. */
  readonly strokes: ReadonlySignal<readonly BrushStroke[]>;
  readonly fault: ReadonlySignal<Fault | undefined>;
  /** Whether the cut differs from what it was before the first edit here. */
  isChanged(): boolean;
  /** The user's choice ends any waiting or doubt. */
  set(fields: Partial<PictureSymbol>): void;
  treat(treatment: Treatment): void;
  search(request: Omit<CutRequest, 'symbol'>): void;
  brush(stroke: BrushStroke): void;
  cancel(): void;
}

export function createPictureModel(service: SymbolService, picture: PictureHandle): PictureEditModel {
  const searching = signal<AbortController>();
  const strokes = signal<readonly BrushStroke[]>([]);
  const fault = signal<Fault>();
  const inTurn = createQueue();
  let firstKey: string | undefined;

  function update(change: PictureEdit): void {
    const symbol = picture.read();
    firstKey ??= symbol && artworkKeyOf(symbol);
    if (symbol) picture.write(symbol, change(symbol));
  }

  function set(fields: Partial<PictureSymbol>): void {
    update((symbol) => ({ ...symbol, ...fields, status: undefined }));
  }

  async function attempt(
    work: (symbol: PictureSymbol) => Promise<void>,
    signal?: AbortSignal,
  ): Promise<void> {
    fault.value = undefined;
    try {
      await inTurn(() => {
        const symbol = picture.read();
        return symbol && work(symbol);
      });
    } catch (error) {
      if (!signal?.aborted) fault.value = toFault(error);
    }
  }

  function cancel(): void {
    searching.value?.abort();
    searching.value = undefined;
  }

  async function search(request: Omit<CutRequest, 'symbol'>): Promise<void> {
    cancel();
    searching.value = new AbortController();
    const { signal } = searching.value;
    await attempt(async (symbol) => {
      const cut = await service.findCut({ symbol, ...request }, { signal });
      // A flood at the time of painting leaves clip art a cleaner edge than a mask can.
      if (cut.found === 'clip-art' && !request.area) set({ treatment: 'cutout' });
      else update((latest) => withCut(latest, cut));
    }, signal);
    if (!signal.aborted) searching.value = undefined;
  }

  /** Photos from earlier releases have yet to be searched. Without its faces, one is edited as it always was. */
  async function lookForFaces(symbol = picture.read()): Promise<void> {
    const isClipArt = symbol?.treatment === 'cutout' && !symbol.mask;
    if (!symbol || symbol.faces || symbol.whiten || hasNextStep(symbol) || isClipArt) return;
    const { faces } = await service.findFaces(symbol, {});
    picture.amend((latest) => withFaces(latest, faces));
  }
  inTurn(lookForFaces).catch(() => {});

  return {
    isSearching: computed(() => searching.value !== undefined),
    strokes,
    fault,
    set,
    search,
    cancel,

    isChanged() {
      const symbol = picture.read();
      return symbol !== undefined && firstKey !== undefined && artworkKeyOf(symbol) !== firstKey;
    },

    treat(treatment) {
      cancel();
      if (treatment === 'cutout' && !picture.read()?.mask) search({});
      else set({ treatment });
    },

    async brush(stroke) {
      strokes.value = [...strokes.value, stroke];
      await attempt(async (symbol) => {
        const stored = await service.brushMask({ symbol, strokes: [stroke] });
        update((latest) => withMask(latest, stored));
      });
      strokes.value = strokes.value.slice(1);
    },
  };
}
