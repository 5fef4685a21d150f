// Edits of which symbols a deck has. Each writes down the numbers first, so that the other symbols keep theirs.
import { type DeckSize, decksFor } from '../deck/sizes.ts';
import { addSymbols, withoutSymbols } from '../symbols/list.ts';
import { type DeckSymbol, drawingOf, identityOf } from '../symbols/symbol.ts';
import { allCards, numberedDesign } from './design.ts';
import { withSize } from './edits.ts';
import { handmadeByCard, symbolsMadeByHand } from './handmade.ts';
import { type UserEdit, userEdit } from './history.ts';
import { numberSymbols, withNumbers } from './numbering.ts';
import { planDeck } from './plan.ts';
import { sizeForSymbols, USUAL_SYMBOLS } from './proposals.ts';
import { pairingsOf } from './sides.ts';
import { doubledBuiltins, themeSymbols } from './stand-ins.ts';
import type { StoredDeck } from './stored-deck.ts';

export type ListEdit = (symbols: readonly DeckSymbol[]) => readonly DeckSymbol[];

/** `passed` are identities that should not come back as stand-ins. */
function numbered(deck: StoredDeck, passed: readonly string[] = []): StoredDeck {
  const { numbers } = numberedDesign(deck);
  const identities = numberSymbols(deck, numbers, passed).map(identityOf);
  return { ...deck, numbering: withNumbers(deck.numbering, numbers, identities) };
}

function without(deck: StoredDeck, identities: readonly string[]): StoredDeck {
  return { ...deck, numbering: deck.numbering.map((one) => (identities.includes(one) ? '' : one)) };
}

/** The identities of the symbols on handmade cards. */
function byHand(deck: StoredDeck): Set<string> {
  return deck.handmade.length === 0 ? new Set() : symbolsMadeByHand(planDeck(deck), deck.handmade);
}

/** By rising number. */
function standInsOf(deck: StoredDeck): DeckSymbol[] {
  return numberSymbols(deck, numberedDesign(deck).numbers).filter((symbol) => !deck.symbols.includes(symbol));
}

export function editSymbols(edit: ListEdit): UserEdit {
  return userEdit('symbols', (deck) => {
    const list = edit(deck.symbols);
    if (list === deck.symbols) return deck;
    const known = new Set(deck.symbols.map(identityOf));
    const added = list.filter((symbol) => !known.has(identityOf(symbol)));
    const isFirst = deck.symbols.length + deck.handmade.length + deck.numbering.length === 0;
    let next = { ...(isFirst ? deck : numbered(deck)), symbols: [...list] };
    if (!deck.isSizeChosen && list.length !== deck.symbols.length) next = withFittingSize(next);
    if (deck.mode === 'plain' && !deck.symbols.some(hasSecond) && added.some(hasSecond)) {
      next = { ...next, mode: 'piles' };
    }
    next = {
      ...withPairing(next, deck.symbols),
      symbols: withAddedInUse(list, added, numberedDesign(next).numbers.length),
    };

    const kept = new Set(list.map(identityOf));
    const removed = [...known].filter((identity) => !kept.has(identity));
    const doubled = doubledBuiltins(list.filter((symbol) => !deck.symbols.includes(symbol))).filter(
      (identity) => !kept.has(identity),
    );
    if (list.length === 0 && deck.handmade.length === 0) return { ...next, numbering: [] };
    return numbered(withRoomForOwn(without(next, [...removed, ...doubled]), byHand(deck)), removed);
  });
}

const hasSecond = ({ second }: DeckSymbol): boolean => second !== undefined;

/** The first picture that a word gains is meant to be matched with it. A pairing lapses with its last pair. */
function withPairing(deck: StoredDeck, earlier: readonly DeckSymbol[]): StoredDeck {
  const hasDrawing = ({ drawing }: DeckSymbol): boolean => drawing !== undefined;
  // An edit of a picture that version 2 kept in `second` moves it to `drawing`, which is no gain.
  const hasGained = deck.symbols.filter(drawingOf).length > earlier.filter(drawingOf).length;
  if (hasGained && deck.symbols.some(hasDrawing) && !earlier.some(hasDrawing)) {
    return { ...deck, pairing: 'picture-word', mode: deck.mode === 'plain' ? 'piles' : deck.mode };
  }
  const possible = pairingsOf(deck.symbols);
  if (!deck.pairing || possible.includes(deck.pairing)) return deck;
  return { ...deck, pairing: possible.at(0), mode: possible.length > 0 ? deck.mode : 'plain' };
}

/** The deck that the user's symbols make, or else the largest usual one that the theme fills. */
function withFittingSize(deck: StoredDeck): StoredDeck {
  const size =
    sizeForSymbols(deck.kind, deck.symbols.length) ??
    wholeSize(deck, Math.min(USUAL_SYMBOLS, deck.symbols.length + themeSymbols(deck.theme).length));
  return size ? withSize(deck, size) : deck;
}

