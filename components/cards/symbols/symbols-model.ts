import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { DECK_FILE_ENDING } from '../../../engine/cards/document/deck-file.ts';
import type { ListEdit } from '../../../engine/cards/document/symbol-edits.ts';
import type { ListEntry } from '../../../engine/cards/lists/pasted-list.ts';
import { applyNames } from '../../../engine/cards/symbols/file-names.ts';
import type { Imported, ImportProgress } from '../../../engine/cards/symbols/imported.ts';
import {
  addSymbols,
  asEdit,
  indexOfSymbol,
  withoutSymbols,
  withReplaced,
} from '../../../engine/cards/symbols/list.ts';
import type { DeckSymbol } from '../../../engine/cards/symbols/symbol.ts';
import { wordSymbols } from '../../../engine/cards/symbols/words.ts';
import { toFault } from '../../../engine/shared/errors.ts';
import type { Job } from '../../../engine/shared/job.ts';
import { createQueue } from '../../../engine/shared/queue.ts';
import type { HistoryControls } from '../document/history-buttons.tsx';
import { importFiles } from './import-files.ts';
import type { SymbolsReport } from './report.ts';

export interface SymbolService {
  previewUrl(symbol: DeckSymbol): string | undefined;
  loadPicture(id: string): Promise<Blob>;
  /** `symbols` is how many the deck has already. A zip yields one result for each of its files. */
  readonly importFile: Job<{ file: File; symbols: number }, Imported[], ImportProgress>;
}

/** The library as the symbols' views see it. An edit is applied to a deck's latest list, whoever changed that. */
export interface SymbolDeck {
  /** Of the open deck. */
  readonly id: ReadonlySignal<string>;
  readonly symbols: ReadonlySignal<readonly DeckSymbol[]>;
  /** One step to undo. The deck need not be open. */
  editSymbols(id: string, edit: ListEdit): void;
  /** No step of its own. It may change symbols, but not add, remove or move any. */
  amendSymbols(id: string, edit: ListEdit): void;
  importDeck(file: Blob): Promise<void>;
}

interface SymbolsParts {
  readonly service: SymbolService;
  readonly deck: SymbolDeck;
  readonly history: HistoryControls;
}

export interface SymbolsModel extends Omit<SymbolsParts, 'deck'> {
  readonly symbols: ReadonlySignal<readonly DeckSymbol[]>;
  readonly progress: ReadonlySignal<ImportProgress | undefined>;
  /** What the last action did. */
  readonly report: ReadonlySignal<SymbolsReport | undefined>;
  /** Whether symbols are on their way. */
  readonly busy: ReadonlySignal<boolean>;
  settled(): Promise<void>;
  addFiles(files: readonly File[] | Promise<readonly File[]>): Promise<void>;
  addWords(entries: readonly ListEntry[]): void;
  /** Makes the list as shown into this one, and keeps what another view did to it meanwhile. */
  onChange(symbols: readonly DeckSymbol[]): void;
  /** Adds the symbol, or removes it if the list has it. */
  toggle(symbol: DeckSymbol): void;
  replace(symbol: DeckSymbol, edited: DeckSymbol): void;
  remove(symbols: readonly DeckSymbol[]): void;
  undoRemoval(): void;
  /** Keeps what has been read so far. */
  cancel(): void;
  dismiss(): void;
}

export function createSymbolsModel({ service, deck, history }: SymbolsParts): SymbolsModel {
  const { symbols } = deck;
  const progress = signal<ImportProgress>();
  const report = signal<SymbolsReport>();
  const imports = signal(0);
  let running = new AbortController();
  const inTurn = createQueue();

  function dismiss(): void {
    report.value = undefined;
  }

  effect(() => {
    void deck.id.value;
    dismiss();
  });

  function fail(error: unknown): void {
    report.value = { kind: 'failed', fault: toFault(error) };
  }

  function edit(change: ListEdit): void {
    try {
      deck.editSymbols(deck.id.value, change);
    } catch (error) {
      fail(error);
    }
  }

  function add(id: string, added: readonly DeckSymbol[], others: readonly Imported[]): void {
    const lists = others.filter((result) => result.kind === 'names');
    const rows = lists.flatMap((list) => list.rows);
    const before = id === deck.id.value ? symbols.value : [];
    const { duplicates, symbols: list } = addSymbols(before, added);
    const { symbols: _, ...naming } = applyNames(list, rows);
    report.value = {
      kind: 'added',
      count: list.length - before.length,
      duplicates,
      refused: others.filter((result) => result.kind === 'refused'),
      naming: lists.length > 0 ? naming : undefined,
    };
    deck.editSymbols(id, (latest) => applyNames(addSymbols(latest, added).symbols, rows).symbols);
  }

  async function read(files: readonly File[], id: string, signal: AbortSignal): Promise<void> {
    if (files.length > 0 && files.every(({ name }) => name.toLowerCase().endsWith(DECK_FILE_ENDING))) {
      for (const file of files) await deck.importDeck(file);
      return;
    }
    const tell = (news: ImportProgress): void => {
      progress.value = news;
    };
    const results = await importFiles(service, files, symbols.value.length, { signal, report: tell });
    const pictures = results.flatMap((result) => (result.kind === 'picture' ? [result.symbol] : []));
    add(id, pictures, results);
  }

  return {
    service,
    history,
    symbols,
    progress,
    report,
    dismiss,
    busy: computed(() => imports.value > 0),

    async settled() {
      while (imports.peek() > 0) await inTurn(async () => {});
    },

    cancel() {
      running.abort();
      running = new AbortController();
    },

    addFiles(files) {
      const [id, { signal }] = [deck.id.value, running];
      const done = inTurn(async () => {
        await Promise.resolve(files)
          .then((arrived) => read(arrived, id, signal))
          .catch(fail);
        progress.value = undefined;
        imports.value--;
      });
      imports.value++;
      return done;
    },

    addWords(entries) {
      try {
        add(deck.id.value, wordSymbols(entries, symbols.value), []);
      } catch (error) {
        fail(error);
      }
    },

    onChange: (list) => edit(asEdit(symbols.value, list)),

    toggle(symbol) {
      const isListed = indexOfSymbol(symbols.value, symbol) >= 0;
      edit((list) => (isListed ? withoutSymbols(list, [symbol]) : addSymbols(list, [symbol]).symbols));
    },

    replace: (symbol, edited) => edit((list) => withReplaced(list, symbol, edited)),
    remove: (removed) => edit((list) => withoutSymbols(list, removed)),
    undoRemoval: () => history.move('undo'),
  };
}
