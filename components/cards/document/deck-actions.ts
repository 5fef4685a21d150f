import { type ReadonlySignal, signal } from '@preact/signals';
import type { DeckLibrary } from '../../../engine/cards/document/library.ts';
import { MAX_DECK_NAME_LENGTH, type StoredDeck } from '../../../engine/cards/document/stored-deck.ts';
import { t } from '../../shared/texts/text.ts';
import type { LibraryModel } from './library-model.ts';

/** Decks to and from single files. */
export interface DeckFiles {
  /** Only what the cards show, unless `withOriginals`. */
  save(deck: StoredDeck, name: string, withOriginals: boolean): Promise<void>;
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
  /** Waits for pictures that are still arriving. */
  exportFile(withOriginals: boolean): Promise<void>;
  readonly isExporting: ReadonlySignal<boolean>;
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

  const add = (make: () => Promise<StoredDeck>, name: string): Promise<void> =>
    attempt(async () => {
      await storeOpenDeck();
      await store.add({ ...(await make()), name: name.slice(0, MAX_DECK_NAME_LENGTH) });
    });

  function unusedName(): string {
    const taken = library.listing.value.decks.map(({ deck }) => deck.name);
    let number = taken.length + 1;
    while (taken.includes(t('cards.numbered', { number }))) number++;
    return t('cards.numbered', { number });
  }

  const isExporting = signal(false);
  return {
    isExporting,
    open: (id) => attempt(() => store.open(id)),
    create: () => add(store.blankDeck, unusedName()),
    duplicate: () =>
      add(async () => library.deck.value, t('cards.copy', { name: deckName(library.deck.value) })),
    remove: () =>
      attempt(async () => {
        await storeOpenDeck();
        await library.removeOpenDeck();
      }),
    erase: (id) => attempt(() => store.erase(id)),
    async exportFile(withOriginals) {
      isExporting.value = true;
      const { deck } = await library.afterImports();
      await attempt(() => files.save(deck, deckName(deck), withOriginals));
      isExporting.value = false;
    },
    importFile: (file) => attempt(() => files.load(file)),
    exportSetAside: (id) => attempt(() => files.saveSetAside(id, t('cards.aside.file'))),
  };
}
