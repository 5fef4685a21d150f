import { checkLimit } from '../../shared/limits.ts';
import { invalid, parse } from '../../shared/validate.ts';
import type { Deck } from '../deck/deck.ts';
import { createPaddedBody } from './body/body.ts';
import { createDeckLayout } from './deck-layout.ts';
import type { LayoutOptions, Mask, PlacedSymbol } from './layout.ts';
import { deckSchema, masksSchema } from './schemas.ts';

/**
 * Places every card's symbols so that gap and margin hold. `masks` has one mask for each symbol.
 * The same input and seed give the same cards.
 */
export function layoutDeck(deck: Deck, masks: readonly Mask[], options: LayoutOptions): PlacedSymbol[][] {
  checkInput(deck, masks);
  const layout = createDeckLayout(deck, masks.slice(0, deck.symbols).map(createPaddedBody), options);
  return deck.cards.map((_, card) => layout.layOut(card, 0));
}

function checkInput(deck: Deck, masks: readonly Mask[]): void {
  const code = 'invalid-layout';
  const { symbols, cards } = parse(deckSchema, deck, { code, name: 'deck' });
  checkLimit('symbols', symbols, 'deck.symbols');
  cards.forEach((card, at) => {
    checkLimit('symbolsPerCard', card.length, `deck.cards[${at}]`);
    const stray = card.find((symbol) => symbol >= symbols);
    if (stray !== undefined) throw invalid(code, `deck.cards[${at}]`, `there is no symbol ${stray}`);
  });
  if (parse(masksSchema, masks, { code, name: 'masks' }).length < symbols) {
    throw invalid(code, 'masks', `${symbols} symbols need ${symbols} masks, not ${masks.length}`);
  }
  masks.forEach(({ alpha }, at) => {
    checkLimit('pictureMegapixels', alpha.length / 1e6, `masks[${at}]`);
  });
}