function wholeSize({ kind }: StoredDeck, symbols: number): DeckSize | undefined {
  return decksFor(kind, symbols).fitting.at(0);
}

/** A picture or word that would be left out takes a built-in symbol's place: nobody adds a photo to see it unused. */
function withAddedInUse(
  list: readonly DeckSymbol[],
  added: readonly DeckSymbol[],
  used: number,
): DeckSymbol[] {
  const symbols = list.slice(0, used);
  const leftOut = list.slice(used).filter((symbol) => {
    const isNew = symbol.kind !== 'builtin' && added.includes(symbol);
    const place = isNew ? symbols.findIndex(({ kind }) => kind === 'builtin') : -1;
    if (place >= 0) symbols[place] = symbol;
    return place < 0;
  });
  return [...symbols, ...leftOut];
}

/** Frees the numbers of the stand-ins that must give way: the last ones, and those on handmade cards last of all. */
function withRoomForOwn(deck: StoredDeck, handmade: ReadonlySet<string>): StoredDeck {
  const { numbers } = numberedDesign(deck);
  const own = new Set(deck.symbols.map(identityOf));
  const standIns = numbers
    .flatMap((number) => deck.numbering.at(number) || [])
    .filter((one) => !own.has(one));
  const ranked = standIns.toSorted((a, b) => Number(handmade.has(b)) - Number(handmade.has(a)));
  return without(deck, ranked.slice(Math.max(0, numbers.length - own.size)));
}

/** Handmade cards are the last to go. The cards that stay keep their symbols, so those move to the start of the list. */
export function setCardCount(count: number | null): UserEdit {
  return userEdit('size', (deck) => {
    const keptCards =
      count === null ? undefined : [...new Set([...handmadePlaces(deck), ...(deck.keptCards ?? [])])];
    const fewer = { ...numbered(deck), cards: count, keptCards, isSizeChosen: true };
    const staying = new Set(numberedDesign(fewer).numbers.map((number) => fewer.numbering.at(number)));
    const stays = deck.symbols.filter((symbol) => staying.has(identityOf(symbol)));
    const symbols = [...stays, ...withoutSymbols(deck.symbols, stays)];
    return withRoomForOwn({ ...fewer, symbols }, byHand(deck));
  });
}

/** Where the handmade cards lie among all that the deck could have. */
function handmadePlaces(deck: StoredDeck): number[] {
  const plan = planDeck(deck);
  const all = allCards(deck).map(String);
  return Array.from(handmadeByCard(plan, deck.handmade).keys(), (card) =>
    all.indexOf(String(plan.design.cards[card].map((symbol) => plan.numbers[symbol]))),
  );
}

/** Handmade cards keep their symbols. The deck shrinks if the theme cannot fill it. */
export function setTheme(theme: string): UserEdit {
  return userEdit('theme', (deck) => {
    const staying = new Set([...deck.symbols.map(identityOf), ...byHand(deck)]);
    const { numbering } = deck.handmade.length > 0 ? numbered(deck) : deck;
    const themed = { ...deck, theme, numbering: numbering.map((one) => (staying.has(one) ? one : '')) };
    if (!deck.isSizeChosen) return withFittingSize(themed);
    const available = staying.size + themeSymbols(theme).length;
    const size = numberedDesign(deck).numbers.length > available && wholeSize(deck, available);
    return size ? withSize(themed, size) : themed;
  });
}

/** Makes stand-ins the user's own, where they are. */
export function adoptStandIns(standIns: readonly DeckSymbol[]): UserEdit {
  return userEdit('symbols', (deck) => ({
    ...numbered(deck),
    symbols: addSymbols(deck.symbols, standIns).symbols,
    isSizeChosen: true,
  }));
}

export function swapStandIns(standIns: readonly DeckSymbol[]): UserEdit {
  const identities = standIns.map(identityOf);
  return userEdit('symbols', (deck) => numbered(without(numbered(deck), identities), identities));
}

/** Takes in the symbols that were left out or, where stand-ins fill the deck, changes those. Handmade cards keep theirs. */
export const pickOthers = userEdit('symbols', (deck) => {
  const handmade = byHand(deck);
  const isFree = (symbol: DeckSymbol): boolean => !handmade.has(identityOf(symbol));
  const used = numberedDesign(deck).numbers.length;
  if (deck.symbols.length <= used) return swapStandIns(standInsOf(deck).filter(isFree))(deck);
  return editSymbols((list) => [
    ...list.filter((symbol) => !isFree(symbol)),
    ...[...list.slice(used), ...list.slice(0, used)].filter(isFree),
  ])(deck);
});
