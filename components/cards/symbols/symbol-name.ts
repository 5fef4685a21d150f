import type { DeckSymbol } from '../../../engine/cards/symbols/symbol.ts';
import type { Locale } from '../../../engine/shared/settings.ts';
import { locale } from '../../shared/texts/text.ts';
import { isTextKey, translate } from '../../shared/texts/translate.ts';

/** The name that the user gave a symbol, or else the one that it came with. */
export function symbolName(symbol: DeckSymbol, language: Locale = locale.value): string {
  if (symbol.name !== '') return symbol.name;
  if (symbol.kind === 'word') return symbol.text;
  if (symbol.kind === 'picture') return symbol.file;
  const key = `builtins.${symbol.id}`;
  return isTextKey(key) ? translate(language, key) : symbol.id;
}
