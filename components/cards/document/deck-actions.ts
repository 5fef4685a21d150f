import type { DeckLibrary } from '../../../engine/cards/document/library.ts';
import {
  MAX_DECK_NAME_LENGTH,
  newDeck,
  type StoredDeck,
} from '../../../engine/cards/document/stored-deck.ts';
import { t } from '../../shared/texts/text.ts';
import type { LibraryModel } from './library-model.ts';

/** Decks to and from single files. */
export interface DeckFiles {
  save(deck: StoredDeck, name: string): Promise<void>;
  saveSetAside(id: string, name: string): Promise<void>;
  load(file: Blob): Promise<void>;
}

export interface DeckActions {
  /** Also brings back one that was deleted. */
  open(id: string): Promise<void>;
  create(): Promise<void>;
  duplicate(): Promise<void>;
  remove(): Promise<void>;
  /** Removes a deleted or set-aside deck for good. */
  erase(id: string): Promise<void>;
  exportFile(): Promise<void>;
  importFile(file: Blob): Promise<void>;
  exportSetAside(id: string): Promise<void>;
}

interface DeckActionParts {
  readonly library: LibraryModel;
  readonly store: DeckLibrary;
  readonly files: DeckFiles;
  /** Runs a change to the library, and shows its result or its fault. */
  attempt(work: () => Promise<void>): Promise<void>;
}

export function deckName({ name }: Pick<StoredDeck, 'name'>): string {
  return name.trim() || t('cards.untitled');
}

export function createDeckActions({ library, store, files, attempt }: DeckActionParts): DeckActions {
  /** A starter deck that was never stored would vanish once the library holds another. */
  const storeOpenDeck = (): Promise<void> => store.update(library.id.value, (open) => open);

  const add = (deck: StoredDeck): Promise<void> =>
    attempt(async () => {
      await storeOpenDeck();
      await store.add({ ...deck, name: deck.name.slice(0, MAX_DECK_NAME_LENGTH) });
    });

  function unusedName(): string {
    const taken = library.listing.value.decks.map(({ deck }) => deck.name);
    let number = taken.length + 1;
    while (taken.includes(t('cards.numbered', { number }))) number++;
    return t('cards.numbered', { number });
  }

  return {
    open: (id) => attempt(() => store.open(id)),
    // The printer is still the same one.
    create: () => add({ ...newDeck(library.deck.value.print), name: unusedName() }),
    duplicate: () =>
      add({ ...library.deck.value, name: t('cards.copy', { name: deckName(library.deck.value) }) }),
    remove: () =>
      attempt(async () => {
        await storeOpenDeck();
        await store.remove(library.id.value);
      }),
    erase: (id) => attempt(() => store.erase(id)),
    exportFile: () => attempt(() => files.save(library.deck.value, deckName(library.deck.value))),
    importFile: (file) => attempt(() => files.load(file)),
    exportSetAside: (id) => attempt(() => files.saveSetAside(id, t('cards.aside.file'))),
  };
}
