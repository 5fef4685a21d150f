import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { setSymbols } from '../../../engine/cards/document/edits.ts';
import type { ExportKind } from '../../../engine/cards/document/export.ts';
import type { DeckLibrary } from '../../../engine/cards/document/library.ts';
import type { DeckEdit } from '../../../engine/cards/document/stored-deck.ts';
import { type Fault, toFault } from '../../../engine/shared/errors.ts';
import type { SymbolArt } from '../card/card-view.tsx';
import { type CardActions, type CardServices, cardActions } from '../document/card-actions.ts';
import { createDeckActions, type DeckActions, type DeckFiles } from '../document/deck-actions.ts';
import { takingDeckFiles } from '../document/deck-drop.ts';
import { type LibraryModel, openLibraryModel } from '../document/library-model.ts';
import { guardLocks, type Loss } from '../document/loss.ts';
import { createPreviewModel, type LayOutCards, type PreviewModel } from '../document/preview-model.ts';
import { stableComputed } from '../document/stable-computed.ts';
import type { Exporter } from '../print/exporter.ts';
import { symbolName } from '../symbols/symbol-name.ts';
import { createSymbolsModel, type SymbolService, type SymbolsModel } from '../symbols/symbols-model.ts';

export interface CardsServices extends CardServices {
  readonly library: DeckLibrary;
  readonly files: DeckFiles;
  readonly exporter: Exporter;
  readonly symbols: SymbolService;
  readonly layOut: LayOutCards;
}

/** Everything behind the Cards tab. */
export interface CardsModel {
  readonly shelf: LibraryModel;
  readonly preview: PreviewModel;
  readonly symbols: SymbolsModel;
  /** By symbol number. */
  readonly art: ReadonlySignal<readonly SymbolArt[]>;
  readonly decks: DeckActions;
  readonly exporter: Exporter;
  readonly isExporting: ReadonlySignal<boolean>;
  /** Of the latest thing done to the library. */
  readonly fault: Signal<Fault | null>;
  readonly loss: Signal<Loss | null>;
  /** Changes the deck's symbols or settings, and offers an undo if that costs locked cards. */
  change(edit: DeckEdit): void;
  card(card: number): CardActions;
  save(kind: ExportKind): Promise<void>;
}

export async function openCardsModel(services: CardsServices): Promise<CardsModel> {
  const { library, files, exporter, symbols, layOut } = services;
  const shelf = await openLibraryModel(library);
  const fault = signal<Fault | null>(null);
  const loss = signal<Loss | null>(null);
  const isLaidOutElsewhere = computed(() => {
    const status = exporter.status.value;
    return status.state === 'running' && status.progress.stage === 'layout';
  });
  const preview = createPreviewModel(shelf, layOut, isLaidOutElsewhere);
  const editGuarded = guardLocks(shelf, preview, loss);

  async function attempt(work: () => Promise<void>): Promise<void> {
    exporter.dismiss();
    loss.value = null;
    fault.value = await work().then(() => null, toFault);
    await shelf.sync();
  }

  function change(edit: DeckEdit): void {
    // News of the last export is about a deck that is now another.
    exporter.dismiss();
    editGuarded(edit);
  }

  const decks = createDeckActions({ shelf, library, files, attempt, loss });
  const ownSymbols = createSymbolsModel({
    service: symbols,
    symbols: stableComputed(() => shelf.deck.value.symbols),
    deckId: shelf.id,
    onChange: (list) => change(setSymbols(list, preview.plan.value.deck.symbols)),
  });

  return {
    shelf,
    preview,
    exporter,
    fault,
    loss,
    change,
    decks,
    symbols: takingDeckFiles(ownSymbols, decks),
    art: computed(() =>
      preview.plan.value.symbols.map((symbol) => ({
        url: symbols.previewUrl(symbol),
        name: symbolName(symbol),
        isWord: symbol.kind === 'word',
      })),
    ),
    card: (card) => cardActions(card, shelf, preview, services),
    isExporting: computed(() => exporter.status.value.state === 'running'),
    save: async (kind) => exporter.start(await shelf.order(kind)),
  };
}
