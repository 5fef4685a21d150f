// Which symbol has which number. A symbol keeps its number for as long as it is in the deck, so adding, removing
// or replacing one changes only the cards that show it.
import { range } from '../../shared/numbers.ts';
import { builtinOf, type DeckSymbol, identityOf } from '../symbols/symbol.ts';
import { chooseStandIns } from './stand-ins.ts';
import type { StoredDeck } from './stored-deck.ts';

/** A symbol for each of `numbers`: the user's own, then stand-ins. Fewer when even those run out. For `passed`, see `chooseStandIns`. */
export function numberSymbols(
  { symbols, numbering, theme }: Pick<StoredDeck, 'symbols' | 'numbering' | 'theme'>,
  numbers: readonly number[],
  passed: readonly string[] = [],
): DeckSymbol[] {
  const own = symbols.slice(0, numbers.length);
  const waiting = new Set(own);
  const byIdentity = new Map(own.map((symbol) => [identityOf(symbol), symbol]));
  const kept = numbers.map((number) => numbering.at(number) ?? '');
  const numbered = kept.map((identity) => {
    const symbol = byIdentity.get(identity);
    return symbol && waiting.delete(symbol) ? symbol : undefined;
  });
  const keptStandIns = kept
    .flatMap((identity, at) => (byIdentity.has(identity) || kept.indexOf(identity) < at ? [] : at))
    .filter((at) => builtinOf(kept[at]))
    .slice(0, numbers.length - own.length);
  for (const at of keptStandIns) numbered[at] = builtinOf(kept[at]);

  const present = [...own, ...keptStandIns.flatMap((at) => numbered[at] ?? [])];
  const newcomers = [...waiting, ...chooseStandIns(present, numbers.length - present.length, theme, passed)];
  return numbered.flatMap((symbol) => symbol ?? newcomers.shift() ?? []);
}

/** The numbering with each of `identities` at its one of `numbers`, and nowhere else. */
export function withNumbers(
  numbering: readonly string[],
  numbers: readonly number[],
  identities: readonly string[],
): string[] {
  const moved = new Set(identities);
  const result = range(Math.max(numbering.length, ...numbers.map((number) => number + 1))).map((number) => {
    const identity = numbering.at(number) ?? '';
    return moved.has(identity) ? '' : identity;
  });
  numbers.forEach((number, at) => {
    result[number] = identities.at(at) ?? '';
  });
  return result;
}
