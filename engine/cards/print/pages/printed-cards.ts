import { range } from '../../../shared/numbers.ts';
import type { Drawing } from '../drawing.ts';
import { cardBack } from '../faces/back.ts';
import { cardFront } from '../faces/front.ts';
import { indexCards } from '../faces/index-cards.ts';
import type { PrintDesign } from '../faces/print-design.ts';
import { tagOf } from '../faces/tag.ts';
import { titleCard } from '../faces/title-card.ts';
import { RULES_CARDS, rulesCard } from '../rules/rules.ts';

export interface PrintedCard {
  readonly role: 'card' | 'title' | 'rules' | 'index';
  /** Both count from 0, the number within its set and role. */
  readonly set: number;
  readonly number: number;
  readonly pile?: number;
  readonly front: Drawing;
  /** Cards with the same back share one drawing. It is empty when no backs are printed. */
  readonly back: Drawing;
}

/** Set after set: the deck's own cards, and then its extra ones. */
export function printedCards(design: PrintDesign): PrintedCard[] {
  const { deck, settings } = design;
  return range(settings.sets).flatMap((set) => {
    const backOf = (pile?: number): Drawing =>
      settings.backs === 'none' ? [] : cardBack(design, tagOf(design, set, pile));
    const [back, ...pileBacks] = [undefined, ...(deck.piles ? [0, 1] : [])].map(backOf);
    const own = deck.cards.map((_, number): PrintedCard => {
      const pile = deck.piles?.[number];
      const front = cardFront(design, number, tagOf(design, set, pile));
      return { role: 'card', set, number, pile, front, back: pile === undefined ? back : pileBacks[pile] };
    });
    const tag = tagOf(design, set);
    const extras = (role: PrintedCard['role'], fronts: readonly Drawing[]): PrintedCard[] =>
      fronts.map((front, number) => ({ role, set, number, front, back }));
    return [
      ...own,
      ...extras('title', settings.titleCard ? [titleCard(design, tag)] : []),
      ...extras(
        'rules',
        settings.rules === 'cards' ? range(RULES_CARDS).map((number) => rulesCard(design, tag, number)) : [],
      ),
      ...extras('index', settings.indexCards ? indexCards(design, tag) : []),
    ];
  });
}
