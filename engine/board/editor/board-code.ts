// The board code, as docs/programming/formats/boards.md describes it: a design as a list of numbers.

import { DigspotError } from '../../shared/errors.ts';
import { checkLimit, type Limit } from '../../shared/limits.ts';
import { MOST_SHOVELS, WORDINGS } from '../game/game.ts';
import type { Cell } from '../position/position.ts';
import { MOST_SKILLS, playable } from './check-design.ts';
import { type Design, type Kind, tidy } from './design.ts';
import { type NumberReader, seal, unseal } from './digits.ts';

const VERSION = 3;
const START = /digspot(\d+)\p{Pd}/iu;
// A code stores places in this list and in WORDINGS, so both keep their order for good.
const LOOKS = ['square', 'flat', 'pointy'] as const;
const LAST_CODE_POINT = 0x10ffff;
const MONTHS = 12;
const LAST_MONTH = 10_000 * MONTHS;

export function writeBoardCode(design: Design): string {
  const { name, look, cells, rounds, mayTouch, reveal, durability, words, ...rest } = tidy(design);
  const { fragile = 0, normal, hard = 0, superHard = 0 } = durability.hits;
  const numbers = [
    ...[LOOKS.indexOf(look), WORDINGS.indexOf(words), flagsOf(mayTouch, reveal === 'hit', durability.chains)],
    ...[fragile, normal - 1, hard, superHard, rest.signals ?? 0, rest.skillSlots ?? 0, writeDate(rest.date)],
    ...writeText(name),
    ...writeCells(cells),
    ...writeList(rounds, (kinds) => writeList(kinds, writeKind)),
    ...[rest.limit ?? 0, Number(rest.callsSunk ?? false), Number(rest.lettersOnRows ?? false)],
  ];
  return `digspot${VERSION}-${seal(numbers)}`;
}

export function hasBoardCode(message: string): boolean {
  return START.test(joined(message));
}

/** Reads the first code in a message that has one. */
export function readBoardCode(message: string): Design {
  const [, version, rest] = joined(message).split(START);
  if (Number(version) > VERSION) {
    throw new DigspotError('board-newer', `code: version ${version} is from a newer release`);
  }
  const reader = unseal(rest);
  const optional = (most?: number): number | undefined => reader.next(most) || undefined;
  const [look, words] = [reader.choice(LOOKS), reader.choice(WORDINGS)];
  const [mayTouch, showsHit, chains] = readFlags(reader);
  const hits = { fragile: optional(), normal: reader.next() + 1, hard: optional(), superHard: optional() };
  return playable({
    ...{ look, words, mayTouch, durability: { hits, chains } },
    reveal: showsHit ? 'hit' : 'placement',
    signals: optional(),
    skillSlots: optional(MOST_SKILLS),
    date: readDate(reader),
    name: readText(reader),
    cells: readCells(reader, 'tiles'),
    rounds: readRounds(reader),
    ...(Number(version) > 1 && { limit: optional(MOST_SHOVELS), callsSunk: reader.next(1) === 1 }),
    ...(Number(version) > 2 && { lettersOnRows: reader.next(1) === 1 }),
  });
}

/** Undoes what chat apps and input methods do: full-width letters, line breaks, quote marks, unseen spaces. */
function joined(message: string): string {
  return message.normalize('NFKC').replace(/[\s\p{Cf}>\\]/gu, '');
}

function readRounds(reader: NumberReader): Kind[][] {
  const rounds = reader.list(() => reader.list(() => readKind(reader)));
  return rounds.length > 0 ? rounds : [[]];
}

function writeKind({ name = '', shape, count, rotate, mirror, wanted }: Kind): number[] {
  return [count, flagsOf(rotate, mirror, wanted), ...writeText(name), ...writeCells(shape)];
}

function readKind(reader: NumberReader): Kind {
  const count = reader.next();
  const [rotate, mirror, wanted] = readFlags(reader);
  return { name: readText(reader), shape: readCells(reader, 'shapeTiles'), count, rotate, mirror, wanted };
}

/** The width of the box around the cells, then each run of cells in it with the gap before it. */
function writeCells(cells: readonly Cell[]): number[] {
  const width = 1 + Math.max(...cells.map(([a]) => a));
  const runs: [gap: number, length: number][] = [];
  let end = 0;
  for (const place of cells.map(([a, b]) => b * width + a).sort((one, other) => one - other)) {
    if (place > end || runs.length === 0) runs.push([place - end, 0]);
    runs[runs.length - 1][1]++;
    end = place + 1;
  }
  return [width - 1, ...writeList(runs, (run) => run)];
}

function readCells(reader: NumberReader, limit: Limit): Cell[] {
  const width = reader.next() + 1;
  const runs = reader.list(() => ({ gap: reader.next(), length: reader.next() }));
  const total = runs.reduce((sum, { length }) => sum + length, 0);
  checkLimit(limit, total, 'code');
  let end = 0;
  return runs.flatMap(({ gap, length }) => {
    const start = end + gap;
    end = start + length;
    return Array.from({ length }, (_, at): Cell => [(start + at) % width, Math.floor((start + at) / width)]);
  });
}

function writeText(text: string): number[] {
  return writeList([...text], (character) => [character.codePointAt(0) ?? 0]);
}

function readText(reader: NumberReader): string {
  return reader.list(() => String.fromCodePoint(reader.next(LAST_CODE_POINT))).join('');
}

function writeDate(date: string | undefined): number {
  const [year, month] = (date ?? '0-0').split('-').map(Number);
  return year * MONTHS + month;
}

function readDate(reader: NumberReader): string | undefined {
  const months = reader.next(LAST_MONTH) - 1;
  const padded = (value: number, digits: number): string => String(value).padStart(digits, '0');
  if (months < 0) return undefined;
  return `${padded(Math.floor(months / MONTHS), 4)}-${padded((months % MONTHS) + 1, 2)}`;
}

function flagsOf(...flags: [boolean, boolean, boolean]): number {
  return flags.reduce((sum, flag, bit) => sum + (flag ? 1 << bit : 0), 0);
}

function readFlags(reader: NumberReader): boolean[] {
  const flags = reader.next(0b111);
  return [0, 1, 2].map((bit) => (flags & (1 << bit)) !== 0);
}

function writeList<Item>(items: readonly Item[], write: (item: Item) => number[]): number[] {
  return [items.length, ...items.flatMap(write)];
}
