// The library as one view sees it: the decks as they were last read or written, with the edits in its outbox on top.
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { ExportKind, ExportOrder } from '../../../engine/cards/document/export.ts';
import {
  type EditSubject,
  type HistoryMove,
  nextStep,
  type UserEdit,
} from '../../../engine/cards/document/history.ts';
import type {
  DeckChange,
  DeckLibrary,
  DeckListing,
  DeletedDeck,
  ListedDeck,
} from '../../../engine/cards/document/library.ts';
import { countHandmade } from '../../../engine/cards/document/plan.ts';
import type { DeckEdit, StoredDeck } from '../../../engine/cards/document/stored-deck.ts';
import type { ErrorCode } from '../../../engine/shared/error-codes.ts';
import { type Fault, toFault } from '../../../engine/shared/errors.ts';
import { createQueue } from '../../../engine/shared/queue.ts';
import { createOutbox } from '../../shared/outbox.ts';

interface PendingChange extends DeckChange {
  readonly id: string;
}

/** What an undo or redo would act on: a step, or the deck that this view has just deleted. */
export type Undoable = EditSubject | DeletedDeck;

export interface LibraryModel {
  readonly listing: ReadonlySignal<DeckListing>;
  readonly id: ReadonlySignal<string>;
  /** The open deck. */
  readonly deck: ReadonlySignal<StoredDeck>;
  /** Why the latest edits are not stored. */
  readonly saveFault: ReadonlySignal<Fault | null>;
  /** How many handmade cards the last edit took out of the deck. */
  readonly displaced: ReadonlySignal<number>;
  readonly next: Record<HistoryMove, ReadonlySignal<Undoable | undefined>>;
  /** One step to undo, in the open deck unless `id` names another. An edit that breaks a limit throws. */
  edit(edit: UserEdit, id?: string): void;
  /** Stores work that follows from an edit, and is no step of its own. */
  amend(edit: DeckEdit, id?: string): void;
  move(move: HistoryMove): Promise<void>;
  /** An undo brings it back, as long as nothing else was done since. */
  removeOpenDeck(): Promise<void>;
  /** Writes what is pending. */
  flush(): Promise<void>;
  /** Also reads every deck again. */
  reload(): Promise<void>;
  /** The deck that is open now, as it is once every import has ended. */
  afterImports(): Promise<ListedDeck>;
  order(kind: ExportKind): Promise<ExportOrder>;
}

/** After these the same edit can succeed later. */
const PASSING_FAULTS: readonly ErrorCode[] = ['library-full', 'library-failed', 'library-private'];

