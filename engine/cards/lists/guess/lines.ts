// Evens out the rows of a list that a person typed, so that each cell is in its column.
import { range } from '../../../shared/numbers.ts';
import { isDelimiter, isSign, type Separator, type Sign, splitAtSign, splitRows } from '../separators.ts';
import {
  checkRowCount,
  cleanCell,
  columnOf,
  filledCells,
  isFilled,
  MOST_COLUMNS,
  type Row,
} from '../table.ts';
import { isHeader } from './headers.ts';
import { commonest, initialOf, likenessTo } from './likeness.ts';
import { hasNumber, withoutBullet } from './numbering.ts';
import { isMarkedTitle, type Line, namesAPart } from './titles.ts';

const OTHER_SIGNS: readonly Sign[] = ['dash', 'equals', 'arrow', 'colon', 'gap'];

/** Rows of equal length, none of them empty, and with no empty column at either end. */
export function linesOf(text: string, separator: Separator): Line[] {
  const rows = splitEvenly(text, separator).map((row) => row.slice(0, MOST_COLUMNS).map(cleanCell));
  const found = rows.flatMap((cells, at): Line[] => {
    const first = cells.findIndex((cell) => cell !== '');
    if (first < 0) return [];
    const unmarked = cells[first].replace(/^#+\s+/, '');
    return [
      {
        cells: cells.with(first, unmarked),
        afterGap: at > 0 && !isFilled(rows[at - 1]),
        isItem: hasNumber(cells[0]) || withoutBullet(cells[0]) !== cells[0],
        isHeading: unmarked !== cells[first],
      },
    ];
  });
  checkRowCount(found.length);
  const split = found.some(({ cells }) => cells.length > 1) ? withOtherSigns(found, separator) : found;
  const lines = separator === 'tab' ? withRunOnMeanings(withoutPadding(split)) : split;
  const used = range(MOST_COLUMNS).filter((column) => lines.some(({ cells }) => cells[column]));
  const columns = range((used.at(-1) ?? -1) + 1).slice(used[0]);
  return lines.map((line) => ({ ...line, cells: columns.map((column) => line.cells[column] ?? '') }));
}

/** A separator beyond those of most rows is part of the last cell, as in "cow, Kuh, Rind". */
function splitEvenly(text: string, separator: Separator): readonly Row[] {
  if (separator === 'script') return splitRows(text, separator, 2);
  const rows = splitRows(text, separator);
  const split = rows.filter(({ length }) => length > 1);
  if (separator === 'tab' || split.length === 0) return rows;
  const widths = split.map(({ length }) => length);
  const usual = commonest(widths.toSorted((a, b) => a - b)) ?? 0;
  const trimmed = split.slice(0, 20).map((row) => row.map(cleanCell));
  const isHeaded = isDelimiter(separator) && isHeader(trimmed[0], trimmed.slice(1));
  return splitRows(text, separator, Math.max(usual, isHeaded ? widths[0] : 0));
}

/** People mix their signs. A title may hold one too, and stays whole. */
function withOtherSigns(lines: readonly Line[], separator: Separator): Line[] {
  const signs: readonly Sign[] = separator === 'dash' ? [...OTHER_SIGNS, 'hyphen'] : OTHER_SIGNS;
  const top = lines.findIndex(({ cells }) => cells.length > 1);
  const isTyped = isSign(separator) && signs.includes(separator);
  return lines.map((line, at) => {
    const [text] = line.cells;
    const opens = (at < top || line.afterGap) && !line.isItem && initialOf(text) !== 'small';
    if (
      line.cells.length > 1 ||
      opens ||
      line.isHeading ||
      namesAPart(text) ||
      !(isTyped || separator === 'tab')
    )
      return line;
    const cells = signs
      .map((sign) => filledCells(splitAtSign(text, sign, 2)))
      .find(({ length }) => length > 1);
    return cells ? { ...line, cells: cells.map(cleanCell) } : line;
  });
}

/** A spreadsheet gives every row as many tabs. Where only their number varies, they were typed to line words up. */
function withoutPadding(lines: readonly Line[]): readonly Line[] {
  const rows = lines.map(({ cells }) => cells).filter((cells) => filledCells(cells).length > 1);
  const varies = (measure: (row: Row) => number): boolean => new Set(rows.map(measure)).size > 1;
  const isPadded = varies(({ length }) => length) && !varies((row) => filledCells(row).length);
  return isPadded ? lines.map((line) => ({ ...line, cells: filledCells(line.cells) })) : lines;
}

/** Quizlet does not quote a meaning of several lines. A line without a tab joins one if it reads more like those. */
function withRunOnMeanings(lines: readonly Line[]): readonly Line[] {
  const pairs = lines.map(({ cells }) => cells).filter(({ length }) => length === 2);
  if (lines.some(({ cells }) => cells.length > 2) || pairs.length === lines.length) return lines;
  const [asWord, asMeaning] = [0, 1].map((column) => likenessTo(columnOf(pairs, column)));
  const joined: Line[] = [];
  for (const line of lines) {
    const [[text, second], last] = [line.cells, joined.at(-1)];
    const [word, meaning] = last?.cells ?? [];
    const isApart =
      second !== undefined ||
      line.afterGap ||
      line.isItem ||
      line.isHeading ||
      isMarkedTitle(text) ||
      namesAPart(text);
    const runsOn =
      !isApart && meaning && initialOf(text) === initialOf(meaning) && asMeaning(text) >= asWord(text);
    if (last && runsOn) joined[joined.length - 1] = { ...last, cells: [word, `${meaning}\n${text}`] };
    else joined.push(line);
  }
  return joined;
}
