// The deck record as release 1.0.0 wrote it. It did not store its stand-ins, and kept a locked card only among the
// faces, so both are worked out here by that release's rules. Nothing here may change. The constructions and the
// checksum are shared with today's code because every version's cards are numbered by them; a test pins them.
import * as v from 'valibot';
import { parse } from '../../../shared/validate.ts';
import { evenSelection } from '../../deck/build-deck.ts';
import { buildWholeDeck, deckSizes } from '../../deck/sizes.ts';
import { checksum } from '../checksum.ts';
import NAMES from './version-1-drawings.json' with { type: 'json' };
import { sharedFields } from './version-2.ts';

const version1 = v.object({ ...sharedFields, print: v.looseObject({ rules: v.boolean() }) });

type Version1 = v.InferOutput<typeof version1>;
type Shown = Version1['symbols'][number];

/** The print settings that version 2 added, as version 1 behaved. */
const ADDED_TO_PRINT = {
  target: 'home',
  unit: 'mm',
  customPaper: { width: 210, height: 297 },
  landscape: false,
  paperMargin: 6,
  safeMargin: 0,
  cornerRadius: 0,
  back: { style: 'frame', colour: '#1f6f8b', picture: null, showsTitle: true },
  title: '',
  titleCard: false,
  sets: 1,
  service: { bleed: 3, safeMargin: 3, titleCard: true, indexCards: true, rules: 'cards' },
  cutter: { bleed: 1, paperMargin: 16 },
};

export function fromVersion1(data: unknown): unknown {
  const deck = parse(version1, data, { code: 'deck-damaged', name: 'deck' });
  const cards = cardsOf(deck);
  const numbers = [...new Set(cards.flat())].sort((a, b) => a - b);
  const shown = [...deck.symbols, ...standInsFor(deck.symbols)].slice(0, numbers.length);
  const numbering = Array.from({ length: (numbers.at(-1) ?? -1) + 1 }, () => '');
  for (const [at, symbol] of shown.entries()) numbering[numbers[at]] = identityOf(symbol);
  const handmade = cards.flatMap((card, at) => {
    const symbols = card.map((number) => numbers.indexOf(number));
    return lockedCard(deck, at, symbols, shown) ?? [];
  });
  const isUsualSize = deck.kind === 'classic' && deck.symbolsPerCard === 8 && deck.cards === null;
  return {
    ...deck,
    version: 2,
    print: { ...ADDED_TO_PRINT, ...deck.print, rules: deck.print.rules ? 'sheet' : 'none' },
    omitted: 0,
    isSizeChosen: !isUsualSize || handmade.length > 0 || deck.symbols.length > 0,
    theme: null,
    numbering,
    mode: 'plain',
    language: null,
    wordColours: deck.symbols.some(({ kind }) => kind === 'word') ? 'own' : 'varied',
    handmade,
  };
}

/** By their numbers in the whole deck. None for a size that does not exist, which the last check then names. */
function cardsOf({ kind, symbolsPerCard, cards }: Version1): number[][] {
  const size = deckSizes(kind).find((one) => one.symbolsPerCard === symbolsPerCard);
  if (!size || (cards ?? 0) > size.cards) return [];
  const whole = buildWholeDeck(kind, symbolsPerCard);
  return cards === size.cards ? whole.cards : evenSelection(whole, cards ?? size.cards);
}

/** The drawings in their order, with the namesakes of the deck's own symbols last. */
function standInsFor(own: readonly Shown[]): Shown[] {
  const names = own.flatMap((one) => (one.kind === 'word' ? [one.text, one.name] : [one.name]));
  const taken = new Set(names.map((name) => name.normalize('NFKC').trim().toLowerCase()));
  const isNamesake = (called: string[]): number => Number(called.some((name) => taken.has(name)));
  return Object.entries(NAMES)
    .filter(([id]) => !own.some((one) => one.kind === 'builtin' && one.id === id))
    .sort(([, a], [, b]) => isNamesake(a) - isNamesake(b))
    .map(([id]) => ({ kind: 'builtin', id, name: '' }));
}

/** The card as version 2 stores handiwork, if it is locked and was laid out for the deck as it is. */
function lockedCard(deck: Version1, card: number, symbols: number[], shown: Shown[]): object | undefined {
  const { kind, layout } = deck;
  const face = deck.faces.at(card);
  if (!face?.locked || symbols.some((symbol) => symbol >= shown.length)) return undefined;
  const { shape, width, height = width, margin, gap } = layout;
  const outline = shape === 'rectangle' ? [shape, width, height] : [shape, width];
  const fit = checksum([outline, margin, gap, symbols.map((symbol) => [symbol, artworkOf(shown[symbol])])]);
  if (face.fit !== fit) return undefined;
  const placed = symbols
    .flatMap((symbol) => face.placed.find((one) => one.symbol === symbol) ?? [])
    .map((one) => ({
      ...one,
      identity: checksum([identityOf(shown[one.symbol]), false]),
      artwork: checksum(artworkOf(shown[one.symbol])),
    }));
  return { kind, card, layout, fit, placed };
}

function identityOf(symbol: Shown): string {
  if (symbol.kind === 'picture') return `picture:${symbol.picture}`;
  return symbol.kind === 'word' ? `word:${symbol.text}` : `builtin:${symbol.id}`;
}

function artworkOf(symbol: Shown): string {
  if (symbol.kind === 'builtin') return identityOf(symbol);
  if (symbol.kind === 'word') return `${identityOf(symbol)}:${symbol.colour}`;
  const { treatment, crop } = symbol;
  return `${identityOf(symbol)}:${treatment === 'round' ? [crop.x, crop.y, crop.zoom] : treatment}`;
}