export async function openLibraryModel(library: DeckLibrary): Promise<LibraryModel> {
  const stored = signal(await library.read());
  /** The decks that others wrote since they were read. Undefined stands for all. */
  const stale = new Set<string | undefined>();
  const outbox = createOutbox(send);
  const refusal = signal<Fault | null>(null);
  /** What the last action in this view did, and which deck was open after it. */
  const last = signal<{
    readonly openId: string;
    readonly deletedId?: string;
    readonly displaced?: number;
  }>();

  const listing = computed(() => ({
    ...stored.value,
    decks: stored.value.decks.map((listed) => ({
      ...listed,
      deck: outbox.items.value.reduce(
        (deck, { id, edit }) => (id === listed.id ? edit(deck) : deck),
        listed.deck,
      ),
    })),
  }));
  const listed = (deckId: string): ListedDeck | undefined =>
    listing.value.decks.find((one) => one.id === deckId);
  const id = computed(() => stored.value.openId);
  const open = computed(() => listed(id.value) ?? listing.value.decks[0]);
  const unsaved = computed(() => outbox.items.value.findLast((one) => one.id === id.value && one.step));
  const lastHere = computed(() => (last.value?.openId === id.value ? last.value : undefined));
  const deleted = computed(() => stored.value.deleted.find((one) => one.id === lastHere.value?.deletedId));
  const next = {
    undo: computed(
      () => deleted.value ?? (unsaved.value?.step ?? nextStep(open.value.history, 'undo'))?.subject,
    ),
    redo: computed(() => (unsaved.value ? undefined : nextStep(open.value.history, 'redo')?.subject)),
  };

  function keep(fresh: ListedDeck): void {
    stored.value = {
      ...stored.value,
      decks: stored.value.decks.map((one) => (one.id === fresh.id ? fresh : one)),
    };
  }

  async function readStale(): Promise<void> {
    for (const deckId of stale) {
      stale.delete(deckId);
      const isListed = deckId !== undefined && listed(deckId);
      const fresh = isListed && (await library.readOne(deckId).catch(() => undefined));
      if (fresh) keep(fresh);
      else stored.value = await library.read().catch(() => stored.value);
    }
  }

  async function write(deckId: string, changes: readonly PendingChange[]): Promise<void> {
    const known = stored.value.decks.find((one) => one.id === deckId);
    try {
      const written = known && (await library.change(known, changes));
      batch(() => {
        if (written) keep(written);
        outbox.remove(changes);
      });
    } catch (error) {
      const fault = toFault(error);
      if (PASSING_FAULTS.includes(fault.code)) throw error;
      if (fault.code !== 'deck-gone') refusal.value = fault;
      outbox.remove(changes);
      stale.add(undefined);
    }
  }

  async function send(changes: readonly PendingChange[]): Promise<void> {
    try {
      for (const deckId of new Set(changes.map((change) => change.id))) {
        await write(
          deckId,
          changes.filter((change) => change.id === deckId),
        );
      }
    } finally {
      await readStale();
    }
  }

  function reload(deckId?: string): Promise<void> {
    stale.add(deckId);
    return outbox.flush();
  }

  function submit(change: PendingChange): StoredDeck | undefined {
    const [before, edit] = [listed(change.id)?.deck, remembering(change.edit)];
    const after = before && edit(before);
    outbox.add({ ...change, edit });
    return after;
  }

  async function makeMove(move: HistoryMove): Promise<void> {
    await outbox.flush();
    const [target, change] = [next[move].value, unsaved.value];
    last.value = undefined;
    if (typeof target === 'object') await library.open(target.id);
    else if (target && change) outbox.remove([change]);
    else if (target) await library.moveInHistory(id.value, move);
    await reload(typeof target === 'object' ? undefined : id.value);
  }

  async function afterImports(): Promise<ListedDeck> {
    const asked = open.value;
    await library.awaitImports();
    await reload(asked.id);
    return listed(asked.id) ?? asked;
  }

  const inTurn = createQueue();
  library.watch(reload);
  return {
    listing,
    id,
    deck: computed(() => open.value.deck),
    saveFault: computed(() => outbox.fault.value ?? refusal.value),
    displaced: computed(() => lastHere.value?.displaced ?? 0),
    next,
    flush: outbox.flush,
    reload: () => reload(),
    afterImports,
    edit(edit, deckId = id.value) {
      const before = listed(deckId)?.deck;
      const after = submit({ id: deckId, edit, step: { ...edit.label, time: Date.now() } });
      const isOfDeck = before && after && edit.label.card === undefined;
      const displaced = isOfDeck ? Math.max(0, countHandmade(before) - countHandmade(after)) : 0;
      last.value = { openId: deckId, displaced };
      refusal.value = null;
    },
    amend: (edit, deckId = id.value) => void submit({ id: deckId, edit }),
    move: (move) =>
      inTurn(() => makeMove(move)).catch((error: unknown) => {
        refusal.value = toFault(error);
      }),
    async removeOpenDeck() {
      const deletedId = id.value;
      await library.remove(deletedId);
      await reload();
      last.value = { openId: id.value, deletedId };
    },
    async order(kind) {
      const { id: deckId, deck } = await afterImports();
      return { kind, deckId, unsaved: outbox.fault.value ? deck : undefined };
    },
  };
}

/** An edit is applied to show it and to write it. Both get the very same deck, so nothing is worked out twice. */
function remembering(edit: DeckEdit): DeckEdit {
  let last: { before: StoredDeck; after: StoredDeck } | undefined;
  return (before) => {
    if (last?.before !== before) last = { before, after: edit(before) };
    return last.after;
  };
}
