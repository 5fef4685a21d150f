import { type Fault, toFault } from '../../shared/errors.ts';
import { type DeckEdit, parseDeck, type StoredDeck } from './stored-deck.ts';

export interface ListedDeck {
  readonly id: string;
  readonly deck: StoredDeck;
}

/** A record that is damaged or from a later release. It stays as it is, and can be exported. */
export interface SetAsideDeck {
  readonly id: string;
  readonly fault: Fault;
}

export interface DeckListing {
  /** Never empty, and includes the open one. */
  readonly decks: readonly ListedDeck[];
  readonly open: ListedDeck;
  readonly setAside: readonly SetAsideDeck[];
}

/** The user's decks, as every view and the compute host see them. Each change is written whole or not at all. */
export interface DeckLibrary {
  read(): Promise<DeckListing>;
  /** Calls back after a change made in any other view or worker. */
  watch(listener: () => void): void;
  /** Edits the latest stored state, so that two views never undo each other's work. */
  update(id: string, edit: DeckEdit): Promise<void>;
  /** Also opens it. */
  add(deck: StoredDeck): Promise<void>;
  open(id: string): Promise<void>;
  remove(id: string): Promise<void>;
}

const STARTER_PREFIX = 'starter-';

/** The deck of an empty library is not written until it is edited, and has the same id in every view. */
export function isStarter(id: string): boolean {
  return id.startsWith(STARTER_PREFIX);
}

export function listDecks(
  records: ReadonlyMap<string, unknown>,
  openId: unknown,
  starter: StoredDeck,
): DeckListing {
  const decks: ListedDeck[] = [];
  const setAside: SetAsideDeck[] = [];
  for (const [id, record] of records) {
    try {
      decks.push({ id, deck: parseDeck(record) });
    } catch (error) {
      setAside.push({ id, fault: toFault(error) });
    }
  }
  if (decks.length === 0) {
    let number = 0;
    while (records.has(STARTER_PREFIX + number)) number++;
    decks.push({ id: STARTER_PREFIX + number, deck: starter });
  }
  return { decks, setAside, open: decks.find(({ id }) => id === openId) ?? decks[0] };
}
