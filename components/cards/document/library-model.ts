// The library as one view sees it. An edit shows at once and is written behind it. Edits that the disk has no
// room for stay here, still showing, until a later write succeeds. After an edit only that deck is read again.

import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { ExportKind, ExportOrder } from '../../../engine/cards/document/export.ts';
import { type HistoryMove, type HistoryStep, nextStep } from '../../../engine/cards/document/history.ts';
import type {
  DeckChange,
  DeckLibrary,
  DeckListing,
  DeletedDeck,
} from '../../../engine/cards/document/library.ts';
import type { DeckEdit, StoredDeck } from '../../../engine/cards/document/stored-deck.ts';
import { type Fault, toFault } from '../../../engine/shared/errors.ts';
import { createQueue } from '../../../engine/shared/queue.ts';

interface PendingChange extends DeckChange {
  readonly id: string;
}

/** What an undo or redo would act on: a step, the deletion of a deck, or an edit that is not stored yet. */
export type Undoable = HistoryStep['subject'] | DeletedDeck | 'unsaved';

export interface LibraryModel {
  readonly listing: ReadonlySignal<DeckListing>;
  readonly id: ReadonlySignal<string>;
  /** The open deck. */
  readonly deck: ReadonlySignal<StoredDeck>;
  /** Why the latest edits are not stored. */
  readonly saveFault: ReadonlySignal<Fault | null>;
  readonly next: Record<HistoryMove, ReadonlySignal<Undoable | undefined>>;
  /** One step to undo, in the open deck unless `id` names another. */
  edit(edit: DeckEdit, id?: string): void;
  /** Stores work that follows from an edit, and is no step of its own. */
  amend(edit: DeckEdit, id?: string): void;
  move(move: HistoryMove): Promise<void>;
  /** Writes what is pending. */
  flush(): Promise<void>;
  /** Also reads every deck again. */
  reload(): Promise<void>;
  /** An order for the deck as it shows here, once every import has ended. */
  order(kind: ExportKind): Promise<ExportOrder>;
}

/** After these the same edit can succeed later. */
const PASSING_FAULTS = ['library-full', 'library-failed', 'library-private'];
const RETRY_MS = 3000;

export async function openLibraryModel(library: DeckLibrary): Promise<LibraryModel> {
  const stored = signal(await library.read());
  const pending = signal<readonly PendingChange[]>([]);
  const saveFault = signal<Fault | null>(null);
  const listing = computed(() => withChanges(stored.value, pending.value));
  const id = computed(() => stored.value.openId);
  const open = computed(
    () => listing.value.decks.find((one) => one.id === id.value) ?? listing.value.decks[0],
  );
  const unsaved = computed(() =>
    pending.value.findLast((one) => one.id === id.value && one.time !== undefined),
  );
  const next = {
    undo: computed((): Undoable | undefined => {
      if (unsaved.value && saveFault.value) return 'unsaved';
      const [step, deleted] = [nextStep(open.value.history, 'undo'), stored.value.deleted.at(0)];
      if (deleted && !unsaved.value && deleted.time > (step?.time ?? 0)) return deleted;
      return step?.subject ?? (unsaved.value && 'unsaved');
    }),
    redo: computed(() => (unsaved.value ? undefined : nextStep(open.value.history, 'redo')?.subject)),
  };

  const inTurn = createQueue();
  /** The decks that were changed since they were read. Undefined stands for all. */
  const stale = new Set<string | undefined>();
  let waiting: Promise<void> | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;

  async function writeAndRead(): Promise<void> {
    const { settled, fault } = await writeChanges(library, pending.value);
    const ids = new Set([...stale, ...settled.map((change) => change.id)]);
    stale.clear();
    const latest = await readAgain(library, stored.value, [...ids]).catch(() => stored.value);
    batch(() => {
      stored.value = latest;
      pending.value = pending.value.filter((change) => !settled.includes(change));
      saveFault.value = fault;
    });
    clearTimeout(retry);
    if (fault && pending.value.length > 0) retry = setTimeout(flush, RETRY_MS);
  }

  /** Calls made while one run is under way share the one that follows it. */
  function flush(): Promise<void> {
    waiting ??= inTurn(() => {
      waiting = undefined;
      return writeAndRead();
    });
    return waiting;
  }

  function reload(deckId?: string): Promise<void> {
    stale.add(deckId);
    return flush();
  }

  function submit(change: PendingChange): void {
    // An edit that breaks a limit throws here, to its caller.
    withChanges(listing.value, [change]);
    pending.value = [...pending.value, change];
    void flush();
  }

  async function makeMove(move: HistoryMove): Promise<void> {
    await writeAndRead();
    const target = next[move].value;
    if (target === 'unsaved') {
      pending.value = pending.value.filter((change) => change !== unsaved.value);
    } else if (target) {
      await (typeof target === 'object' ? library.open(target.id) : library.moveInHistory(id.value, move));
      stale.add(typeof target === 'object' ? undefined : id.value);
    }
    await writeAndRead();
  }

  library.watch(reload);
  return {
    listing,
    id,
    deck: computed(() => open.value.deck),
    saveFault,
    next,
    flush,
    reload: () => reload(),
    edit: (edit, deckId = id.value) => submit({ id: deckId, edit, time: Date.now() }),
    amend: (edit, deckId = id.value) => submit({ id: deckId, edit }),
    move: (move) =>
      inTurn(() => makeMove(move)).catch((error: unknown) => {
        saveFault.value = toFault(error);
      }),
    async order(kind) {
      const deckId = id.value;
      await library.awaitImports();
      await flush();
      const shown = listing.value.decks.find((one) => one.id === deckId);
      return { kind, deckId, unsaved: saveFault.value ? shown?.deck : undefined };
    },
  };
}

function withChanges(listing: DeckListing, changes: readonly PendingChange[]): DeckListing {
  const decks = listing.decks.map((listed) => {
    const own = changes.filter(({ id }) => id === listed.id);
    return { ...listed, deck: own.reduce((deck, { edit }) => edit(deck), listed.deck) };
  });
  return { ...listing, decks };
}

async function readAgain(
  library: DeckLibrary,
  listing: DeckListing,
  ids: readonly (string | undefined)[],
): Promise<DeckListing> {
  let { decks } = listing;
  for (const id of ids) {
    const at = decks.findIndex((one) => one.id === id);
    const fresh = at < 0 ? undefined : await library.readOne(decks[at].id).catch(() => undefined);
    if (!fresh) return library.read();
    decks = decks.with(at, fresh);
  }
  return { ...listing, decks };
}

async function writeChanges(
  library: DeckLibrary,
  changes: readonly PendingChange[],
): Promise<{ settled: PendingChange[]; fault: Fault | null }> {
  const settled: PendingChange[] = [];
  let fault: Fault | null = null;
  for (const id of new Set(changes.map((change) => change.id))) {
    const ofDeck = changes.filter((change) => change.id === id);
    const failure = await library.change(id, ofDeck).then(() => null, toFault);
    if (failure && failure.code !== 'deck-gone') fault = failure;
    if (!failure || !PASSING_FAULTS.includes(failure.code)) settled.push(...ofDeck);
  }
  return { settled, fault };
}
