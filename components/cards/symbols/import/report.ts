import type { BlockedEntry, ListEntry } from '../../../../engine/cards/lists/entries.ts';
import type { Addition } from '../../../../engine/cards/symbols/list.ts';
import type { DeckSymbol } from '../../../../engine/cards/symbols/symbol.ts';
import type { Fault } from '../../../../engine/shared/errors.ts';
import type { AlikePictures } from '../symbol-service.ts';
import type { FileFault } from './expand-files.ts';

/** What one drop, pick or paste did. It is one step to undo, which `id` names. */
export interface AddedReport {
  readonly kind: 'added';
  readonly id: string;
  readonly deckId: string;
  readonly added: DeckSymbol[];
  readonly duplicates: Addition['duplicates'];
  readonly refused: FileFault[];
  /** Files that are neither pictures nor lists. */
  readonly passedOver: string[];
  /** Files that were still to be read when the import was cancelled. */
  readonly unread: string[];
  readonly warnings: FileFault[];
  readonly alike: AlikePictures[];
  readonly named: ListEntry[];
  readonly blocked: BlockedEntry[];
}

export type ImportReport = AddedReport | { readonly kind: 'failed'; readonly fault: Fault };

export function emptyReport(deckId: string): AddedReport {
  const files = { refused: [], passedOver: [], unread: [], warnings: [] };
  const symbols = { added: [], duplicates: [], alike: [], named: [], blocked: [] };
  return { kind: 'added', id: String(Math.random()), deckId, ...files, ...symbols };
}
