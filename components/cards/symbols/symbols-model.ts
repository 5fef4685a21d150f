import type { ReadonlySignal } from '@preact/signals';
import type { ListEdit } from '../../../engine/cards/document/symbol-edits.ts';
import {
  addSymbols,
  asEdit,
  indexOfSymbol,
  withoutSymbols,
  withReplaced,
} from '../../../engine/cards/symbols/list.ts';
import type { DeckSymbol } from '../../../engine/cards/symbols/symbol.ts';
import type { HistoryControls } from '../document/history-buttons.tsx';
import { createImportModel, type ImportModel } from './import/import-model.ts';
import type { SymbolDeck, SymbolService } from './symbol-service.ts';

interface SymbolsParts {
  readonly service: SymbolService;
  readonly deck: SymbolDeck;
  readonly history: HistoryControls;
}

export interface SymbolsModel extends ImportModel, Omit<SymbolsParts, 'deck'> {
  readonly symbols: ReadonlySignal<readonly DeckSymbol[]>;
  /** Makes the list as shown into this one, and keeps what another view did to it meanwhile. */
  onChange(symbols: readonly DeckSymbol[]): void;
  /** Adds the symbol, or removes it if the list has it. */
  toggle(symbol: DeckSymbol): void;
  replace(symbol: DeckSymbol, edited: DeckSymbol): void;
  /** As `replace`, for a keystroke in the field of that name. */
  type(field: string, symbol: DeckSymbol, edited: DeckSymbol): void;
  remove(symbols: readonly DeckSymbol[]): void;
}

export function createSymbolsModel({ service, deck, history }: SymbolsParts): SymbolsModel {
  const { symbols } = deck;
  const imports = createImportModel(service, deck);
  const edit = (change: ListEdit): void => imports.attempt(() => deck.editSymbols(deck.id.value, change));

  return {
    ...imports,
    service,
    history,
    symbols,
    onChange: (list) => edit(asEdit(symbols.value, list)),

    toggle(symbol) {
      const isListed = indexOfSymbol(symbols.value, symbol) >= 0;
      edit((list) => (isListed ? withoutSymbols(list, [symbol]) : addSymbols(list, [symbol]).symbols));
    },

    replace: (symbol, edited) => edit((list) => withReplaced(list, symbol, edited)),
    type: (field, symbol, edited) =>
      deck.typeInSymbols(`${field} ${indexOfSymbol(symbols.value, symbol)}`, (list) =>
        withReplaced(list, symbol, edited),
      ),
    remove: (removed) => edit((list) => withoutSymbols(list, removed)),
  };
}
