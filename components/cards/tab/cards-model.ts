import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { withLanguage } from '../../../engine/cards/document/edits.ts';
import type { ExportKind } from '../../../engine/cards/document/export.ts';
import { wordColoursOf } from '../../../engine/cards/document/finished.ts';
import { continuous, grouped, labelled, type UserEdit } from '../../../engine/cards/document/history.ts';
import type { DeckLibrary } from '../../../engine/cards/document/library.ts';
import { editSymbols } from '../../../engine/cards/document/symbol-edits.ts';
import type { DeckSymbol } from '../../../engine/cards/symbols/symbol.ts';
import type { WordColours } from '../../../engine/cards/symbols/word-colours.ts';
import { type Fault, toFault } from '../../../engine/shared/errors.ts';
import { locale } from '../../shared/texts/text.ts';
import { type SymbolArt, symbolArt } from '../card/card-view.tsx';
import { type CardActions, type CardServices, cardActions } from '../document/card-actions.ts';
import { createDeckActions, type DeckActions, type DeckFiles } from '../document/deck-actions.ts';
import type { HistoryControls } from '../document/history-buttons.tsx';
import { type LibraryModel, openLibraryModel } from '../document/library-model.ts';
import { createPreviewModel, type LayOutCards, type PreviewModel } from '../document/preview-model.ts';
import { stableComputed } from '../document/stable-computed.ts';
import type { ExportControls } from '../print/export-controls.ts';
import { createFinderModel, type FinderModel } from '../symbols/builtins/finder-model.ts';
import type { SymbolDeck, SymbolService } from '../symbols/symbol-service.ts';
import { createSymbolsModel, type SymbolsModel } from '../symbols/symbols-model.ts';
import { type MeaningWarning, meaningWarnings } from './meaning-notice.tsx';

export interface CardsServices extends CardServices {
  readonly library: DeckLibrary;
  readonly files: DeckFiles;
  readonly exportControls: ExportControls;
  readonly symbols: SymbolService;
  readonly layOut: LayOutCards;
}

/** Everything behind the Cards tab. */
export interface CardsModel {
  readonly library: LibraryModel;
  readonly history: HistoryControls;
  readonly preview: PreviewModel;
  readonly symbols: SymbolsModel;
  readonly finder: FinderModel;
  /** By printed symbol. */
  readonly art: ReadonlySignal<readonly SymbolArt[]>;
  readonly wordColours: ReadonlySignal<WordColours>;
  readonly warnings: ReadonlySignal<readonly MeaningWarning[]>;
  /** The symbol whose dialog is open. */
  readonly editing: Signal<DeckSymbol | null>;
  readonly decks: DeckActions;
  readonly exportControls: ExportControls;
  /** Whether a save is waiting for an import to end. */
  readonly isWaitingToSave: ReadonlySignal<boolean>;
  /** Also while it waits. */
  readonly isExporting: ReadonlySignal<boolean>;
  /** Of the latest thing done to the library. */
  readonly fault: Signal<Fault | null>;
  /** One step to undo, in the open deck unless `id` names another. */
  change(edit: UserEdit, id?: string): void;
  card(card: number): CardActions;
  save(kind: ExportKind): Promise<void>;
}

export async function openCardsModel(services: CardsServices): Promise<CardsModel> {
  const { library: store, files, exportControls, layOut } = services;
  const library = await openLibraryModel(store);
  const fault = signal<Fault | null>(null);
  const isOrdering = signal(false);

  async function attempt(work: () => Promise<void>): Promise<void> {
    exportControls.dismiss();
    await library.flush();
    fault.value = await work().then(() => null, toFault);
    await library.reload();
  }

  function change(edit: UserEdit, id?: string): void {
    // The notice of the last export describes the deck before this edit.
    exportControls.dismiss();
    const language = locale.peek();
    library.edit(
      labelled(edit.label, (deck) => withLanguage(edit(deck), language)),
      id,
    );
  }

  const history: HistoryControls = {
    next: library.next,
    move(move) {
      exportControls.dismiss();
      symbols.dismiss();
      return library.move(move);
    },
  };
  const decks = createDeckActions({ library, store, files, attempt });
  const symbolDeck: SymbolDeck = {
    id: library.id,
    symbols: stableComputed(() => library.deck.value.symbols),
    editSymbols: (id, edit, group) =>
      change(group ? grouped(group, editSymbols(edit)) : editSymbols(edit), id),
    typeInSymbols: (field, edit) => change(continuous(field, editSymbols(edit))),
    amendSymbols: (id, edit) => library.amend((deck) => ({ ...deck, symbols: [...edit(deck.symbols)] }), id),
    stored: library.flush,
    importDeck: decks.importFile,
  };
  const symbols = createSymbolsModel({ service: services.symbols, history, deck: symbolDeck });
  const isLayoutPaused = computed(() => {
    const status = exportControls.status.value;
    const isLaidOutElsewhere = status.state === 'running' && status.progress.stage === 'layout';
    return isLaidOutElsewhere || symbols.progress.value !== undefined || symbols.cuts.isBusy.value;
  });
  const preview = createPreviewModel(library, layOut, isLayoutPaused);
  effect(() => {
    if (symbols.busy.value) store.announceImport(symbols.settled().then(library.flush));
  });
  const finder = createFinderModel(services.symbols, symbolDeck, (work) =>
    store.announceImport(work.then(library.flush)),
  );
  const colouring = computed(() => library.deck.value.wordColours);

  return {
    library,
    history,
    preview,
    exportControls,
    fault,
    change,
    decks,
    symbols,
    finder,
    art: computed(() =>
      preview.plan.value.symbols.map((one) =>
        symbolArt(one, services.symbols.previewUrl(one), services.symbols.stickerOf(one)),
      ),
    ),
    wordColours: computed(() => wordColoursOf(preview.plan.value, colouring.value)),
    warnings: computed(() => meaningWarnings(preview.plan.value, symbols.symbols.value)),
    editing: signal(null),
    card: (card) => cardActions(card, preview, change, services),
    isWaitingToSave: computed(
      () => (isOrdering.value || decks.isExporting.value) && (symbols.busy.value || finder.isSearching.value),
    ),
    isExporting: computed(() => isOrdering.value || exportControls.status.value.state === 'running'),
    async save(kind) {
      isOrdering.value = true;
      exportControls.start(await library.order(kind));
      isOrdering.value = false;
    },
  };
}
