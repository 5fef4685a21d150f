import type { PrintableDeck } from '../print/printable.ts';
import type { Drawable, Side } from '../symbols/symbol.ts';
import type { FinishedDeck } from './finished.ts';
import type { StoredDeck } from './stored-deck.ts';

/**
 * Numbers each side once, whatever colours it takes on the cards. `drawables` has what to draw for each.
 * A symbol with a caption is a third side, beside the two that it is made of.
 */
export function printableDeck(
  { meanings, symbols: printed, cards, piles }: FinishedDeck,
  { name, kind, layout, typeface }: Pick<StoredDeck, 'name' | 'kind' | 'layout' | 'typeface'>,
  nameOf: (side: Side) => string,
): { deck: PrintableDeck; drawables: Drawable[] } {
  const drawables: (Drawable & { readonly meaning: number })[] = [];
  const add = (drawable: Drawable, meaning: number): number =>
    drawables.push({ ...drawable, meaning, typeface }) - 1;
  const symbols = meanings.map(({ first, second }, meaning) =>
    (second ? [first, second] : [first]).map((side) => add(side, meaning)),
  );
  const captioned = new Map<number, number>();
  const colours = new Map<number, string>();
  const placedSides = cards.map((card) =>
    card.map((placed) => {
      const shown = printed[placed.symbol];
      if (shown.caption) {
        const symbol = captioned.get(placed.symbol) ?? add(shown, shown.meaning);
        captioned.set(placed.symbol, symbol);
        return { ...placed, symbol, colour: colourOf(shown) };
      }
      const symbol = symbols[shown.meaning].at(shown.side) ?? symbols[shown.meaning][0];
      if (shown.kind === 'word' && !colours.has(symbol)) colours.set(symbol, shown.colour);
      return { ...placed, symbol, colour: colourOf(shown) };
    }),
  );
  const sides = drawables.map((side, number) => ({
    symbol: side.meaning,
    name: nameOf(side),
    isOwn: side.kind === 'picture',
    isPerson: side.kind === 'picture' && side.face !== undefined,
    word: side.kind === 'word' ? { text: side.text, colour: colours.get(number) ?? side.colour } : undefined,
  }));
  const { shape, width, height, margin } = layout;
  const card = { shape, width, height };
  return {
    deck: { name, kind, typeface, card, margin, cards: placedSides, piles, sides, symbols },
    drawables,
  };
}

function colourOf(drawable: Drawable): string | undefined {
  return drawable.kind === 'word' ? drawable.colour : undefined;
}
