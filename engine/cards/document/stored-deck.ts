import * as v from 'valibot';
import { DigspotError } from '../../shared/errors.ts';
import { checkLimit, LIMITS } from '../../shared/limits.ts';
import { LOCALES } from '../../shared/settings.ts';
import { invalid, parse } from '../../shared/validate.ts';
import { DECK_KINDS } from '../deck/deck.ts';
import { LAYOUT_DEFAULTS } from '../layout/layout.ts';
import { layoutOptionsSchema, placedSymbolSchema } from '../layout/schemas.ts';
import { type PrintSettings, printPictureIds, printSettingsSchema } from '../print/settings.ts';
import { pictureIdsOf, symbolSchema, TYPEFACES } from '../symbols/symbol.ts';
import { mostCards } from './design.ts';
import { findSize } from './proposals.ts';
import { fromVersion1 } from './released/version-1.ts';
import { fromVersion2 } from './released/version-2.ts';
import { DECK_MODES, PAIRINGS } from './sides.ts';

export const MAX_DECK_NAME_LENGTH = 80;
/** Fewer cards than this are no game of any kind. */
export const FEWEST_CARDS = 3;
/** Another colour from card to card, each word's own on every card, or black for all. */
export const WORD_COLOURINGS = ['varied', 'own', 'black'] as const;

/** Each throws an error that names the damaged field. */
const MIGRATIONS = [fromVersion1, fromVersion2];
const VERSION = MIGRATIONS.length + 1;

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

const faceSchema = v.object({
  placed: v.pipe(v.array(placedSymbolSchema), v.maxLength(LIMITS.symbolsPerCard)),
  /** How often the card was laid out again. */
  attempt: whole,
  /** Whether it shows a card of `handmade`. */
  locked: v.boolean(),
  /** Checksums of what it was laid out for: see `basisOf`. */
  fit: whole,
  style: whole,
});

/** A card as the user arranged or locked it, with what it was made for. */
const handmadeSchema = v.object({
  kind: v.picklist(DECK_KINDS),
  card: whole,
  layout: layoutOptionsSchema,
  fit: whole,
  /** In the order of the card's symbols, with checksums of each one's identity and artwork. */
  placed: v.pipe(
    v.array(v.object({ ...placedSymbolSchema.entries, identity: whole, artwork: whole })),
    v.maxLength(LIMITS.symbolsPerCard),
  ),
});

const storedDeckSchema = v.object({
  version: v.literal(VERSION),
  /** Empty until the user names it. */
  name: v.pipe(v.string(), v.maxLength(MAX_DECK_NAME_LENGTH)),
  /** The deck uses them from the start of the list. Built-in symbols stand in for any that are missing. */
  symbols: v.array(symbolSchema),
  kind: v.picklist(DECK_KINDS),
  symbolsPerCard: whole,
  /** Null for the whole deck. */
  cards: v.nullable(v.pipe(whole, v.minValue(FEWEST_CARDS))),
  /** Cards that stay however few there are, by their place among all that are not omitted. */
  keptCards: v.optional(v.pipe(v.array(whole), v.maxLength(LIMITS.symbols))),
  layout: layoutOptionsSchema,
  print: printSettingsSchema,
  /** By card. One that is absent, null or made for other settings is still to be laid out. */
  faces: v.array(v.nullable(faceSchema)),
  /** How many of the whole deck's symbols are dropped with all their cards. */
  omitted: v.optional(whole, 0),
  /** Until the user chooses a size, it follows the number of symbols. */
  isSizeChosen: v.boolean(),
  /** Where stand-ins come from first; null for any built-in symbol. */
  theme: v.nullable(v.string()),
  /** By symbol number in the whole deck, the identity of the symbol that keeps it; empty where none does. */
  numbering: v.pipe(v.array(v.string()), v.maxLength(LIMITS.symbols)),
  mode: v.picklist(DECK_MODES),
  /** Without one, a word is matched with its `second`. */
  pairing: v.optional(v.picklist(PAIRINGS)),
  /** Of the names that are built-in symbols' second sides. Null until a mode needs one. */
  language: v.nullable(v.picklist(LOCALES)),
  wordColours: v.picklist(WORD_COLOURINGS),
  /** Of its words and printed texts. */
  typeface: v.optional(v.picklist(TYPEFACES), 'system'),
  handmade: v.array(handmadeSchema),
});

export type StoredDeck = v.InferOutput<typeof storedDeckSchema>;
export type ArrangedCard = v.InferOutput<typeof faceSchema>;
export type HandmadeCard = v.InferOutput<typeof handmadeSchema>;
export type DeckEdit = (deck: StoredDeck) => StoredDeck;

/** The deck of the shop-bought game: 57 round cards of 85 mm. */
export function newDeck(print: PrintSettings): StoredDeck {
  return {
    version: VERSION,
    name: '',
    symbols: [],
    kind: 'classic',
    symbolsPerCard: 8,
    cards: null,
    layout: { shape: 'circle', width: 85, ...LAYOUT_DEFAULTS },
    print,
    faces: [],
    omitted: 0,
    isSizeChosen: false,
    theme: null,
    numbering: [],
    mode: 'plain',
    language: null,
    wordColours: 'varied',
    typeface: 'rounded',
    handmade: [],
  };
}

const SUBJECT = { code: 'deck-damaged', name: 'deck' } as const;

/** Reads a deck of any version. Throws 'deck-newer', 'deck-damaged' or 'over-limit'. */
export function parseDeck(data: unknown): StoredDeck {
  const { version } = parse(v.object({ version: v.pipe(whole, v.minValue(1)) }), data, SUBJECT);
  if (version > VERSION) {
    const message = `deck.version: ${version} is newer than this release reads`;
    throw new DigspotError('deck-newer', message, { version });
  }
  if (v.is(v.object({ symbols: v.array(v.unknown()) }), data)) {
    checkLimit('symbols', data.symbols.length, 'deck.symbols');
  }
  const current = MIGRATIONS.slice(version - 1).reduce((older, migrate) => migrate(older), data);
  const deck = parse(storedDeckSchema, current, SUBJECT);
  checkLimit('symbolsPerCard', deck.symbolsPerCard, 'deck.symbolsPerCard');
  const size = findSize(deck.kind, deck.symbolsPerCard);
  if (!size) throw invalid('deck-damaged', 'deck.symbolsPerCard', 'no such deck exists');
  const most = deck.omitted ? mostCards({ ...size, omitted: deck.omitted }) : size.cards;
  if (most < FEWEST_CARDS) throw invalid('deck-damaged', 'deck.omitted', 'leaves too few cards');
  if ((deck.cards ?? 0) > most) throw invalid('deck-damaged', 'deck.cards', `at most ${most}`);
  return deck;
}

export function picturesOf(deck: StoredDeck): string[] {
  return [...new Set([...deck.symbols.flatMap(pictureIdsOf), ...printPictureIds(deck.print)])];
}
