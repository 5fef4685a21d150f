// Cards that the user arranged or locked. Each is stored as it was made, and only the user removes it. After a
// change of the deck it is fitted anew from that original, so it returns exactly when the change is taken back.

import type { Deck } from '../deck/deck.ts';
import { type Body, toPose } from '../layout/body/body.ts';
import { figureAt } from '../layout/body/clearance.ts';
import type { PlacedSymbol } from '../layout/layout.ts';
import { type CardShape, cardBox, grownCard } from '../layout/outline.ts';
import type { LayoutSettings } from '../layout/schemas.ts';
import { findViolations, type Violation } from '../layout/violations.ts';
import { artworkKeyOf, identityOf, sidesOf } from '../symbols/symbol.ts';
import { checksum } from './checksum.ts';
import type { Meaning, PrintedSymbol } from './sides.ts';
import type { ArrangedCard, HandmadeCard, StoredDeck } from './stored-deck.ts';

const SHRINKING = 0.97;
/** How small a symbol may become, as a share of its size: one as the user placed it, and one whose artwork changed. */
const LEAST_SHARE = { same: 0.7, changed: 0.35 };

/** `fit` covers what decides whether a face can be printed, `style` what only decides how it looks. */
export type Basis = Pick<ArrangedCard, 'fit' | 'style'>;

/** What is on each card. */
export interface PlannedCards extends Pick<StoredDeck, 'kind' | 'layout'> {
  /** The deck by meaning, which keeps the rule. */
  readonly design: Deck;
  /** By the design's symbol number. Shorter than it needs when even the built-in symbols run out. */
  readonly meanings: readonly Meaning[];
  /** The same cards by printed symbol, as the layout sees them. */
  readonly deck: Deck;
  readonly symbols: readonly PrintedSymbol[];
  /** By card; empty while symbols are lacking. */
  readonly bases: readonly Basis[];
}

/** A handmade card as it was made, with the symbol numbers of today's plan. */
export interface Handiwork {
  readonly layout: LayoutSettings;
  readonly placed: PlacedSymbol[];
  /** The symbols whose artwork has changed since. */
  readonly changed: readonly number[];
}

/** The sums that a handmade card may hold for a symbol. One from version 2 names the side that it showed. */
function sumsOf({ symbol, second }: Meaning): number[] {
  return [...sidesOf(symbol), ...(second ? [second] : [])].flatMap((side) =>
    [false, true].map((isCaptioned) => checksum([identityOf(side), isCaptioned])),
  );
}

/** The identities of the symbols on the deck's handmade cards. */
export function symbolsMadeByHand(plan: PlannedCards, handmade: readonly HandmadeCard[]): Set<string> {
  const cards = [...handmadeByCard(plan, handmade).keys()];
  return new Set(
    cards.flatMap((card) => plan.design.cards[card]).map((at) => identityOf(plan.meanings[at].symbol)),
  );
}

export function handmadeCard(
  plan: PlannedCards,
  card: number,
  placed: readonly PlacedSymbol[],
): HandmadeCard {
  const shown = plan.deck.cards[card].flatMap((symbol) => placed.find((one) => one.symbol === symbol) ?? []);
  return {
    kind: plan.kind,
    card,
    layout: plan.layout,
    fit: plan.bases[card].fit,
    placed: shown.map((one) => ({
      ...one,
      identity: checksum([identityOf(plan.meanings[plan.symbols[one.symbol].meaning].symbol), false]),
      artwork: checksum(artworkKeyOf(plan.symbols[one.symbol])),
    })),
  };
}

/**
 * A handmade card belongs to the card that has most of its symbols in the same order, wherever that now lies and
 * whichever sides it shows. Of several for one card, the one made for it as it is counts, or else the latest.
 */
export function handmadeByCard(
  plan: PlannedCards,
  handmade: readonly HandmadeCard[],
): Map<number, HandmadeCard> {
  const byCard = new Map<number, HandmadeCard>();
  if (handmade.length === 0 || plan.bases.length === 0) return byCard;
  const sums = plan.meanings.map(sumsOf);
  for (const made of handmade.filter(({ kind }) => kind === plan.kind)) {
    const isMadeFor = (card: readonly number[] = []): boolean =>
      card.length === made.placed.length &&
      2 * made.placed.filter((one, at) => sums[card[at]].includes(one.identity)).length > card.length;
    const { cards } = plan.design;
    const card = isMadeFor(cards.at(made.card)) ? made.card : cards.findIndex(isMadeFor);
    if (card >= 0 && byCard.get(card)?.fit !== plan.bases[card].fit) byCard.set(card, made);
  }
  return byCard;
}

export function handiworkOf({ layout, placed }: HandmadeCard, plan: PlannedCards, card: number): Handiwork {
  const symbols = plan.deck.cards[card];
  return {
    layout,
    placed: placed.map(({ x, y, scale, rotation }, at) => ({ symbol: symbols[at], x, y, scale, rotation })),
    changed: symbols.filter(
      (symbol, at) => checksum(artworkKeyOf(plan.symbols[symbol])) !== placed[at].artwork,
    ),
  };
}

/**
 * Scales it with the card, and shrinks those symbols that then break a rule which they did not break
 * when it was made. Undefined if that is not enough. `bodies` are in the order of its placements.
 */
export function refit(
  { layout, placed, changed }: Handiwork,
  bodies: readonly Body[],
  settings: LayoutSettings,
): PlacedSymbol[] | undefined {
  const violations = (tried: readonly PlacedSymbol[], rules: LayoutSettings): Violation[] =>
    findViolations(
      bodies.map((body, at) => figureAt(body, toPose(body, tried[at]))),
      rules,
    );
  const meant = violations(placed, layout).filter(
    ({ symbols }) => !symbols.some((one) => changed.includes(one)),
  );
  const isMeant = ({ symbols }: Violation): boolean => meant.some((one) => `${one.symbols}` === `${symbols}`);

  const inner = (rules: LayoutSettings): CardShape => grownCard(rules, -rules.margin);
  const by = Math.min(growthOf(layout, settings), growthOf(inner(layout), inner(settings)));
  const shares = new Map<number, number>();
  while (by > 0) {
    const tried = placed.map(({ symbol, x, y, scale, rotation }) => {
      return { symbol, x: x * by, y: y * by, scale: scale * by * (shares.get(symbol) ?? 1), rotation };
    });
    const broken = violations(tried, settings).filter((violation) => !isMeant(violation));
    if (broken.length === 0) return tried;
    for (const symbol of new Set(broken.flatMap(({ symbols }) => toBlame(symbols, changed)))) {
      const share = (shares.get(symbol) ?? 1) * SHRINKING;
      if (share < LEAST_SHARE[changed.includes(symbol) ? 'changed' : 'same']) return undefined;
      shares.set(symbol, share);
    }
  }
  return undefined;
}

function toBlame(symbols: readonly number[], changed: readonly number[]): readonly number[] {
  const fresh = symbols.filter((symbol) => changed.includes(symbol));
  return fresh.length > 0 ? fresh : symbols;
}

function growthOf(from: CardShape, to: CardShape): number {
  const [before, after] = [cardBox(from), cardBox(to)];
  return Math.min(after.width / before.width, after.height / before.height);
}
