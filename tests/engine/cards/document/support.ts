import { storeLaidOut } from '../../../../engine/cards/document/edits.ts';
import { missingCards, planDeck } from '../../../../engine/cards/document/plan.ts';
import { newDeck } from '../../../../engine/cards/document/stored-deck.ts';
import { editSymbols } from '../../../../engine/cards/document/symbol-edits.ts';
import { defaultPrintSettings } from '../../../../engine/cards/print/settings.ts';

export const word = (text) => ({ kind: 'word', text, name: '', colour: '#112233' });
export const words = (count) => Array.from({ length: count }, (_, index) => word(`w${index}`));
export const deckWith = (change = {}) => ({ ...newDeck(defaultPrintSettings('a4')), ...change });
export const missingOf = (deck) => missingCards(planDeck(deck), deck);

/** What a layout job would answer for the missing cards, with each symbol at `x`. */
export function answer(deck, x = 0) {
  const plan = planDeck(deck);
  const cards = missingOf(deck).map((request) => ({
    ...request,
    placed: plan.deck.cards[request.card].map((symbol) => ({ symbol, x, y: 0, scale: 0.1, rotation: 0 })),
  }));
  return storeLaidOut(cards, plan.bases);
}

export const laidOut = (deck, x = 0) => answer(deck, x)(deck);

/** By symbol number, each first side's id, text or file. */
export const shownBy = (deck) =>
  planDeck(deck).meanings.map(({ first }) => first.id ?? first.text ?? first.file);
export const adding = (symbols, deck = deckWith()) => editSymbols((list) => [...list, ...symbols])(deck);
export const pair = (text, second) => ({ ...word(text), second: word(second) });
