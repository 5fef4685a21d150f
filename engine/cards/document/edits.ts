import { range } from '../../shared/numbers.ts';
import type { DeckKind } from '../deck/deck.ts';
import { type DeckSize, decksFor } from '../deck/sizes.ts';
import type { LaidOutCard, PlacedSymbol } from '../layout/layout.ts';
import type { LayoutSettings } from '../layout/schemas.ts';
import type { PrintSettings } from '../print/settings.ts';
import { type DeckSymbol, identityOf } from '../symbols/symbol.ts';
import type { Basis } from './plan.ts';
import type { ArrangedCard, DeckEdit, StoredDeck } from './stored-deck.ts';

export function setSize({ kind, symbolsPerCard }: Pick<DeckSize, 'kind' | 'symbolsPerCard'>): DeckEdit {
  return (deck) => ({ ...deck, kind, symbolsPerCard, cards: null });
}

/** Moves to the largest deck of that kind that the `symbols` in use are enough for, or else its smallest. */
export function setKind(kind: DeckKind, symbols: number): DeckEdit {
  const { fitting, larger } = decksFor(kind, symbols);
  return setSize(fitting.at(0) ?? larger[0]);
}

export function setLayout(change: Partial<LayoutSettings>): DeckEdit {
  return (deck) => ({ ...deck, layout: { ...deck.layout, ...change } });
}

export function setPrint(change: Partial<PrintSettings>): DeckEdit {
  return (deck) => ({ ...deck, print: { ...deck.print, ...change } });
}

/**
 * Takes the new list, of which the deck uses the first `used`. A picture or word that was just added, and would
 * be left out, takes the place of a built-in symbol instead: nobody adds a photo to see it unused.
 */
export function setSymbols(list: readonly DeckSymbol[], used: number): DeckEdit {
  return (deck) => {
    const known = new Set(deck.symbols.map(identityOf));
    const symbols = list.slice(0, used);
    const leftOut = list.slice(used).filter((symbol) => {
      const isNew = symbol.kind !== 'builtin' && !known.has(identityOf(symbol));
      const place = isNew ? symbols.findIndex(({ kind }) => kind === 'builtin') : -1;
      if (place >= 0) symbols[place] = symbol;
      return place < 0;
    });
    return { ...deck, symbols: [...symbols, ...leftOut] };
  };
}

/** Stores what the layout made for `bases`, except over a card that was locked or asked for again meanwhile. */
export function storeLaidOut(cards: readonly LaidOutCard[], bases: readonly Basis[]): DeckEdit {
  return (deck) => {
    const faces = range(bases.length).map((card) => deck.faces.at(card) ?? null);
    for (const { card, attempt, placed } of cards) {
      const [face, basis] = [faces[card], bases[card]];
      const isLater = face?.style === basis.style && face.attempt > attempt;
      const stays = face?.fit === basis.fit && (isLater || (face.locked && face.placed.length > 0));
      if (!stays) faces[card] = { placed, attempt, locked: false, ...basis };
    }
    return { ...deck, faces };
  };
}

export function layOutAgain(card: number, basis: Basis): DeckEdit {
  return editFace(card, ({ attempt }) => ({ placed: [], attempt: attempt + 1, locked: false, ...basis }));
}

/** An unlocked card stays as it is until the next change of settings. */
export function setLocked(card: number, locked: boolean, { style }: Basis): DeckEdit {
  return editFace(card, (face) => ({ ...face, locked, style }));
}

/** Handiwork is locked, so that a new seed does not wipe it out. */
export function placeByHand(card: number, placed: readonly PlacedSymbol[]): DeckEdit {
  return editFace(card, (face) => ({ ...face, placed: [...placed], locked: true }));
}

function editFace(card: number, change: (face: ArrangedCard) => ArrangedCard): DeckEdit {
  return (deck): StoredDeck => ({
    ...deck,
    faces: deck.faces.map((face, at) => (face && at === card ? change(face) : face)),
  });
}
