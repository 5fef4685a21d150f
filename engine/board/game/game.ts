import * as v from 'valibot';
import { LIMITS } from '../../shared/limits.ts';
import type { Treasure } from '../position/position.ts';

export const GRADES = ['fragile', 'normal', 'hard', 'superHard'] as const;
export type Grade = (typeof GRADES)[number];

/** Which set of texts and icons a game is shown in. No rule depends on it. */
export const WORDINGS = ['dig', 'open', 'shoot', 'sploosh'] as const;
export type Wording = (typeof WORDINGS)[number];

/** The largest stock or limit. */
export const MOST_SHOVELS = 9999;

export const wholeNumber = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const coordinate = v.pipe(v.number(), v.safeInteger());
const cells = (most: number) =>
  v.pipe(v.array(v.tuple([coordinate, coordinate])), v.minLength(1), v.maxLength(most));

export const shapeSchema = cells(LIMITS.shapeTiles);

export const treasuresSchema: v.GenericSchema<Treasure[]> = v.pipe(
  v.array(
    v.object({
      shape: shapeSchema,
      count: wholeNumber(0, LIMITS.treasures),
      name: v.optional(v.string()),
      rotate: v.optional(v.boolean()),
      mirror: v.optional(v.boolean()),
      wanted: v.optional(v.boolean()),
    }),
  ),
  v.maxLength(LIMITS.kinds),
);

const hits = wholeNumber(1, LIMITS.hits);

export const durabilitySchema = v.object({
  /** The hits that each grade takes. A game has only the grades that are listed. */
  hits: v.object({
    fragile: v.optional(hits),
    normal: hits,
    hard: v.optional(hits),
    superHard: v.optional(hits),
  }),
  /** Whether a fragile tile that breaks sets off its own fragile neighbours. */
  chains: v.boolean(),
});

export type Durability = v.InferOutput<typeof durabilitySchema>;

export const gameSchema = v.object({
  id: v.string(),
  name: v.string(),
  grid: v.picklist(['hex', 'square']),
  /** Hexes stand on a corner on screen. */
  pointy: v.boolean(),
  cells: cells(LIMITS.tiles),
  /** What the first floor hides. */
  treasures: treasuresSchema,
  mayTouch: v.boolean(),
  reveal: v.picklist(['placement', 'hit']),
  /** With `reveal: 'hit'`, the game tells when a hit finishes a treasure. */
  callsSunk: v.optional(v.boolean()),
  durability: durabilitySchema,
  words: v.picklist(WORDINGS),
  /** Square tiles have their letter on the row and their number on the column. */
  lettersOnRows: v.optional(v.boolean()),
  /** The shovels that each floor allows. */
  limit: v.optional(wholeNumber(1, MOST_SHOVELS)),
  /** Each new floor asks for this many treasures, picked from the kinds above. */
  signals: v.optional(wholeNumber(1, LIMITS.treasures)),
  /** What each floor hides in turn. The last entry repeats. */
  rounds: v.optional(v.pipe(v.array(treasuresSchema), v.minLength(1))),
  /** How many support skills a floor brings. */
  skillSlots: v.optional(wholeNumber(1)),
  /** The month (YYYY-MM) of the event that this describes, where events differ. */
  date: v.optional(v.pipe(v.string(), v.regex(/^\d{4}-\d{2}$/))),
});

/** A board and its rules as data: a preset, or what the editor saves. */
export type Game = v.InferOutput<typeof gameSchema>;

export function gradesOf({ hits }: Durability): Grade[] {
  return GRADES.filter((grade) => hits[grade] !== undefined);
}

/** What floor `number` (from 1) hides, in a game that lists its rounds. */
export function roundOf({ rounds }: Game, number: number): Treasure[] | undefined {
  return rounds?.[Math.min(number, rounds.length) - 1];
}

/** Where a game answers each hit with hit or miss, a click says "miss". Elsewhere it only says that the tile was hit. */
export function clickMeansMiss({ reveal }: Game): boolean {
  return reveal === 'hit';
}

/** The kinds with their counts, given the kind of each signal. */
export function treasuresOfSignals(kinds: readonly Treasure[], signals: readonly number[]): Treasure[] {
  return kinds.map((treasure, kind) => ({
    ...treasure,
    count: signals.filter((each) => each === kind).length,
  }));
}
