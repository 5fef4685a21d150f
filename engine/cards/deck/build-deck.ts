import * as v from 'valibot';
import { DigspotError } from '../../shared/errors.ts';
import { checkLimit } from '../../shared/limits.ts';
import { parse } from '../../shared/validate.ts';
import { DECK_KINDS, type Deck, type DeckOptions } from './deck.ts';
import { buildWholeDeck } from './sizes.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const optionsSchema = v.object({
  kind: v.picklist(DECK_KINDS),
  symbolsPerCard: count,
  cards: v.optional(count),
});

/**
 * Builds a deck that keeps its kind's rule. With fewer `cards` than the whole deck, `symbols` counts
 * only those that still appear, and they are numbered without gaps.
 */
export function buildDeck(options: DeckOptions): Deck {
  const { kind, symbolsPerCard, cards } = parse(optionsSchema, options, {
    code: 'invalid-deck',
    name: 'options',
  });
  checkLimit('symbolsPerCard', symbolsPerCard, 'symbolsPerCard');
  const whole = buildWholeDeck(kind, symbolsPerCard);
  const most = whole.cards.length;
  if (cards === undefined || cards === most) return whole;
  if (cards > most) {
    const message = `cards: a ${kind} deck with ${symbolsPerCard} symbols a card has at most ${most} cards, not ${cards}`;
    throw new DigspotError('too-many-cards', message, { symbolsPerCard, cards, most });
  }
  return renumbered(evenSelection(whole, cards));
}

/** The first cards of a construction all show one symbol, so take those whose symbols are rarest so far. */
export function evenSelection(whole: Deck, count: number): number[][] {
  const uses = new Int32Array(whole.symbols);
  const cost = (card: number[]): number => card.reduce((sum, symbol) => sum + uses[symbol] ** 2, 0);
  const left = [...whole.cards];
  return Array.from({ length: count }, () => {
    const costs = left.map(cost);
    const [card] = left.splice(costs.indexOf(Math.min(...costs)), 1);
    for (const symbol of card) uses[symbol]++;
    return card;
  });
}

function renumbered(cards: number[][]): Deck {
  const used = [...new Set(cards.flat())].sort((a, b) => a - b);
  return { symbols: used.length, cards: cards.map((card) => card.map((symbol) => used.indexOf(symbol))) };
}
