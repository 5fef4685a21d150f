import { BUILTIN_IDS } from '../../../assets/symbols/builtins.ts';
import type { DeckSymbol } from '../../../engine/cards/symbols/symbol.ts';
import { LOCALES } from '../../../engine/shared/settings.ts';
import { symbolName } from './symbol-name.ts';

const plain = (name: string): string => name.normalize('NFKC').trim().toLowerCase();

/**
 * The built-in symbols in the order in which they stand in for missing ones. The word "cat" and a drawn cat would
 * pass for a match, so namesakes of `own` come last. Every language counts, so that the deck is the same in each.
 */
export function standInsFor(own: readonly DeckSymbol[]): string[] {
  const taken = new Set(
    own.flatMap((symbol) => (symbol.kind === 'word' ? [symbol.text, symbol.name] : [symbol.name])).map(plain),
  );
  const isNamesake = (id: string): boolean =>
    LOCALES.some((locale) => taken.has(plain(symbolName({ kind: 'builtin', id, name: '' }, locale))));
  return [...BUILTIN_IDS.filter((id) => !isNamesake(id)), ...BUILTIN_IDS.filter(isNamesake)];
}
