// From a stored deck to one that can be played. It takes only what the cards show, since it may be saved and shared.
import { checksum } from '../document/checksum.ts';
import { finishedDeck, wordColoursOf } from '../document/finished.ts';
import { currentFaces, type DeckPlan } from '../document/plan.ts';
import type { StoredDeck } from '../document/stored-deck.ts';
import type { Mask } from '../layout/layout.ts';
import { isOneColour } from '../print/drawing.ts';
import type { Drawable, Side } from '../symbols/symbol.ts';
import { INK_SIDE, type Ink, type PlayArt, type PlayableDeck } from './playable.ts';

/** The numbers of the plan's symbols that are on some card. */
function shownNumbers({ deck }: DeckPlan): number[] {
  return [...new Set(deck.cards.flat())].sort((one, other) => one - other);
}

/** The symbols to paint for `playableDeck`. */
export function shownSymbols(plan: DeckPlan): Drawable[] {
  return shownNumbers(plan).map((number) => plan.symbols[number]);
}

/** Every card must be laid out. Throws if the deck breaks its rule. `nameOf` gives '' for a name to leave out. */
export function playableDeck(
  plan: DeckPlan,
  stored: StoredDeck,
  art: readonly PlayArt[],
  nameOf: (side: Side) => string,
): PlayableDeck {
  const { piles } = finishedDeck(plan, stored);
  const numbers = shownNumbers(plan);
  const coloursOn = wordColoursOf(plan, stored.wordColours);
  const cards = currentFaces(plan, stored).map((face, card) => {
    const placed = face?.placed ?? [];
    return {
      placed: placed.map((pose) => ({ ...pose, symbol: numbers.indexOf(pose.symbol) })),
      colours: coloursOn(card, placed).map((colour) => colour ?? ''),
    };
  });
  const symbols = numbers.map((number, at) => {
    const symbol = plan.symbols[number];
    const written = [symbol, symbol.caption].filter((side) => side?.kind === 'word');
    return {
      ...art[at],
      meaning: symbol.meaning,
      words: (written.length > 0 ? written : [symbol]).map(nameOf).filter((word) => word !== ''),
      isPlain: isOneColour(symbol),
    };
  });
  const { shape, width, height } = plan.layout;
  return {
    id: checksum(plan.bases.map(({ fit }) => fit)),
    name: stored.name,
    kind: plan.kind,
    shape: { shape, width, height },
    cornerRadius: stored.print.cornerRadius,
    hasPiles: piles !== undefined,
    symbols,
    cards,
  };
}

/** Any ink in a cell marks it, so that a thin line can be hit. */
export function inkOf({ width, height, alpha }: Mask): Ink {
  const rows = new Array<number>(INK_SIDE).fill(0);
  for (const [at, value] of alpha.entries()) {
    const [x, y] = [(at % width) / width, Math.floor(at / width) / height];
    if (value >= 128) rows[Math.floor(y * INK_SIDE)] |= 1 << Math.floor(x * INK_SIDE);
  }
  return rows;
}
