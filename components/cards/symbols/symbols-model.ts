import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { ListEntry } from '../../../engine/cards/lists/pasted-list.ts';
import { applyNames } from '../../../engine/cards/symbols/file-names.ts';
import type { Imported, ImportProgress } from '../../../engine/cards/symbols/imported.ts';
import { addSymbols, indexOfSymbol } from '../../../engine/cards/symbols/list.ts';
import type { DeckSymbol } from '../../../engine/cards/symbols/symbol.ts';
import { wordSymbols } from '../../../engine/cards/symbols/words.ts';
import { toFault } from '../../../engine/shared/errors.ts';
import type { Job } from '../../../engine/shared/job.ts';
import { createQueue } from '../../../engine/shared/queue.ts';
import { importFiles } from './import-files.ts';
import type { SymbolsReport } from './report.ts';

export interface SymbolService {
  previewUrl(symbol: DeckSymbol): string | undefined;
  loadPicture(id: string): Promise<Blob>;
  /** `symbols` is how many the deck has already. A zip yields one result for each of its files. */
  readonly importFile: Job<{ file: File; symbols: number }, Imported[], ImportProgress>;
}

interface SymbolsParts {
  readonly service: SymbolService;
  readonly symbols: ReadonlySignal<readonly DeckSymbol[]>;
  /** Opening another deck ends an import, and the chance to undo. */
  readonly deckId: ReadonlySignal<unknown>;
  onChange(symbols: DeckSymbol[]): void;
}

export interface SymbolsModel extends Omit<SymbolsParts, 'deckId'> {
  readonly progress: ReadonlySignal<ImportProgress | undefined>;
  /** What the last action did. */
  readonly report: ReadonlySignal<SymbolsReport | undefined>;
  addFiles(files: readonly File[] | Promise<readonly File[]>): Promise<void>;
  addWords(entries: readonly ListEntry[]): void;
  /** Adds the symbol, or removes it if the list has it. */
  toggle(symbol: DeckSymbol): void;
  replace(symbol: DeckSymbol, edited: DeckSymbol): void;
  /** Removes a run of neighbours in the list. */
  remove(symbols: readonly DeckSymbol[]): void;
  undoRemoval(): void;
  /** Keeps what has been read so far. */
  cancel(): void;
  dismiss(): void;
}

export function createSymbolsModel({ service, symbols, deckId, onChange }: SymbolsParts): SymbolsModel {
  const progress = signal<ImportProgress>();
  const report = signal<SymbolsReport>();
  const openDeck = computed(() => deckId.value);
  let running = new AbortController();
  const inTurn = createQueue();

  function cancel(): void {
    running.abort();
    running = new AbortController();
  }

  function dismiss(): void {
    report.value = undefined;
  }

  effect(() => {
    void openDeck.value;
    cancel();
    dismiss();
  });

  function fail(error: unknown): void {
    report.value = { kind: 'failed', fault: toFault(error) };
  }

  function attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      fail(error);
    }
  }

  function add(added: readonly DeckSymbol[], others: readonly Imported[]): void {
    const before = symbols.value;
    const { duplicates, symbols: list } = addSymbols(before, added);
    const lists = others.filter((result) => result.kind === 'names');
    const { symbols: named, ...naming } = applyNames(
      list,
      lists.flatMap(({ rows }) => rows),
    );
    report.value = {
      kind: 'added',
      count: list.length - before.length,
      duplicates,
      refused: others.filter((result) => result.kind === 'refused'),
      naming: lists.length > 0 ? naming : undefined,
    };
    if (list.length > before.length || naming.named > 0) onChange(named);
  }

  async function read(files: readonly File[], deck: unknown, signal: AbortSignal): Promise<void> {
    const tell = (news: ImportProgress): void => {
      progress.value = news;
    };
    const results = await importFiles(service, files, symbols.value.length, { signal, report: tell });
    const pictures = results.flatMap((result) => (result.kind === 'picture' ? [result.symbol] : []));
    if (deck === openDeck.value) add(pictures, results);
  }

  return {
    service,
    symbols,
    onChange,
    progress,
    report,
    cancel,
    dismiss,

    addFiles(files) {
      const [deck, { signal }] = [openDeck.value, running];
      return Promise.resolve(files)
        .then((arrived) => inTurn(() => read(arrived, deck, signal)))
        .catch(fail)
        .finally(() => {
          progress.value = undefined;
        });
    },

    addWords(entries) {
      attempt(() =>
        add(
          wordSymbols(
            entries.map(({ text }) => text),
            symbols.value,
            true,
          ),
          [],
        ),
      );
    },

    toggle(symbol) {
      const index = indexOfSymbol(symbols.value, symbol);
      attempt(() =>
        onChange(index < 0 ? addSymbols(symbols.value, [symbol]).symbols : symbols.value.toSpliced(index, 1)),
      );
    },

    replace(symbol, edited) {
      const index = indexOfSymbol(symbols.value, symbol);
      if (index >= 0 && edited !== symbol) onChange(symbols.value.with(index, edited));
    },

    remove(removed) {
      const index = indexOfSymbol(symbols.value, removed[0]);
      if (index < 0) return;
      report.value = { kind: 'removed', symbols: removed, index };
      onChange(symbols.value.toSpliced(index, removed.length));
    },

    undoRemoval() {
      if (report.value?.kind !== 'removed') return;
      const { index, symbols: removed } = report.value;
      dismiss();
      attempt(() => onChange(addSymbols([], symbols.value.toSpliced(index, 0, ...removed)).symbols));
    },
  };
}
