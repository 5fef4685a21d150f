// The one way in for files: expand them to entries, sort those, decode each, and add it. A picture joins the deck as
// soon as it is read. A list waits until the user has seen it as a table.
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { addEntries, deckPictures, type ListEntries } from '../../../../engine/cards/lists/entries.ts';
import { readTable } from '../../../../engine/cards/lists/list-table.ts';
import type { ImportProgress } from '../../../../engine/cards/symbols/imported.ts';
import { type Addition, addSymbols } from '../../../../engine/cards/symbols/list.ts';
import type { DeckSymbol } from '../../../../engine/cards/symbols/symbol.ts';
import { DigspotError, outcomeOf, toFault, unwrap } from '../../../../engine/shared/errors.ts';
import { checkLimit } from '../../../../engine/shared/limits.ts';
import { createQueue } from '../../../../engine/shared/queue.ts';
import { type CutsModel, createCutsModel } from '../pictures/cuts-model.ts';
import type { SymbolDeck, SymbolService } from '../symbol-service.ts';
import { type Entry, expandFiles, type ZipNames } from './expand-files.ts';
import { type ListReader, openList, readPictures, refusalOf } from './read-entries.ts';
import { type AddedReport, emptyReport, type ImportReport } from './report.ts';

export interface OfferedList {
  /** Unless it was pasted. */
  readonly file?: string;
  readonly read: ListReader;
  readonly expectsNames: boolean;
  /** Of the import that it came with. */
  readonly report: AddedReport;
}

export interface ImportModel {
  readonly progress: ReadonlySignal<ImportProgress | undefined>;
  /** What the last addition did. */
  readonly report: ReadonlySignal<ImportReport | undefined>;
  /** Whether that went into a deck that is no longer open. */
  readonly isElsewhere: ReadonlySignal<boolean>;
  /** The next list for the open deck, which the user is to see. */
  readonly list: ReadonlySignal<OfferedList | undefined>;
  /** The import waits for the answer. */
  readonly zipNames: ReadonlySignal<(ZipNames & { answer(encoding?: string): void }) | undefined>;
  readonly cuts: CutsModel;
  readonly busy: ReadonlySignal<boolean>;
  /** They go into the deck that is open now, whichever is open by the time that they are read. */
  addFiles(files: readonly File[] | Promise<readonly File[]>, expectsNames?: boolean): Promise<void>;
  offerText(text: string): void;
  /** Goes on to the next list, after adding this one's entries if they are given. */
  closeList(entries?: ListEntries): void;
  /** Reports the action's fault, if it has one. */
  attempt(action: () => void): void;
  /** Runs other work that a save must wait for, in turn with the imports. */
  enqueue(work: () => Promise<void>): Promise<void>;
  /** Resolves once no file is being read and no photo cut. */
  settled(): Promise<void>;
  /** Keeps what has been read so far. */
  cancel(): void;
  dismiss(): void;
}

