import type { Locale } from '../../engine/shared/settings.ts';
import type { DeckSymbol } from '../../engine/symbols/symbol.ts';
import { locale } from './text.ts';
import { isTextKey, translate } from './translate.ts';

/** The name that the user gave a symbol, or else the one that it came with. */
export function symbolName(symbol: DeckSymbol, language: Locale = locale.value): string {
  if (symbol.name !== '') return symbol.name;
  if (symbol.kind === 'word') return symbol.text;
  if (symbol.kind === 'picture') return symbol.file;
  const key = `builtins.${symbol.id}`;
  return isTextKey(key) ? translate(language, key) : symbol.id;
}
