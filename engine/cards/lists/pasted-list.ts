// Reads a pasted list as words, or as pairs of sides. Where it can be read in several ways, all are given, the
// likeliest first, so that the dialog can show one and offer the others.
import { graphemesOf, isEmoji, tidyWord } from '../symbols/words.ts';
import { splitAt } from './delimited.ts';
import { pastedRows } from './pasted-rows.ts';
import type { Row } from './table.ts';

export interface ListEntry {
  readonly text: string;
  readonly second?: string;
}

export interface ListReading {
  /** A row is one symbol with two sides; or is split into words; or is one word, commas and all. */
  readonly as: 'pairs' | 'words' | 'lines';
  /** Each once. */
  readonly entries: readonly ListEntry[];
  /** The entries that were left out because an earlier one has the same first side and another second. */
  readonly conflicts: readonly ListEntry[];
  /** Groups of words that differ only in case or width, which players may take for a match. */
  readonly nearTwins: readonly (readonly string[])[];
}

const COMMA = /[,;、，；،]/;
const NUMBER_WITH_COMMA = /^[-−]?(\d{1,3}(,\d{3})+(\.\d+)?|\d+,\d+)$/;
/** Between two sides, the surest first. A dash between numbers is a minus, and a bare colon may be in a time. */
const BETWEEN_SIDES = [
  /\|/,
  /=>|->|[=＝→⇒]/,
  /(?<!\d) [-–—] | [-–—] (?!\d)/,
  /(?<!\d): |: (?!\d)|：/,
  /[;；]/,
];
const HEADER =
  /^(terms?|definitions?|words?|meanings?|translations?|front|back|question|answer|english|japanese|spanish|french|german|chinese|korean|単語|意味|英語|日本語|問題|答え|单词|释义|英文|中文|단어|뜻|영어|한국어)$/i;
/** The share of the rows that must have two sides for the list to be one of pairs. */
const PAIRED_SHARE = 0.75;

export function readPastedList(pasted: string): ListReading[] {
  const { rows, areNotes } = pastedRows(pasted);
  const lines = rows.flat();
  const pairs = pairsOf(rows);
  const share = (test: (line: string) => boolean): number => lines.filter(test).length / lines.length;
  const isRunOn = lines.length === 1 || share((line) => splitLine(line).length > 2) >= 0.5;
  const arePairs =
    areNotes ||
    (pairs.length > 1 && pairs.filter((row) => row.length === 2).length >= PAIRED_SHARE * pairs.length);

  const byWords = reading(
    'words',
    (arePairs ? pairs.flat() : lines.flatMap(splitLine)).map((word) => [word]),
  );
  const byLines = reading(
    'lines',
    lines.map((line) => [line]),
  );
  const plain = isRunOn || arePairs ? [byWords, byLines] : [byLines, byWords];
  const byPairs = pairs.some((row) => row.length > 1) ? [reading('pairs', withoutHeader(pairs))] : [];
  const all = arePairs ? [...byPairs, ...plain] : [...plain, ...byPairs];
  const keys = all.map(({ entries }) => JSON.stringify(entries));
  return all.filter((_, at) => keys.indexOf(keys[at]) === at);
}

/** The rows split into sides at whatever stands between them in most rows. */
function pairsOf(rows: readonly Row[]): readonly Row[] {
  if (rows.some((row) => row.length > 1)) return rows;
  const lines = rows.flat();
  // Quizlet can also put a whole set on one line, with semicolons between its rows.
  const records = lines.length === 1 && lines[0].includes(',') ? lines[0].split(';') : lines;
  const hasText = (cell: string): boolean => !/^[\s:-]*$/.test(cell);
  const atComma = (line: string): Row =>
    NUMBER_WITH_COMMA.test(line.trim())
      ? [line]
      : (splitAt(COMMA.exec(line)?.[0] ?? ',', line).rows[0] ?? []);
  const splits = [
    ...BETWEEN_SIDES.map((between) => records.map((line) => line.split(between))),
    records.map(atComma),
  ];
  return (
    splits
      .map((split) => split.map((row) => row.filter(hasText)).filter((row) => row.length > 0))
      .find((split) => split.filter((row) => row.length === 2).length >= PAIRED_SHARE * split.length) ?? []
  );
}

function withoutHeader(rows: readonly Row[]): readonly Row[] {
  const isHeader = (row: Row = []): boolean =>
    row.length > 1 && row.slice(0, 2).every((cell) => HEADER.test(cell.trim()));
  // A list of languages is no header all the way down.
  return isHeader(rows[0]) && !isHeader(rows[1]) ? rows.slice(1) : rows;
}

/** At commas, or else between its numbers or emoji. Where spaces follow the commas, 1,000 is one word. */
function splitLine(line: string): string[] {
  if (NUMBER_WITH_COMMA.test(line.trim())) return [line];
  if (COMMA.test(line)) return line.split(/[,;、，；،]\s/.test(line) ? /[;、，；،]|,(?!\d)|(?<!\d),/ : COMMA);
  if (/^[\p{Nd} ]+$/u.test(line)) return line.trim().split(/ +/);
  const graphemes = graphemesOf(line.replace(/\s/g, ''));
  return graphemes.every(isEmoji) ? graphemes : [line];
}

function reading(as: ListReading['as'], rows: readonly Row[]): ListReading {
  const entries = new Map<string, ListEntry>();
  const conflicts: ListEntry[] = [];
  const twins = new Map<string, string[]>();
  for (const row of rows) {
    const [text, second] = row.map(tidyWord).filter((word) => word !== '');
    if (text === undefined) continue;
    const entry = second === undefined ? { text } : { text, second };
    if (entries.has(text)) {
      if (second !== undefined && entries.get(text)?.second !== second) conflicts.push(entry);
      continue;
    }
    entries.set(text, entry);
    const key = text.normalize('NFKC').toLowerCase();
    twins.set(key, [...(twins.get(key) ?? []), text]);
  }
  return {
    as,
    entries: [...entries.values()],
    conflicts,
    nearTwins: [...twins.values()].filter((group) => group.length > 1),
  };
}
