import { type Fault, toFault } from '../../shared/errors.ts';
import type { DeckHistory, EditLabel, HistoryMove } from './history.ts';
import { type DeckEdit, parseDeck, type StoredDeck } from './stored-deck.ts';

/** How long a deleted deck can be brought back, and an idle deck's edits undone. */
export const KEPT_DAYS = 30;

/** A deck as the library holds it, before it is checked. */
export interface DeckRecord {
  readonly id: string;
  readonly data: unknown;
  readonly history: DeckHistory;
  /** How often it was written. */
  readonly revision: number;
  /** When it was deleted. */
  readonly deleted?: number;
}

export interface ListedDeck extends Pick<DeckRecord, 'id' | 'history' | 'revision'> {
  readonly deck: StoredDeck;
}

export interface DeletedDeck {
  readonly id: string;
  readonly name: string;
  readonly time: number;
}

/** A record that is damaged or from a later release. It stays as it is, and can be exported. */
export interface SetAsideDeck {
  readonly id: string;
  readonly fault: Fault;
}

export interface DeckListing {
  /** Never empty, and includes the open one. */
  readonly decks: readonly ListedDeck[];
  readonly openId: string;
  /** The latest first. */
  readonly deleted: readonly DeletedDeck[];
  readonly setAside: readonly SetAsideDeck[];
}

export interface DeckChange {
  readonly edit: DeckEdit;
  /** Work that follows from an edit, such as a layout, is no step to undo. */
  readonly step?: EditLabel & { readonly time: number };
}

/** The user's decks, as every view and the compute host see them. Each change is written whole or not at all. */
export interface DeckLibrary {
  read(): Promise<DeckListing>;
  /** Undefined if it is not among the listing's decks. */
  readOne(id: string): Promise<ListedDeck | undefined>;
  /** Calls back after a change made in any other view or worker, with the deck's id if only one deck was edited. */
  watch(listener: (id?: string) => void): void;
  /**
   * Edits the latest stored state, so that two views never undo each other's work, and gives what was written.
   * The deck is read only if someone else wrote it after `known`.
   */
  change(known: ListedDeck, changes: readonly DeckChange[]): Promise<ListedDeck>;
  /** One change that is no step to undo. */
  update(id: string, edit: DeckEdit): Promise<void>;
  moveInHistory(id: string, move: HistoryMove): Promise<void>;
  /** An empty deck for this user's printer. It is not added yet. */
  blankDeck(): Promise<StoredDeck>;
  /** Also opens it. */
  add(deck: StoredDeck): Promise<void>;
  /** Also brings it back, if it was deleted. */
  open(id: string): Promise<void>;
  remove(id: string): Promise<void>;
  /** Removes it for good. */
  erase(id: string): Promise<void>;
  /** Tells every view that symbols are on their way, until `arrived` settles. */
  announceImport(arrived: Promise<void>): void;
  /** Waits until no view has symbols on their way. */
  awaitImports(): Promise<void>;
}

const STARTER_PREFIX = 'starter-';
export const FIRST_DECK_ID = `${STARTER_PREFIX}0`;

/** The deck of an empty library is not written until it is edited, and has the same id in every view. */
export function isStarter(id: string): boolean {
  return id.startsWith(STARTER_PREFIX);
}

export function listDecks(
  records: readonly DeckRecord[],
  openId: unknown,
  starter: Omit<ListedDeck, 'id'>,
): DeckListing {
  const decks: ListedDeck[] = [];
  const deleted: DeletedDeck[] = [];
  const setAside: SetAsideDeck[] = [];
  for (const { id, data, history, revision, deleted: time } of records) {
    try {
      const deck = parseDeck(data);
      if (time === undefined) decks.push({ id, deck, history, revision });
      else deleted.push({ id, name: deck.name, time });
    } catch (error) {
      setAside.push({ id, fault: toFault(error) });
    }
  }
  if (decks.length === 0) {
    let number = 0;
    while (records.some(({ id }) => id === STARTER_PREFIX + number)) number++;
    decks.push({ id: STARTER_PREFIX + number, ...starter });
  }
  deleted.sort((a, b) => b.time - a.time);
  return { decks, deleted, setAside, openId: (decks.find(({ id }) => id === openId) ?? decks[0]).id };
}
