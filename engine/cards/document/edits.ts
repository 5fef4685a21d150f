import { range } from '../../shared/numbers.ts';
import type { Locale } from '../../shared/settings.ts';
import type { DeckKind } from '../deck/deck.ts';
import { decksFor } from '../deck/sizes.ts';
import type { LaidOutCard, PlacedSymbol } from '../layout/layout.ts';
import type { LayoutSettings } from '../layout/schemas.ts';
import type { PrintSettings } from '../print/settings.ts';
import { type Basis, handmadeByCard, handmadeCard } from './handmade.ts';
import { continuous, labelled, type UserEdit, userEdit } from './history.ts';
import { currentFaces, type DeckPlan } from './plan.ts';
import { type ProposedSize, sizesFor } from './proposals.ts';
import type { ArrangedCard, DeckEdit, StoredDeck } from './stored-deck.ts';

type Size = Pick<ProposedSize, 'kind' | 'symbolsPerCard' | 'omitted'>;

export function withSize(deck: StoredDeck, { kind, symbolsPerCard, omitted = 0 }: Size): StoredDeck {
  return { ...deck, kind, symbolsPerCard, omitted, cards: null, keptCards: undefined };
}

export function setSize(size: Size): UserEdit {
  return userEdit('size', (deck) => ({ ...withSize(deck, size), isSizeChosen: true }));
}

/** Takes the deck of exactly the user's symbols, where that has this many a card. */
export function setSymbolsPerCard(symbolsPerCard: number): UserEdit {
  return userEdit('size', (deck) => {
    const size = sizesFor(deck.kind, deck.symbols.length).find(
      (one) => one.symbolsPerCard === symbolsPerCard,
    );
    return size ? setSize(size)(deck) : deck;
  });
}

/** Moves to the largest deck of that kind that the `symbols` in use are enough for, or else its smallest. */
export function setKind(kind: DeckKind, symbols: number): UserEdit {
  const { fitting, larger } = decksFor(kind, symbols);
  return setSize(fitting.at(0) ?? larger[0]);
}

export function setLayout(change: Partial<LayoutSettings>): UserEdit {
  return userEdit('layout', (deck) => ({ ...deck, layout: { ...deck.layout, ...change } }));
}

export function setPrint(change: Partial<PrintSettings>): UserEdit {
  return userEdit('print', (deck) => ({ ...deck, print: { ...deck.print, ...change } }));
}

export function setName(name: string): UserEdit {
  return continuous(
    'name',
    userEdit('name', (deck) => ({ ...deck, name })),
  );
}

export function setSides(change: Partial<Pick<StoredDeck, 'mode' | 'pairing' | 'language'>>): UserEdit {
  return userEdit('sides', (deck) => ({ ...deck, ...change }));
}

export function setWordColours(wordColours: StoredDeck['wordColours']): UserEdit {
  return userEdit('layout', (deck) => ({ ...deck, wordColours }));
}

/** Names become second sides in the user's language, and then stay in it whoever opens the deck. */
export function withLanguage(deck: StoredDeck, language: Locale): StoredDeck {
  return deck.mode === 'plain' || deck.language ? deck : { ...deck, language };
}

/** A card from the layout. A locked one is the user's handiwork, fitted to the deck as it is now. */
export interface FilledCard extends LaidOutCard {
  readonly locked?: boolean;
}

/** Stores what the layout made for `bases`, except over a card that was asked for again meanwhile. */
export function storeLaidOut(cards: readonly FilledCard[], bases: readonly Basis[]): DeckEdit {
  return (deck) => {
    const faces = range(bases.length).map((card) => deck.faces.at(card) ?? null);
    for (const { card, attempt, placed, locked = false } of cards) {
      const [face, basis] = [faces[card], bases[card]];
      const isLater = face?.fit === basis.fit && face.style === basis.style && face.attempt > attempt;
      if (!isLater) faces[card] = { placed, attempt, locked, ...basis };
    }
    return { ...deck, faces };
  };
}

export function layOutAgain(plan: DeckPlan, card: number): UserEdit {
  return editCard(plan, card, ({ attempt }) => ({ placed: [], attempt: attempt + 1, locked: false }));
}

/** An unlocked card stays as it is until the next change of settings. */
export function setLocked(plan: DeckPlan, card: number, locked: boolean): UserEdit {
  return editCard(plan, card, () => ({ locked }));
}

/** Handiwork is locked, so that a new seed does not wipe it out. */
export function placeByHand(plan: DeckPlan, card: number, placed: readonly PlacedSymbol[]): UserEdit {
  return editCard(plan, card, () => ({ placed: [...placed], locked: true }));
}

function editCard(
  plan: DeckPlan,
  card: number,
  change: (face: ArrangedCard) => Partial<ArrangedCard>,
): UserEdit {
  return labelled({ subject: 'card', card }, (deck) => {
    const current = currentFaces(plan, deck).at(card);
    if (!current) return deck;
    const face = { ...current, ...change(current), ...plan.bases[card] };
    const others = deck.handmade.filter((made) => !handmadeByCard(plan, [made]).has(card));
    return {
      ...deck,
      isSizeChosen: deck.isSizeChosen || face.locked,
      faces: plan.bases.map((_, at) => (at === card ? face : (deck.faces.at(at) ?? null))),
      handmade: face.locked ? [...others, handmadeCard(plan, card, face.placed)] : others,
    };
  });
}
