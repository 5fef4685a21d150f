// Cards that the user arranged or locked. Each is stored as it was made, and only the user removes it. After a
// change of the deck it is fitted anew from that original, so it returns exactly when the change is taken back.
import { type Body, toPose } from '../layout/body/body.ts';
import { figureAt } from '../layout/body/clearance.ts';
import type { PlacedSymbol } from '../layout/layout.ts';
import { type CardShape, cardBox, grownCard } from '../layout/outline.ts';
import type { LayoutSettings } from '../layout/schemas.ts';
import { findViolations, type Violation } from '../layout/violations.ts';
import { artworkKeyOf, type Drawable, identityOf } from '../symbols/symbol.ts';
import { checksum } from './checksum.ts';
import type { DeckPlan } from './plan.ts';
import type { HandmadeCard } from './stored-deck.ts';

const SHRINKING = 0.97;
/** How small a symbol may become, as a share of its size: one as the user placed it, and one whose artwork changed. */
const LEAST_SHARE = { same: 0.7, changed: 0.35 };

/** A handmade card as it was made, with the symbol numbers of today's plan. */
export interface Handiwork {
  readonly layout: LayoutSettings;
  readonly placed: PlacedSymbol[];
  /** The symbols whose artwork has changed since. */
  readonly changed: readonly number[];
}

const identitySum = (symbol: Drawable): number =>
  checksum([identityOf(symbol), symbol.caption !== undefined]);

/** Tells by its identity whether a symbol is on one of these cards. */
export function symbolsMadeByHand(handmade: readonly HandmadeCard[]): (identity: string) => boolean {
  const sums = new Set(handmade.flatMap(({ placed }) => placed.map(({ identity }) => identity)));
  return (identity) => [false, true].some((isCaptioned) => sums.has(checksum([identity, isCaptioned])));
}

export function handmadeCard(plan: DeckPlan, card: number, placed: readonly PlacedSymbol[]): HandmadeCard {
  const shown = plan.deck.cards[card].flatMap((symbol) => placed.find((one) => one.symbol === symbol) ?? []);
  return {
    kind: plan.kind,
    card,
    layout: plan.layout,
    fit: plan.bases[card].fit,
    placed: shown.map((one) => ({
      ...one,
      identity: identitySum(plan.symbols[one.symbol]),
      artwork: checksum(artworkKeyOf(plan.symbols[one.symbol])),
    })),
  };
}

/** It belongs to the card that has its place in a deck of its size, and most of its symbols. */
export function isMadeFor(
  { kind, card: madeFor, placed }: HandmadeCard,
  plan: DeckPlan,
  card: number,
): boolean {
  const symbols = plan.deck.cards[card];
  if (madeFor !== card || kind !== plan.kind || placed.length !== symbols.length) return false;
  const same = placed.filter(({ identity }, at) => identity === identitySum(plan.symbols[symbols[at]]));
  return 2 * same.length > placed.length;
}

export function handiworkOf({ card, layout, placed }: HandmadeCard, plan: DeckPlan): Handiwork {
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
