// The built-in symbols that fill a deck for which the user has too few.
import { BUILTIN_IDS } from '../../../assets/symbols/builtins.ts';
import { THEMES, UNCLEAR } from '../../../assets/symbols/themes.ts';
import {
  type BuiltinSymbol,
  builtinSymbol,
  type DeckSymbol,
  identityOf,
  sidesOf,
} from '../symbols/symbol.ts';
import { doublesOf, lookAlikesOf } from './clashes.ts';

/** The first theme is that of a deck without one, or with one from a later release. */
export function themeSymbols(theme: string | null): readonly string[] {
  return (THEMES.find(({ id }) => id === theme) ?? THEMES[0]).symbols;
}

/** The identities of the built-in symbols that would double one of these. */
export function doubledBuiltins(symbols: readonly DeckSymbol[]): string[] {
  return symbols.flatMap(sidesOf).flatMap(doublesOf).map(builtinSymbol).map(identityOf);
}

/**
 * Up to `count` built-in symbols to join `present`: from the theme, then from the rest. None doubles another, or is
 * hard to name. The choice goes on in the theme after the identities of `passed`, and takes those last.
 */
export function chooseStandIns(
  present: readonly DeckSymbol[],
  count: number,
  theme: string | null,
  passed: readonly string[] = [],
): BuiltinSymbol[] {
  if (count <= 0) return [];
  const isPassed = (id: string): boolean => passed.includes(identityOf(builtinSymbol(id)));
  const themed = themeSymbols(theme);
  const next = themed.findLastIndex(isPassed) + 1;
  const fresh = [...themed.slice(next), ...themed.slice(0, next)].filter((id) => !isPassed(id));
  const rest = [...themeSymbols(null), ...BUILTIN_IDS].filter((id) => !isPassed(id));
  const order =
    theme === null ? [...fresh, ...rest, ...BUILTIN_IDS] : [...fresh, ...themed, ...rest, ...BUILTIN_IDS];

  const barred = new Set([...UNCLEAR, ...present.flatMap(sidesOf).flatMap(doublesOf)]);
  const chosen: BuiltinSymbol[] = [];
  for (const id of order) {
    if (chosen.length === count || barred.has(id)) continue;
    chosen.push(builtinSymbol(id));
    for (const alike of [id, ...lookAlikesOf(id)]) barred.add(alike);
  }
  return chosen;
}
