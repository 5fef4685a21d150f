// Edits of a deck's list of symbols. The deck uses the list from its start, and leaves out the rest.

import { equal } from '@wry/equality';
import { checkLimit } from '../../shared/limits.ts';
import { type DeckSymbol, drawingOf, identityOf, type Side, withPicture } from './symbol.ts';

export interface Addition {
  readonly symbols: DeckSymbol[];
  /** Each repeats a symbol of the list, and would give two cards a second match. */
  readonly duplicates: { readonly symbol: DeckSymbol; readonly of: DeckSymbol }[];
}

export function addSymbols(symbols: readonly DeckSymbol[], added: readonly DeckSymbol[]): Addition {
  const known = new Map(symbols.map((symbol) => [identityOf(symbol), symbol]));
  const result: Addition = { symbols: [...symbols], duplicates: [] };
  for (const symbol of added) {
    const of = known.get(identityOf(symbol));
    if (of) result.duplicates.push({ symbol, of });
    else result.symbols.push(symbol);
    known.set(identityOf(symbol), of ?? symbol);
  }
  checkLimit('symbols', result.symbols.length, 'symbols');
  return result;
}

export function indexOfSymbol(symbols: readonly DeckSymbol[], symbol: DeckSymbol): number {
  const identity = identityOf(symbol);
  return symbols.findIndex((other) => identityOf(other) === identity);
}

/** The first symbol that was left out takes its place, so the cards without it stay as they are. */
export function leaveOut(symbols: readonly DeckSymbol[], index: number, used: number): DeckSymbol[] {
  return [...symbols.with(index, symbols[used]).toSpliced(used, 1), symbols[index]];
}

/** It goes first, so that the next one taken in does not push it out again. */
export function takeIn(symbols: readonly DeckSymbol[], index: number): DeckSymbol[] {
  return [symbols[index], ...symbols.toSpliced(index, 1)];
}

export function withoutSymbols(symbols: readonly DeckSymbol[], removed: readonly DeckSymbol[]): DeckSymbol[] {
  const identities = new Set(removed.map(identityOf));
  return symbols.filter((symbol) => !identities.has(identityOf(symbol)));
}

/** Takes over only the fields in which `edited` differs from `symbol`, since another view may have changed others. */
export function withReplaced(
  symbols: readonly DeckSymbol[],
  symbol: DeckSymbol,
  edited: DeckSymbol,
): readonly DeckSymbol[] {
  const index = indexOfSymbol(symbols, symbol);
  const isTwin = ![-1, index].includes(indexOfSymbol(symbols, edited));
  if (index < 0 || isTwin || equal(symbol, edited)) return symbols;
  if (edited.kind !== symbol.kind) return symbols.with(index, edited);
  const [before, after] = [new Map(Object.entries(symbol)), new Map(Object.entries(edited))];
  const changed = [...before.keys(), ...after.keys()].filter(
    (key) => !equal(before.get(key), after.get(key)),
  );
  return symbols.with(index, {
    ...symbols[index],
    ...Object.fromEntries(changed.map((key) => [key, after.get(key)])),
  });
}

/** The change from `shown` to `wanted`, for a list to which another view may have added or from which it has removed. */
export function asEdit(
  shown: readonly DeckSymbol[],
  wanted: readonly DeckSymbol[],
): (latest: readonly DeckSymbol[]) => DeckSymbol[] {
  return (latest) => {
    const kept = withoutSymbols(wanted, withoutSymbols(shown, latest)).map((symbol) =>
      shown.includes(symbol) ? latest[indexOfSymbol(latest, symbol)] : symbol,
    );
    return addSymbols(kept, withoutSymbols(latest, shown)).symbols;
  };
}

/** Gives words, by their text, a picture or none. A word that had one of these pictures loses it. */
export function withDrawings(
  symbols: readonly DeckSymbol[],
  pictures: ReadonlyMap<string, Side | undefined>,
): DeckSymbol[] {
  const moved = new Set([...pictures.values()].flatMap((picture) => (picture ? identityOf(picture) : [])));
  return symbols.map((symbol) => {
    if (symbol.kind === 'word' && pictures.has(symbol.text))
      return withPicture(symbol, pictures.get(symbol.text));
    const drawing = drawingOf(symbol);
    return drawing && moved.has(identityOf(drawing)) ? withPicture(symbol, undefined) : symbol;
  });
}
