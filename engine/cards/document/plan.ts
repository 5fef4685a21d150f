// What follows from a stored deck: its cards, the symbols on them, and which stored faces still hold.
// A face carries checksums of what it was laid out for, so an edit never has to say what it spoils, and
// a result that arrives late, or from another window, cannot pass for current.
import { DigspotError } from '../../shared/errors.ts';
import type { CardAttempt, PlacedSymbol } from '../layout/layout.ts';
import type { LayoutSettings } from '../layout/schemas.ts';
import { artworkKeyOf } from '../symbols/symbol.ts';
import { checksum } from './checksum.ts';
import { type NumberedDesign, numberedDesign } from './design.ts';
import { type Basis, type Handiwork, handiworkOf, handmadeByCard, type PlannedCards } from './handmade.ts';
import { numberSymbols } from './numbering.ts';
import { meaningOf, orderedForPiles, type PrintedSymbol, printedDeck, printedSymbols } from './sides.ts';
import type { ArrangedCard, StoredDeck } from './stored-deck.ts';

/** The fields that decide what is on each card. */
export type DeckRecipe = Omit<StoredDeck, 'name' | 'print' | 'faces' | 'handmade' | 'wordColours'>;

export interface DeckPlan extends NumberedDesign, PlannedCards, Pick<StoredDeck, 'mode'> {}

/** A card to lay out, unless its handiwork still fits. */
export interface CardRequest extends CardAttempt {
  readonly handiwork?: Handiwork;
}

type Cards = Pick<StoredDeck, 'faces' | 'handmade'>;

export function recipeOf({ name, print, faces, handmade, wordColours, ...recipe }: StoredDeck): DeckRecipe {
  return recipe;
}

export function planDeck(recipe: DeckRecipe): DeckPlan {
  const { kind, mode, layout, language } = recipe;
  const { design: built, numbers } = numberedDesign(recipe);
  const design = mode === 'piles' ? orderedForPiles(built) : built;
  const meanings = numberSymbols(recipe, numbers).map((symbol) =>
    meaningOf(symbol, mode, recipe.pairing, language ?? 'en'),
  );
  const deck = printedDeck(design, mode);
  const symbols = printedSymbols(meanings, mode, recipe.symbols).map((symbol) => ({
    ...symbol,
    typeface: recipe.typeface,
  }));
  const bases = symbols.length < deck.symbols ? [] : basesOf(deck.cards, symbols, layout);
  return { kind, mode, layout, design, numbers, meanings, deck, symbols, bases };
}

function basesOf(cards: number[][], symbols: readonly PrintedSymbol[], layout: LayoutSettings): Basis[] {
  const { shape, width, height = width, margin, gap, method, variation, iterations, seed } = layout;
  const bounds = [layout.maxTurn, layout.minSize, layout.maxSize];
  const isBounded = bounds.some((bound) => bound !== undefined);
  const style = checksum([method, variation, iterations, seed, ...(isBounded ? bounds : [])]);
  const outline = shape === 'rectangle' ? [shape, width, height] : [shape, width];
  const artwork = symbols.map((symbol, number) => [number, artworkKeyOf(symbol)]);
  return cards.map((card) => ({
    fit: checksum([outline, margin, gap, card.map((symbol) => artwork[symbol])]),
    style,
  }));
}

/** By card, the faces that still hold. */
export function currentFaces(plan: DeckPlan, { faces, handmade }: Cards): (ArrangedCard | undefined)[] {
  const byCard = handmadeByCard(plan, handmade);
  return plan.bases.map((basis, card) => {
    const [face, made] = [faces.at(card), byCard.get(card)];
    if (made?.fit === basis.fit) {
      return {
        placed: handiworkOf(made, plan, card).placed,
        attempt: face?.attempt ?? 0,
        locked: true,
        ...basis,
      };
    }
    if (face?.fit !== basis.fit || !showsCard(face.placed, plan.deck.cards[card])) return undefined;
    return (face.locked ? made : face.style === basis.style) ? face : undefined;
  });
}

function showsCard(placed: readonly PlacedSymbol[], card: readonly number[]): boolean {
  return placed.length === card.length && card.every((symbol) => placed.some((one) => one.symbol === symbol));
}

/** The cards still to be laid out. One that was asked for again keeps its count of attempts. */
export function missingCards(plan: DeckPlan, stored: Cards): CardRequest[] {
  const byCard = handmadeByCard(plan, stored.handmade);
  return currentFaces(plan, stored).flatMap((current, card) => {
    if (current) return [];
    const [face, basis] = [stored.faces.at(card), plan.bases[card]];
    const attempt = face?.fit === basis.fit && face.style === basis.style ? face.attempt : 0;
    const made = byCard.get(card);
    return [{ card, attempt, handiwork: made && handiworkOf(made, plan, card) }];
  });
}

/** How many of the deck's cards are handmade ones. */
export function countHandmade(deck: StoredDeck): number {
  return deck.handmade.length === 0 ? 0 : handmadeByCard(planDeck(deck), deck.handmade).size;
}

export function checkSymbolCount({ design, meanings }: DeckPlan): void {
  const missing = design.symbols - meanings.length;
  if (missing === 0) return;
  const message = `symbols: the deck needs ${design.symbols}, and ${missing} are missing`;
  throw new DigspotError('symbols-missing', message, { needed: design.symbols, missing });
}
