import { smallestSticker } from '../../pictures/border.ts';
import { FRAME } from '../../symbols/artwork.ts';
import { type Drawing, placed } from '../drawing.ts';
import { narrowestSide } from '../paths.ts';
import type { PrintableDeck } from '../printable.ts';
import { innerCard, type PrintDesign, sideAt, withinGround } from './print-design.ts';
import { type CardTag, frontTag, tagClearance } from './tag.ts';

/** A card's symbols and its tag. A symbol that was dragged over the edge ends there. */
export function cardFront(design: PrintDesign, card: number, tag: CardTag): Drawing {
  const symbols = cardSymbols(design.deck, card);
  return [withinGround(design, [placed({}, symbols, frontScale(design, tag))]), ...frontTag(design, tag)];
}

export function cardSymbols(deck: PrintableDeck, card: number): Drawing {
  const smallest = smallestSticker(deck.cards[card], deck.sides);
  return deck.cards[card].map(({ symbol, x, y, scale, rotation, colour }) =>
    sideAt(deck, symbol, { x, y, turn: (rotation * 180) / Math.PI }, scale * FRAME, colour, smallest / scale),
  );
}

/** The symbols shrink together where a tag, a safe margin or a rounded corner needs more than the layout's margin. */
function frontScale(design: PrintDesign, tag: CardTag): number {
  const { card, margin } = design.deck;
  const room = innerCard(design, Math.max(margin, tagClearance(design, tag)));
  return Math.min(1, narrowestSide(room) / (narrowestSide(card) - 2 * margin));
}
