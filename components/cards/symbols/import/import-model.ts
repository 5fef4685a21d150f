import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import {
  addImported,
  addReread,
  type ChosenEncodings,
  type ImportProgress,
  type ImportSummary,
} from '../../../../engine/cards/symbols/imported.ts';
import { addSymbols } from '../../../../engine/cards/symbols/list.ts';
import type { DeckSymbol, PictureSymbol } from '../../../../engine/cards/symbols/symbol.ts';
import { DigspotError, type Fault, outcomeOf, toFault, unwrap } from '../../../../engine/shared/errors.ts';
import { createQueue } from '../../../../engine/shared/queue.ts';
import { type CutsModel, createCutsModel } from '../pictures/cuts-model.ts';
import type { AlikePictures, SymbolDeck, SymbolService } from '../symbol-service.ts';
import { importFiles, type ReadFile } from './import-files.ts';

export interface AddedReport extends ImportSummary {
  readonly kind: 'added';
  readonly deckId: string;
  readonly files: readonly ReadFile[];
  readonly alike: readonly AlikePictures[];
}

export type ImportReport = AddedReport | { readonly kind: 'failed'; readonly fault: Fault };

export interface ImportModel {
  readonly progress: ReadonlySignal<ImportProgress | undefined>;
  /** What the last addition did. */
  readonly report: ReadonlySignal<ImportReport | undefined>;
  /** Whether that went into a deck that is no longer open. */
  readonly isElsewhere: ReadonlySignal<boolean>;
  readonly cuts: CutsModel;
  readonly busy: ReadonlySignal<boolean>;
  /** They go into the deck that is open now, whichever is open by the time that they are read. */
  addFiles(files: readonly File[] | Promise<readonly File[]>): Promise<void>;
  add(symbols: readonly DeckSymbol[]): void;
  /** Reports the action's fault, if it has one. */
  attempt(action: () => void): void;
  /** Runs other work that a save must wait for, in turn with the imports. */
  enqueue(work: () => Promise<void>): Promise<void>;
  /** Reads one of the report's files again. */
  reread(file: File, encodings: ChosenEncodings): Promise<void>;
  /** Resolves once no file is being read and no photo cut. */
  settled(): Promise<void>;
  /** Keeps what has been read so far. */
  cancel(): void;
  dismiss(): void;
}

const picturesIn = (symbols: readonly DeckSymbol[]): PictureSymbol[] =>
  symbols.filter((symbol) => symbol.kind === 'picture');

export function createImportModel(service: SymbolService, deck: SymbolDeck): ImportModel {
  const progress = signal<ImportProgress>();
  const report = signal<ImportReport>();
  const queued = signal(0);
  const cuts = createCutsModel(service, deck);
  const busy = computed(() => queued.value > 0 || cuts.progress.value !== undefined);
  const openId = computed(() => deck.id.value);
  const inTurn = createQueue();
  let running = new AbortController();

  function dismiss(): void {
    report.value = undefined;
    cuts.dismiss();
  }
  openId.subscribe(dismiss);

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

  async function enqueue(work: () => Promise<void>): Promise<void> {
    queued.value++;
    await inTurn(work).catch(fail);
    progress.value = undefined;
    queued.value--;
  }

  /** Gives the result of the change's first run. It runs again when the edit is stored. */
  function edit<Result extends { symbols: DeckSymbol[] }>(
    deckId: string,
    change: (before: readonly DeckSymbol[]) => Result,
  ): Result {
    let result: Result | undefined;
    deck.editSymbols(deckId, (before) => {
      const latest = change(before);
      result ??= latest;
      return latest.symbols;
    });
    if (!result) throw new DigspotError('import-deck-gone', 'import: its deck was deleted');
    return result;
  }

  async function read(files: readonly File[], deckId: string, signal: AbortSignal): Promise<void> {
    const tell = (news: ImportProgress): void => {
      progress.value = news;
    };
    const all = await importFiles(service, files, deck.symbols.value.length, { signal, report: tell });
    const decks = all.filter(({ results }) => results[0]?.kind === 'deck');
    for (const { file } of decks) await deck.importDeck(file);
    if (decks.length > 0 && decks.length === all.length) return;
    const results = all.flatMap((file) => file.results);
    cuts.dismiss();
    const { symbols, summary } = edit(deckId, (before) => addImported(before, results));
    const earlier = picturesIn(symbols.slice(0, symbols.length - summary.added.length));
    // A picture that cannot be compared has its fault reported by the layout.
    const alike = await service.findAlike({ earlier, added: picturesIn(summary.added) }).catch(() => []);
    report.value = { kind: 'added', deckId, files: all, alike, ...summary };
  }

  async function reread(file: File, encodings: ChosenEncodings): Promise<void> {
    const last = report.value;
    if (last?.kind !== 'added') return;
    const earlier = last.files.find((one) => one.file === file)?.results;
    const again = await service.importFile({ file, symbols: 0, encodings, earlier }, {});
    const files = last.files.map((one) => (one.file === file ? { file, results: again, encodings } : one));
    const results = files.flatMap((one) => one.results);
    const { summary } = edit(last.deckId, (before) => addReread(before, last, results));
    report.value = { ...last, ...summary, files };
  }

  return {
    progress,
    report,
    cuts,
    busy,
    attempt,
    enqueue,
    dismiss,
    isElsewhere: computed(() => report.value?.kind === 'added' && report.value.deckId !== openId.value),
    reread: (file, encodings) => enqueue(() => reread(file, encodings)),

    addFiles(files) {
      const [deckId, { signal }] = [openId.value, running];
      const arriving = outcomeOf(() => files);
      return enqueue(async () => read(unwrap(await arriving), deckId, signal));
    },

    add: (offered) =>
      attempt(() => {
        const deckId = openId.value;
        const count = deck.symbols.value.length;
        const { symbols, duplicates } = edit(deckId, (before) => addSymbols(before, offered));
        const added = symbols.slice(count);
        report.value = {
          kind: 'added',
          deckId,
          added,
          duplicates,
          refused: [],
          warnings: [],
          files: [],
          alike: [],
        };
      }),

    settled: () =>
      new Promise((resolve) => {
        const stop = effect(() => {
          if (!busy.value) queueMicrotask(() => resolve(stop()));
        });
      }),

    cancel() {
      running.abort();
      running = new AbortController();
    },
  };
}
