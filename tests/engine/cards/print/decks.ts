import { buildDeck } from '../../../../engine/cards/deck/build-deck.ts';

/** A deck whose symbols are 10 mm wide and stand in a ring. */
export function ringDeck(card, options = { kind: 'classic', symbolsPerCard: 8 }) {
  const { symbols, cards } = buildDeck(options);
  const place = (symbol, index, all) => {
    const angle = (2 * Math.PI * index) / all.length;
    return { symbol, x: 20 * Math.cos(angle), y: 20 * Math.sin(angle), scale: 10 / 256, rotation: 0 };
  };
  const names = Array.from({ length: symbols }, (_, symbol) => `name ${symbol}`);
  return { title: 'Pets', kind: options.kind, card, cards: cards.map((card) => card.map(place)), names };
}
