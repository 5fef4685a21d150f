// A deck for someone else: the same cards, and no picture, name or file name that they do not show.
import { appliedSettings, type BackPicture } from '../print/settings.ts';
import {
  type DeckSymbol,
  identityOf,
  mapSides,
  type PictureSymbol,
  type Side,
  sidesOf,
} from '../symbols/symbol.ts';
import { handmadeCard } from './handmade.ts';
import { withNumbers } from './numbering.ts';
import { currentFaces, planDeck } from './plan.ts';
import type { Meaning } from './sides.ts';
import type { StoredDeck } from './stored-deck.ts';

export interface Reductions {
  /** A symbol that draws the same from pictures which hold nothing else. */
  symbol(picture: PictureSymbol): Promise<PictureSymbol>;
  /** Null if no back shows a picture. */
  back(): Promise<BackPicture | null>;
}

export async function shownDeck(deck: StoredDeck, reduce: Reductions): Promise<StoredDeck> {
  const before = planDeck(deck);
  const { title, indexCards } = appliedSettings(deck.print);
  const reduced = new Map<DeckSymbol, DeckSymbol>();
  for (const [at, meaning] of before.meanings.entries()) {
    const shown = await shownSymbol(meaning, `${at + 1}`, reduce);
    reduced.set(meaning.symbol, indexCards || printsName(meaning) ? shown : mapSides(shown, unnamed));
  }
  const recipe = {
    ...deck,
    symbols: deck.symbols.flatMap((symbol) => reduced.get(symbol) ?? []),
    numbering: withNumbers([], before.numbers, [...reduced.values()].map(identityOf)),
  };
  // New pictures have new ids, so every checksum is worked out again.
  const plan = planDeck(recipe);
  const faces = currentFaces(before, deck).map((face, card) =>
    face ? { ...face, ...plan.bases[card] } : null,
  );
  return {
    ...recipe,
    faces,
    handmade: faces.flatMap((face, card) => (face?.locked ? handmadeCard(plan, card, face.placed) : [])),
    print: {
      ...deck.print,
      title,
      back: { ...deck.print.back, picture: await reduce.back() },
    },
  };
}

/** A second side that is none of the symbol's own is its name. */
function printsName({ symbol, second }: Meaning): boolean {
  return second !== undefined && !sidesOf(symbol).includes(second);
}

function unnamed(side: Side): Side {
  return { ...side, name: '' };
}

/** `file` replaces each file name, and names a picture that has no name. */
async function shownSymbol(
  { symbol, first, second }: Meaning,
  file: string,
  reduce: Reductions,
): Promise<DeckSymbol> {
  const shown = new Map<Side | undefined, Side>();
  for (const side of sidesOf(symbol)) {
    if (side.kind !== 'picture') shown.set(side, side);
    else if (side === first || side === second) shown.set(side, { ...(await reduce.symbol(side)), file });
  }
  return {
    ...(shown.get(symbol) ?? symbol),
    second: shown.get(symbol.second),
    drawing: shown.get(symbol.drawing),
  };
}
