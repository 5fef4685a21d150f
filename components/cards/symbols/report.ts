import type { Naming } from '../../../engine/cards/symbols/file-names.ts';
import type { Addition } from '../../../engine/cards/symbols/list.ts';
import type { DeckSymbol } from '../../../engine/cards/symbols/symbol.ts';
import type { Fault } from '../../../engine/shared/errors.ts';

export interface AddedReport {
  readonly kind: 'added';
  readonly count: number;
  readonly duplicates: Addition['duplicates'];
  readonly refused: readonly { readonly file: string; readonly fault: Fault }[];
  readonly naming?: Omit<Naming, 'symbols'>;
}

export type SymbolsReport =
  | AddedReport
  | { readonly kind: 'removed'; readonly symbols: readonly DeckSymbol[]; readonly index: number }
  | { readonly kind: 'failed'; readonly fault: Fault };
