// What follows from a stored deck: its cards, the symbols on them, and which stored faces still hold.
// A face carries checksums of what it was laid out for, so an edit never has to say what it spoils, and
// a result that arrives late, or from another window, cannot pass for current.
import { strToU8 } from 'fflate';
import { DigspotError } from '../../shared/errors.ts';
import { crc32 } from '../../shared/unzip.ts';
import { buildDeck, evenSelection } from '../deck/build-deck.ts';
import type { Deck } from '../deck/deck.ts';
import { checkRule } from '../deck/rule.ts';
import type { CardAttempt, PlacedSymbol } from '../layout/layout.ts';
import { artworkKeyOf, type DeckSymbol, identityOf, unusedBuiltins } from '../symbols/symbol.ts';
import type { ArrangedCard, StoredDeck } from './stored-deck.ts';

/** `fit` covers what decides whether a face can be printed, `style` what only decides how it looks. */
export type Basis = Pick<ArrangedCard, 'fit' | 'style'>;

export interface DeckPlan {
  readonly deck: Deck;
  /** By symbol number. Shorter than the deck needs when even the built-in symbols run out. */
  readonly symbols: readonly DeckSymbol[];
  /** By card; empty while symbols are lacking. */
  readonly bases: readonly Basis[];
}

export type DeckRecipe = Pick<StoredDeck, 'kind' | 'symbolsPerCard' | 'cards' | 'symbols' | 'layout'>;

export function planDeck(recipe: DeckRecipe, catalogue: readonly string[]): DeckPlan {
  const { kind, symbolsPerCard, cards } = recipe;
  const built = buildDeck({ kind, symbolsPerCard, cards: cards ?? undefined });
  // In the order of its construction, a whole deck opens with every card of one symbol.
  const deck = cards === null ? { ...built, cards: evenSelection(built, built.cards.length) } : built;
  const own = recipe.symbols.slice(0, deck.symbols);
  const symbols = [...own, ...unusedBuiltins(catalogue, own, deck.symbols - own.length)];
  const bases = symbols.length < deck.symbols ? [] : deck.cards.map((card) => basisOf(card, symbols, recipe));
  return { deck, symbols, bases };
}

function basisOf(card: number[], symbols: readonly DeckSymbol[], { layout }: DeckRecipe): Basis {
  const { shape, width, height = width, margin, gap, method, variation, iterations, seed } = layout;
  const outline = shape === 'rectangle' ? [shape, width, height] : [shape, width];
  const artwork = card.map((symbol) => [symbol, artworkKeyOf(symbols[symbol])]);
  return {
    fit: checksum([outline, margin, gap, artwork]),
    style: checksum([method, variation, iterations, seed]),
  };
}

function checksum(value: unknown): number {
  return crc32(strToU8(JSON.stringify(value)));
}

/** By card, the faces that still hold. A lock keeps a face through any change that it still fits. */
export function currentFaces(plan: DeckPlan, faces: StoredDeck['faces']): (ArrangedCard | undefined)[] {
  return plan.bases.map((basis, card) => {
    const face = faces[card];
    if (face?.fit !== basis.fit || !showsCard(face.placed, plan.deck.cards[card])) return undefined;
    return face.locked || face.style === basis.style ? face : undefined;
  });
}

function showsCard(placed: readonly PlacedSymbol[], card: readonly number[]): boolean {
  return placed.length === card.length && card.every((symbol) => placed.some((one) => one.symbol === symbol));
}

/** The cards still to be laid out. One that was asked for again keeps its count of attempts. */
export function missingCards(plan: DeckPlan, faces: StoredDeck['faces']): CardAttempt[] {
  return currentFaces(plan, faces).flatMap((current, card) => {
    if (current) return [];
    const [face, basis] = [faces[card], plan.bases[card]];
    return [{ card, attempt: face?.fit === basis.fit && face.style === basis.style ? face.attempt : 0 }];
  });
}

export function checkSymbolCount({ deck, symbols }: DeckPlan): void {
  const missing = deck.symbols - symbols.length;
  if (missing === 0) return;
  const message = `symbols: the deck needs ${deck.symbols}, and ${missing} are missing`;
  throw new DigspotError('symbols-missing', message, { needed: deck.symbols, missing });
}

/** The placements to print. The rule is checked on what players will see: a repeated symbol counts as one. */
export function checkedCards(plan: DeckPlan, stored: StoredDeck): PlacedSymbol[][] {
  checkSymbolCount(plan);
  const cards = currentFaces(plan, stored.faces).map((face) => face?.placed ?? []);
  const identities = plan.symbols.map(identityOf);
  const firstAlike = identities.map((identity) => identities.indexOf(identity));
  checkRule(
    stored.kind,
    cards.map((placed) => placed.map(({ symbol }) => firstAlike[symbol])),
  );
  return cards;
}
