import type { CardShape } from '../layout/outline.ts';
import { countIndexCards } from './index-cards.ts';
import type { PrintSettings } from './settings.ts';
import { planSheet } from './sheet.ts';

export interface PrintedAmount {
  readonly card: CardShape;
  readonly cards: number;
  /** How many different symbols the cards show. */
  readonly symbols: number;
}

/** The paper that a deck takes, extras included; null when its card is too large for the paper. */
export function countSheets(
  { card, cards, symbols }: PrintedAmount,
  settings: PrintSettings,
): { sheets: number; cardsPerSheet: number } | null {
  const cardsPerSheet = planSheet(card, settings).slots.length;
  if (cardsPerSheet === 0) return null;
  const indexCards = settings.indexCards ? countIndexCards(card, symbols) : 0;
  return {
    sheets: Math.ceil((cards + indexCards) / cardsPerSheet) + (settings.rules === 'sheet' ? 1 : 0),
    cardsPerSheet,
  };
}
