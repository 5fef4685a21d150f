import { nameOf } from '../../../engine/cards/document/names.ts';
import type { Side } from '../../../engine/cards/symbols/symbol.ts';
import type { Locale } from '../../../engine/shared/settings.ts';
import { locale } from '../../shared/texts/text.ts';

/** In the reader's language, unless another is asked for. */
export function symbolName(symbol: Side, language: Locale = locale.value): string {
  return nameOf(symbol, language);
}

/** What a player would call it: a word's name is only a note on it. */
export function shownName(symbol: Side): string {
  return symbol.kind === 'word' ? symbol.text : symbolName(symbol);
}