export function createImportModel(service: SymbolService, deck: SymbolDeck): ImportModel {
  const progress = signal<ImportProgress>();
  const report = signal<ImportReport>();
  const lists = signal<readonly OfferedList[]>([]);
  const zipNames = signal<ImportModel['zipNames']['value']>();
  const queued = signal(0);
  const cuts = createCutsModel(service, deck, () => progress.value !== undefined);
  const busy = computed(() => queued.value > 0 || cuts.isBusy.value);
  const openId = computed(() => deck.id.value);
  const list = computed(() => lists.value.find((offered) => offered.report.deckId === openId.value));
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

  /** Whoever has read that something was added may close the browser. */
  async function showOnceStored(added: AddedReport): Promise<void> {
    report.value = undefined;
    await deck.stored();
    report.value = added;
  }

  async function enqueue(work: () => Promise<void>): Promise<void> {
    queued.value++;
    await inTurn(work).catch(fail);
    progress.value = undefined;
    queued.value--;
  }

  /** Notes what the first run of the addition did, and gives the symbols that it found. It may run again. */
  function add(
    into: AddedReport,
    addition: (before: readonly DeckSymbol[]) => Addition,
  ): readonly DeckSymbol[] {
    let first: readonly DeckSymbol[] | undefined;
    const edit = (before: readonly DeckSymbol[]): DeckSymbol[] => {
      const { symbols, duplicates } = addition(before);
      if (!first) {
        into.added.push(...symbols.slice(before.length));
        into.duplicates.push(...duplicates);
      }
      first ??= before;
      return symbols;
    };
    deck.editSymbols(into.deckId, edit, into.id);
    if (!first) throw new DigspotError('import-deck-gone', 'import: its deck was deleted');
    return first;
  }

  function confirmNames(names: ZipNames): Promise<string | undefined> {
    return new Promise<string | undefined>((answer) => {
      zipNames.value = { ...names, answer };
    }).finally(() => {
      zipNames.value = undefined;
    });
  }

  async function addPictures(
    entries: readonly Entry[],
    into: AddedReport,
    signal: AbortSignal,
  ): Promise<void> {
    checkLimit('symbols', deck.symbols.value.length + entries.length, 'files');
    let earlier: readonly DeckSymbol[] | undefined;
    let done = 0;
    progress.value = { done, total: entries.length };
    for await (const batch of readPictures(entries, service, signal)) {
      const pictures = batch.flatMap(([{ path: file }, outcome]) => {
        if ('fault' in outcome) into.refused.push({ file, ...outcome });
        else into.warnings.push(...outcome.value.warnings.map((fault) => ({ file, fault })));
        return 'value' in outcome ? outcome.value.symbol : [];
      });
      const before = pictures.length > 0 ? add(into, (symbols) => addSymbols(symbols, pictures)) : undefined;
      earlier ??= before;
      done += batch.length;
      progress.value = { done: Math.min(done, entries.length - 1), total: entries.length };
    }
    into.unread.push(...entries.slice(done).map(({ path }) => path));
    const [known, added] = [earlier ?? [], into.added].map((all) =>
      all.filter((one) => one.kind === 'picture'),
    );
    // A picture that cannot be compared has its fault reported by the layout.
    into.alike.push(...(await service.findAlike({ earlier: known, added }).catch(() => [])));
  }

  async function offerList(entry: Entry, into: AddedReport, expectsNames: boolean): Promise<void> {
    const read = await openList(entry);
    // A text among the pictures of a zip or a folder is a note about them, unless it names them.
    const mayBeNote = expectsNames && entry.isInside && /\.(txt|md)$/i.test(entry.path);
    if (
      mayBeNote &&
      !readTable(read().sheets[0].text, deckPictures(into.added, true)).roles.includes('file')
    ) {
      into.passedOver.push(entry.path);
      return;
    }
    lists.value = [...lists.value, { file: entry.path, read, expectsNames, report: into }];
  }

  async function read(
    files: readonly File[],
    into: AddedReport,
    asNames: boolean,
    signal: AbortSignal,
  ): Promise<void> {
    dismiss();
    const { entries, decks, refused } = await expandFiles(files, confirmNames);
    into.refused.push(...refused);
    const pictures = entries.filter(({ kind }) => kind === 'picture');
    if (pictures.length > 0) await addPictures(pictures, into, signal);
    for (const entry of entries.filter(({ kind }) => kind !== 'picture')) {
      const refuse = (error: unknown): void =>
        void into.refused.push({ file: entry.path, fault: toFault(error) });
      if (entry.kind === 'companion') into.passedOver.push(entry.path);
      else if (entry.kind !== 'list') refuse(refusalOf(entry));
      else if (signal.aborted) into.unread.push(entry.path);
      else await offerList(entry, into, asNames || pictures.length > 0).catch(refuse);
    }
    for (const file of decks) await deck.importDeck(file);
    const goesOn = decks.length > 0 || lists.value.some((offered) => offered.report === into);
    if (!goesOn || pictures.length + into.refused.length + into.passedOver.length > 0)
      await showOnceStored(into);
  }

  return {
    progress,
    report,
    list,
    zipNames,
    cuts,
    busy,
    attempt,
    enqueue,
    dismiss,
    isElsewhere: computed(() => report.value?.kind === 'added' && report.value.deckId !== openId.value),

    addFiles(files, expectsNames = false) {
      const [into, { signal }] = [emptyReport(openId.value), running];
      // Files that are dropped on the open dialog take its place.
      lists.value = lists.value.filter((offered) => offered !== list.value);
      const arriving = outcomeOf(() => files);
      return enqueue(async () => read(unwrap(await arriving), into, expectsNames, signal));
    },

    offerText(text) {
      const read = () => ({ sheets: [{ name: '', text }] });
      lists.value = [{ read, expectsNames: false, report: emptyReport(openId.value) }, ...lists.value];
    },

    closeList(entries) {
      const closed = list.value;
      lists.value = lists.value.filter((offered) => offered !== closed);
      if (!closed || !entries) return;
      attempt(() => {
        add(closed.report, (symbols) => addEntries(symbols, entries));
        closed.report.named.push(...entries.names);
        closed.report.blocked.push(...entries.blocked);
        void showOnceStored(closed.report);
      });
    },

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
