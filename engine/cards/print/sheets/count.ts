import type { CardShape } from '../../layout/outline.ts';
import { countIndexCards } from '../faces/index-cards.ts';
import { RULES_CARDS } from '../rules/rules.ts';
import { appliedSettings, type PrintSettings } from '../settings.ts';
import { planSheet } from './plan-sheet.ts';

export interface PrintedAmount {
  readonly card: CardShape;
  readonly cards: number;
  /** How many different symbols the cards show. */
  readonly symbols: number;
}

/** The cards of all sets, extra ones included. */
export function countCards({ card, cards, symbols }: PrintedAmount, chosen: PrintSettings): number {
  const { titleCard, rules, indexCards, sets } = appliedSettings(chosen);
  const index = indexCards ? countIndexCards(card, symbols) : 0;
  return sets * (cards + Number(titleCard) + (rules === 'cards' ? RULES_CARDS : 0) + index);
}

/** The paper that a deck takes, extras included; null when its card is too large for the paper. */
export function countSheets(
  amount: PrintedAmount,
  chosen: PrintSettings,
): { sheets: number; cardsPerSheet: number } | null {
  const settings = appliedSettings(chosen);
  const cardsPerSheet = planSheet(amount.card, settings).slots.length;
  if (cardsPerSheet === 0) return null;
  const sheets = Math.ceil(countCards(amount, chosen) / cardsPerSheet) + Number(settings.rules === 'sheet');
  return { sheets, cardsPerSheet };
}
