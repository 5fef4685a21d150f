import { cardPath, grownCard } from '../../../engine/cards/layout/outline.ts';
import {
  largestScales,
  MM_PER_INCH,
  OUTLINE,
  type PrintableDeck,
} from '../../../engine/cards/print/printable.ts';
import type { PrintSettings } from '../../../engine/cards/print/settings.ts';
import type { PaintCard } from '../../../engine/cards/print/zip/make-zip.ts';
import { FRAME } from '../../../engine/cards/symbols/artwork.ts';
import type { DeckSymbol } from '../../../engine/cards/symbols/symbol.ts';
import { paintSymbol } from '../pictures/artwork.ts';
import { bytesOf, createCanvas, encode } from '../pictures/canvas.ts';

/** 200 MB of painted symbols are kept for their next cards; any further ones are painted again each time. */
const MOST_KEPT_PIXELS = 50e6;

/** Paints cards in white on a transparent ground, which shows their shape. */
export function createCardPainter(
  deck: PrintableDeck,
  symbols: readonly DeckSymbol[],
  { dpi, bleed, outline }: PrintSettings,
): PaintCard {
  const pixelsPerMm = dpi / MM_PER_INCH;
  const pictureOf = symbolPainter(deck, symbols, pixelsPerMm);
  return async (card, { width, height }) => {
    const context = createCanvas(width, height);
    context.setTransform(pixelsPerMm, 0, 0, pixelsPerMm, width / 2, height / 2);
    context.fillStyle = 'white';
    context.fill(new Path2D(cardPath(grownCard(deck.card, bleed))));
    for (const { symbol, x, y, scale, rotation } of card) {
      const side = FRAME * scale;
      context.save();
      context.translate(x, y);
      context.rotate(rotation);
      context.drawImage(await pictureOf(symbol), -side / 2, -side / 2, side, side);
      context.restore();
    }
    context.strokeStyle = OUTLINE.colour;
    context.lineWidth = OUTLINE.width;
    // Just inside the edge, where the picture's border cannot cut it.
    if (outline) context.stroke(new Path2D(cardPath(grownCard(deck.card, -OUTLINE.width / 2))));
    return bytesOf(await encode(context.canvas, 'png'));
  };
}

function symbolPainter(deck: PrintableDeck, symbols: readonly DeckSymbol[], pixelsPerMm: number) {
  const scales = largestScales(deck.cards);
  const kept = new Map<number, OffscreenCanvas>();
  let paintedPixels = 0;
  return async (symbol: number): Promise<OffscreenCanvas> => {
    const known = kept.get(symbol);
    if (known) return known;
    const side = Math.ceil((scales.get(symbol) ?? 0) * FRAME * pixelsPerMm);
    const picture = await paintSymbol(symbols[symbol], side);
    paintedPixels += side * side;
    if (paintedPixels <= MOST_KEPT_PIXELS) kept.set(symbol, picture);
    return picture;
  };
}
