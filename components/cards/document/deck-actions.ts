import type { Signal } from '@preact/signals';
import type { DeckLibrary } from '../../../engine/cards/document/library.ts';
import {
  MAX_DECK_NAME_LENGTH,
  newDeck,
  type StoredDeck,
} from '../../../engine/cards/document/stored-deck.ts';
import { t } from '../../shared/texts/text.ts';
import type { LibraryModel } from './library-model.ts';
import type { Loss } from './loss.ts';

/** Decks to and from single files. */
export interface DeckFiles {
  save(deck: StoredDeck, name: string): Promise<void>;
  saveSetAside(id: string, name: string): Promise<void>;
  load(file: Blob): Promise<void>;
}

export interface DeckActions {
  open(id: string): Promise<void>;
  create(): Promise<void>;
  duplicate(): Promise<void>;
  remove(): Promise<void>;
  exportFile(): Promise<void>;
  importFile(file: Blob): Promise<void>;
  exportSetAside(id: string): Promise<void>;
  removeSetAside(id: string): Promise<void>;
}

interface Parts {
  readonly shelf: LibraryModel;
  readonly library: DeckLibrary;
  readonly files: DeckFiles;
  readonly loss: Signal<Loss | null>;
  /** Runs a change to the library, and shows its result or its fault. */
  attempt(work: () => Promise<void>): Promise<void>;
}

export function deckName({ name }: StoredDeck): string {
  return name.trim() || t('cards.untitled');
}

export function createDeckActions({ shelf, library, files, loss, attempt }: Parts): DeckActions {
  const add = (deck: StoredDeck): Promise<void> =>
    attempt(async () => {
      // A starter deck that was never stored would vanish once the library holds another.
      await library.update(shelf.id.value, (open) => open);
      await library.add({ ...deck, name: deck.name.slice(0, MAX_DECK_NAME_LENGTH) });
    });

  function unusedName(): string {
    const taken = shelf.shelf.value.decks.map(({ deck }) => deck.name);
    let number = taken.length + 1;
    while (taken.includes(t('cards.numbered', { number }))) number++;
    return t('cards.numbered', { number });
  }

  return {
    open: (id) => attempt(() => library.open(id)),
    // The printer is still the same one.
    create: () => add({ ...newDeck(shelf.deck.value.print), name: unusedName() }),
    duplicate: () =>
      add({ ...shelf.deck.value, name: t('cards.copy', { name: deckName(shelf.deck.value) }) }),
    remove: () =>
      attempt(async () => {
        const deck = shelf.deck.value;
        await library.remove(shelf.id.value);
        loss.value = { kind: 'deck', name: deckName(deck), undo: () => attempt(() => library.add(deck)) };
      }),
    exportFile: () => attempt(() => files.save(shelf.deck.value, deckName(shelf.deck.value))),
    importFile: (file) => attempt(() => files.load(file)),
    exportSetAside: (id) => attempt(() => files.saveSetAside(id, t('cards.aside.file'))),
    removeSetAside: (id) => attempt(() => library.remove(id)),
  };
}
