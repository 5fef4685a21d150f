// Version 1 did not store its stand-ins, and kept a locked card only among the faces. Both are written down here,
// so that the deck keeps them under today's rules.
import { BUILTIN_IDS } from '../../../assets/symbols/builtins.ts';
import { migratePrintSettings } from '../print/settings.ts';
import { indexOfSymbol } from '../symbols/list.ts';
import { builtinSymbol, type DeckSymbol, identityOf } from '../symbols/symbol.ts';
import { designOf } from './design.ts';
import { handmadeCard } from './handmade.ts';
import { builtinNames } from './names.ts';
import { withNumbers } from './numbering.ts';
import { type DeckRecipe, planDeck } from './plan.ts';
import type { Version1Deck } from './stored-deck.ts';

const VERSION_1_BUILTINS = 186;

export function fromVersion1(deck: Version1Deck): unknown {
  const { numbers } = designOf({ ...deck, omitted: 0 });
  const own = deck.symbols.slice(0, numbers.length);
  const standIns = version1StandIns(deck.symbols)
    .map(builtinSymbol)
    .filter((symbol) => indexOfSymbol(own, symbol) < 0);
  const symbols = [...own, ...standIns].slice(0, numbers.length);
  const numbering = withNumbers([], numbers, symbols.map(identityOf));
  const recipe: DeckRecipe = { ...deck, omitted: 0, numbering, theme: null, mode: 'plain', language: null };
  const plan = planDeck(recipe);
  const handmade = deck.faces.flatMap((face, card) =>
    face?.locked && face.fit === plan.bases.at(card)?.fit ? handmadeCard(plan, card, face.placed) : [],
  );
  return {
    ...recipe,
    version: 2,
    print: migratePrintSettings(deck.print),
    isSizeChosen:
      handmade.length > 0 ||
      own.length > 0 ||
      deck.kind !== 'classic' ||
      deck.symbolsPerCard !== 8 ||
      deck.cards !== null,
    wordColours: deck.symbols.some(({ kind }) => kind === 'word') ? 'own' : 'varied',
    handmade,
  };
}

/** The catalogue's order, with the namesakes of the deck's own symbols last. */
function version1StandIns(own: readonly DeckSymbol[]): string[] {
  const plain = (name: string): string => name.normalize('NFKC').trim().toLowerCase();
  const taken = new Set(
    own.flatMap((symbol) => (symbol.kind === 'word' ? [symbol.text, symbol.name] : [symbol.name])).map(plain),
  );
  const isNamesake = (id: string): boolean => builtinNames(id).some((name) => taken.has(plain(name)));
  const ids = BUILTIN_IDS.slice(0, VERSION_1_BUILTINS);
  return [...ids.filter((id) => !isNamesake(id)), ...ids.filter(isNamesake)];
}
