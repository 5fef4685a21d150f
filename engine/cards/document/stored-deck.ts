import * as v from 'valibot';
import { DigspotError } from '../../shared/errors.ts';
import { checkLimit, LIMITS } from '../../shared/limits.ts';
import { invalid, parse } from '../../shared/validate.ts';
import { DECK_KINDS } from '../deck/deck.ts';
import { LAYOUT_DEFAULTS } from '../layout/layout.ts';
import { layoutOptionsSchema, placedSymbolSchema } from '../layout/schemas.ts';
import { type PrintSettings, printSettingsSchema } from '../print/settings.ts';
import { pictureIdsOf, symbolSchema } from '../symbols/symbol.ts';
import { findSize } from './proposals.ts';

const DECK_VERSION = 1;
export const MAX_DECK_NAME_LENGTH = 80;
/** Fewer cards than this are no game of any kind. */
export const FEWEST_CARDS = 3;

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

const faceSchema = v.object({
  placed: v.pipe(v.array(placedSymbolSchema), v.maxLength(LIMITS.symbolsPerCard)),
  /** How often the card was laid out again. */
  attempt: whole,
  locked: v.boolean(),
  /** Checksums of what it was laid out for: see `basisOf`. */
  fit: whole,
  style: whole,
});

const storedDeckSchema = v.object({
  version: v.literal(DECK_VERSION),
  /** Empty until the user names it. */
  name: v.pipe(v.string(), v.maxLength(MAX_DECK_NAME_LENGTH)),
  /** The deck uses them from the start of the list. Built-in symbols stand in for any that are missing. */
  symbols: v.array(symbolSchema),
  kind: v.picklist(DECK_KINDS),
  symbolsPerCard: whole,
  /** Null for the whole deck. */
  cards: v.nullable(v.pipe(whole, v.minValue(FEWEST_CARDS))),
  layout: layoutOptionsSchema,
  print: printSettingsSchema,
  /** By card. One that is absent, null or made for other settings is still to be laid out. */
  faces: v.array(v.nullable(faceSchema)),
});

export type StoredDeck = v.InferOutput<typeof storedDeckSchema>;
export type ArrangedCard = v.InferOutput<typeof faceSchema>;
export type DeckEdit = (deck: StoredDeck) => StoredDeck;

/** The deck of the shop-bought game: 57 round cards of 85 mm. */
export function newDeck(print: PrintSettings): StoredDeck {
  return {
    version: DECK_VERSION,
    name: '',
    symbols: [],
    kind: 'classic',
    symbolsPerCard: 8,
    cards: null,
    layout: { shape: 'circle', width: 85, ...LAYOUT_DEFAULTS },
    print,
    faces: [],
  };
}

/** Throws 'deck-newer', 'deck-damaged' or 'over-limit'. */
export function parseDeck(data: unknown): StoredDeck {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(DECK_VERSION)) }), data)) {
    const message = `deck.version: ${data.version} is newer than this release reads`;
    throw new DigspotError('deck-newer', message, { version: data.version });
  }
  if (v.is(v.object({ symbols: v.array(v.unknown()) }), data)) {
    checkLimit('symbols', data.symbols.length, 'deck.symbols');
  }
  const deck = parse(storedDeckSchema, data, { code: 'deck-damaged', name: 'deck' });
  checkLimit('symbolsPerCard', deck.symbolsPerCard, 'deck.symbolsPerCard');
  const size = findSize(deck.kind, deck.symbolsPerCard);
  if (!size) throw invalid('deck-damaged', 'deck.symbolsPerCard', 'no such deck exists');
  if ((deck.cards ?? 0) > size.cards) throw invalid('deck-damaged', 'deck.cards', `at most ${size.cards}`);
  return deck;
}

export function picturesOf(deck: StoredDeck): string[] {
  return [...new Set(deck.symbols.flatMap(pictureIdsOf))];
}
