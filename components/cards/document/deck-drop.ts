import { DECK_FILE_ENDING } from '../../../engine/cards/document/deck-file.ts';
import type { SymbolsModel } from '../symbols/symbols-model.ts';
import type { DeckActions } from './deck-actions.ts';

/** Deck files that are dropped where pictures go are imported as decks, not searched for pictures. */
export function takingDeckFiles(symbols: SymbolsModel, decks: DeckActions): SymbolsModel {
  return {
    ...symbols,
    async addFiles(arriving) {
      // The symbols' own import reports files that never arrive.
      const files = await Promise.resolve(arriving).catch(() => []);
      const areDecks =
        files.length > 0 && files.every(({ name }) => name.toLowerCase().endsWith(DECK_FILE_ENDING));
      if (!areDecks) return symbols.addFiles(arriving);
      for (const file of files) await decks.importFile(file);
    },
  };
}
