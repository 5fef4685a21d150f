// The board file, as docs/programming/formats/boards.md describes it.

import * as v from 'valibot';
import { DigspotError, toFault } from '../../shared/errors.ts';
import { type Format, migrate, versionOf } from '../../shared/format.ts';
import { checkLimit, MEGABYTE } from '../../shared/limits.ts';
import { pathOf } from '../../shared/validate.ts';
import { MOST_SHOVELS, WORDINGS, wholeNumber } from '../game/game.ts';
import { hasBoardCode, readBoardCode } from './board-code.ts';
import { MOST_SKILLS, playable } from './check-design.ts';
import { type Design, designOf, gridOf } from './design.ts';

const FORMAT = 'digspot-board';
/** Versions 2 and 3 only add fields that may be left out. */
const BOARD_FILE: Format = { migrations: [(file) => file, (file) => file] };
const LONGEST_QUOTE = 30;
const CODE_FENCE = /^```(json)?|```$/g;
const JSON_START = /^\{\s*"/;

const coordinate = v.pipe(v.number(), v.safeInteger());
const cells = v.array(v.strictTuple([coordinate, coordinate]));
const flag = v.optional(v.boolean());
const positive = v.optional(wholeNumber(1));
const treasures = v.array(
  v.object({
    name: v.optional(v.string()),
    shape: cells,
    count: wholeNumber(0),
    rotate: flag,
    mirror: flag,
    wanted: flag,
  }),
);

/** Types only. Limits are checked afterwards, so that each is refused by its own name. */
const fileSchema = v.object({
  version: wholeNumber(1),
  name: v.optional(v.string(), ''),
  grid: v.picklist(['hex', 'square']),
  pointy: v.optional(v.boolean(), false),
  cells,
  treasures,
  laterRounds: v.optional(v.array(treasures), []),
  mayTouch: v.optional(v.boolean(), true),
  reveal: v.optional(v.picklist(['placement', 'hit']), 'placement'),
  callsSunk: flag,
  durability: v.optional(
    v.object({
      hits: v.object({ fragile: positive, normal: wholeNumber(1), hard: positive, superHard: positive }),
      chains: v.optional(v.boolean(), true),
    }),
    { hits: { normal: 1 } },
  ),
  words: v.optional(v.picklist(WORDINGS), 'dig'),
  lettersOnRows: flag,
  limit: v.optional(wholeNumber(1, MOST_SHOVELS)),
  signals: positive,
  skillSlots: v.optional(wholeNumber(1, MOST_SKILLS)),
  date: v.optional(v.pipe(v.string(), v.regex(/^\d{4}-(0[1-9]|1[0-2])$/))),
});

const headSchema = v.pipe(
  v.looseObject({ format: v.optional(v.literal(FORMAT)) }),
  v.check((head) => 'format' in head || 'cells' in head),
);

export function writeBoardFile(design: Design): string {
  const { name, look, cells, rounds, ...rules } = design;
  const [treasures, ...later] = rounds;
  const file = {
    ...{
      format: FORMAT,
      version: versionOf(BOARD_FILE),
      name,
      grid: gridOf(look),
      pointy: look === 'pointy',
      cells,
    },
    ...{ treasures, laterRounds: later.length > 0 ? later : undefined, ...rules },
  };
  // A list of tiles goes on one line. No line break can come from a name, since JSON escapes those.
  const text = JSON.stringify(file, null, 2).replace(/\[\n +(-?\d+),\n +(-?\d+)\n +\]/g, '[$1, $2]');
  return `${text.replace(/\n +(?=\[-?\d)/g, ' ').replace(/(?<=\d\])\n +\]/g, ' ]')}\n`;
}

/** To be called before a file is read. */
export function checkFileSize(bytes: number): void {
  checkLimit('boardFileMegabytes', bytes / MEGABYTE, 'file');
}

/** Reads what a board file holds, or a message with a board code in it. */
export function readBoardText(text: string): Design {
  checkFileSize(text.length);
  const trimmed = text.trim().replace(CODE_FENCE, '').trim();
  if (!JSON_START.test(trimmed) && hasBoardCode(trimmed)) return readBoardCode(trimmed);
  if (trimmed.startsWith('{') || trimmed.includes(`"${FORMAT}"`)) return readJson(trimmed);
  throw notABoard();
}

function readJson(text: string): Design {
  const data = parseJson(text);
  if (!v.is(headSchema, data)) throw notABoard();
  const read = migrate(BOARD_FILE, Number(data.version), data);
  if (read === 'newer') {
    throw new DigspotError('board-newer', `version: ${data.version} is from a newer release`);
  }
  // The schema names what is wrong with a version that is damaged.
  const result = v.safeParse(fileSchema, read === 'damaged' ? data : read.data, { abortEarly: true });
  if (!result.success) throw fieldError(result.issues[0]);
  const { laterRounds, ...game } = result.output;
  return playable(designOf({ ...game, rounds: [game.treasures, ...laterRounds] }));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = toFault(error).message;
    throw new DigspotError('board-syntax', `file: ${cause}`, { cause });
  }
}

function fieldError(issue: v.BaseIssue<unknown>): DigspotError {
  const { input, received } = issue;
  const field = pathOf(issue).slice(1);
  if (input === undefined) return new DigspotError('board-field-missing', `${field}: is missing`, { field });
  const value = received.slice(0, LONGEST_QUOTE);
  return new DigspotError('board-field-wrong', `${field}: cannot be ${value}`, { field, value });
}

function notABoard(): DigspotError {
  return new DigspotError('not-a-board', 'This is neither a board file nor a board code');
}
