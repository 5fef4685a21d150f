// The library as one view sees it. An edit shows at once and is written behind it. Edits that the disk has no
// room for stay here, still showing, until a later write succeeds.

import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { ExportKind, ExportOrder } from '../../../engine/cards/document/export.ts';
import type { DeckLibrary, DeckListing, ListedDeck } from '../../../engine/cards/document/library.ts';
import type { DeckEdit, StoredDeck } from '../../../engine/cards/document/stored-deck.ts';
import { type Fault, toFault } from '../../../engine/shared/errors.ts';
import { createQueue } from '../../../engine/shared/queue.ts';

interface PendingEdit {
  readonly id: string;
  readonly edit: DeckEdit;
}

export interface LibraryModel {
  readonly shelf: ReadonlySignal<DeckListing>;
  readonly id: ReadonlySignal<string>;
  /** The open deck. */
  readonly deck: ReadonlySignal<StoredDeck>;
  /** Why the latest edits are not stored. */
  readonly saveFault: ReadonlySignal<Fault | null>;
  edit(edit: DeckEdit): void;
  /** Writes what is pending, and reads what other views wrote. */
  sync(): Promise<void>;
  /** What to ask the exporter for, so that it makes the deck as it shows here. */
  order(kind: ExportKind): Promise<ExportOrder>;
}

/** After these the same edit can succeed later. */
const PASSING_FAULTS = ['library-full', 'library-failed'];
const RETRY_MS = 3000;

export async function openLibraryModel(library: DeckLibrary): Promise<LibraryModel> {
  const stored = signal(await library.read());
  const pending = signal<readonly PendingEdit[]>([]);
  const saveFault = signal<Fault | null>(null);
  const shelf = computed((): DeckListing => {
    const decks = stored.value.decks.map((shelved) => edited(shelved, pending.value));
    return { ...stored.value, decks, open: decks[stored.value.decks.indexOf(stored.value.open)] };
  });
  const id = computed(() => shelf.value.open.id);
  const deck = computed(() => shelf.value.open.deck);

  let retry: ReturnType<typeof setTimeout> | undefined;

  async function writeAndRead(): Promise<void> {
    const { settled, fault } = await writeEdits(library, pending.value);
    const latest = await library.read().catch(() => stored.value);
    batch(() => {
      stored.value = latest;
      pending.value = pending.value.filter((edit) => !settled.includes(edit));
      saveFault.value = fault;
    });
    clearTimeout(retry);
    if (fault && pending.value.length > 0) retry = setTimeout(sync, RETRY_MS);
  }

  const sync = oneAtATime(writeAndRead);
  library.watch(sync);
  return {
    shelf,
    id,
    deck,
    saveFault,
    sync,
    edit(edit) {
      pending.value = [...pending.value, { id: id.value, edit }];
      void sync();
    },
    async order(kind) {
      if (pending.value.length > 0) await sync();
      return { kind, deckId: id.value, unsaved: saveFault.value ? deck.value : undefined };
    },
  };
}

function edited({ id, deck }: ListedDeck, edits: readonly PendingEdit[]): ListedDeck {
  return { id, deck: edits.reduce((result, next) => (next.id === id ? next.edit(result) : result), deck) };
}

async function writeEdits(
  library: DeckLibrary,
  edits: readonly PendingEdit[],
): Promise<{ settled: PendingEdit[]; fault: Fault | null }> {
  const settled: PendingEdit[] = [];
  let fault: Fault | null = null;
  for (const id of new Set(edits.map((edit) => edit.id))) {
    const failure = await library
      .update(id, (deck) => edited({ id, deck }, edits).deck)
      .then(() => null, toFault);
    if (failure && failure.code !== 'deck-gone') fault = failure;
    if (!failure || !PASSING_FAULTS.includes(failure.code))
      settled.push(...edits.filter((edit) => edit.id === id));
  }
  return { settled, fault };
}

/** Calls made while `work` runs share the one run that follows it. */
function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  const inTurn = createQueue();
  let waiting: Promise<void> | undefined;
  return () => {
    waiting ??= inTurn(() => {
      waiting = undefined;
      return work();
    });
    return waiting;
  };
}
