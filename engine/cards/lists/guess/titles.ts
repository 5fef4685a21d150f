// Finds the rows that are no part of a list: its header, and the titles above it and between its parts.
import { columnOf, filledCells, type Row } from '../table.ts';
import { isHeader } from './headers.ts';
import { initialOf, share, standsOut } from './likeness.ts';

export interface Line {
  readonly cells: Row;
  /** Whether an empty line came before it. */
  readonly afterGap: boolean;
  /** Whether it began with a number or a bullet. */
  readonly isItem: boolean;
  /** Whether it was marked as one, by a sign or by its type. */
  readonly isHeading: boolean;
}

const MOST_ROWS_ABOVE_HEADER = 10;
const ROWS_COMPARED = 50;

export function isMarkedTitle(cell: string): boolean {
  return /^#+\s|\p{L}.*[:：]$|^【.*】$/u.test(cell);
}

/** As in "Unit 3", "第3課" or "3과". */
export function namesAPart(cell: string): boolean {
  return /\p{L}{3}\.? #?\p{Nd}|第.{1,3}[課课章回单單]|\d\s?(과|단원)/u.test(cell);
}

const NAMES_A_LIST = /\b(words|vocab\w*|list|vokabeln|wortschatz|mots|palabras)\b|wörter/i;

export function findTitles(lines: readonly Line[]): { header?: Row; leftOut: Set<number> } {
  const rows = lines.map(({ cells }) => cells);
  const isTitle = titleTest(lines);
  const leftOut = new Set<number>();
  lines.forEach((_, at) => {
    if (isTitle(at, at === leftOut.size)) leftOut.add(at);
  });
  const top = lines.findIndex((_, at) => !leftOut.has(at));
  const isHeaderAt = (at: number): boolean => {
    const width = filledCells(rows[at]).length;
    const isAlone = width === 1 && share(rows, (row) => filledCells(row).length > 1) > 0.5;
    const isSetOff =
      width > 1 && (lines[at].afterGap || rows.slice(0, at).every((row) => filledCells(row).length < width));
    const below = rows.slice(at + 1, at + ROWS_COMPARED).filter((_, next) => !leftOut.has(at + 1 + next));
    return !isAlone && !lines[at].isItem && (at <= top || isSetOff) && isHeader(rows[at], below);
  };
  const headerAt = rows
    .slice(0, Math.max(top + 1, MOST_ROWS_ABOVE_HEADER))
    .findIndex((_, at) => isHeaderAt(at));
  const header = rows[headerAt];
  // Lists that were pasted together repeat their header.
  const repeatsHeader = (row: Row): boolean => header?.every((cell, column) => cell === row[column]);
  rows.forEach((row, at) => {
    if (at < headerAt || repeatsHeader(row)) leftOut.add(at);
  });
  return leftOut.size < lines.length ? { header, leftOut } : { leftOut: new Set() };
}

/** A title is marked as one, or opens a part of the list and differs from the rows in it. */
function titleTest(lines: readonly Line[]): (at: number, isAtTop: boolean) => boolean {
  const texts = lines.map(({ cells }) => filledCells(cells));
  const firsts = columnOf(texts, 0);
  const isRare = (count: number): boolean => count <= Math.max(1, lines.length / 4);
  const gaps = lines.filter(({ afterGap }) => afterGap).length;
  const gapsTell = isRare(gaps - 1) && gaps < lines.length / 2;
  const partsTell = isRare(texts.filter((row) => row.some(namesAPart)).length);
  const hasPairs = share(texts, ({ length }) => length > 1) > 0.5;
  const hasItems = share(lines, ({ isItem }) => isItem) > 0.5;
  const isMostlySmall =
    share(
      texts.filter(({ length }) => length > 1 || !hasPairs),
      ([first]) => initialOf(first) === 'small',
    ) >= 0.7;

  return (at, isAtTop) => {
    const [first, next] = [firsts[at], lines[at + 1]];
    const isAlone = texts[at].length === 1;
    if (lines[at].isHeading) return true;
    if (lines[at].isItem) return false;
    if (isMarkedTitle(first) && (isAlone || isAtTop)) return true;
    const opens = isAtTop || (gapsTell && lines[at].afterGap);
    const initial = initialOf(first);
    const looksLikeAPair = !isAlone && initial === 'small';
    if (opens && partsTell && !looksLikeAPair && namesAPart(texts[at].join(' | '))) return true;
    if (!isAlone) return opens && hasItems && next?.isItem;
    if (hasItems) return next ? next.isItem && (opens || initial !== 'small') : opens;
    if (initial === 'small' || initial === 'none' || first.length < 2) return false;
    if (hasPairs) {
      const differs =
        initial === 'capitals'
          ? standsOut(first, firsts.slice(at + 1, at + 3))
          : isMostlySmall && initial === 'capital';
      return opens || namesAPart(first) || (differs && lines[at].cells[0] === first);
    }
    if (isAtTop && NAMES_A_LIST.test(first)) return true;
    if (isAtTop && gapsTell && next?.afterGap && lines.length > 3) return true;
    const end = lines.findIndex(({ afterGap }, other) => other > at && afterGap);
    const part = firsts.slice(at + 1, end < 0 ? at + ROWS_COMPARED : end);
    const isLong = part.length > (first.includes(' ') || end >= 0 || at > 0 ? 1 : 4);
    const isLarger = initial === 'capitals' || (initial === 'capital' && isMostlySmall);
    return opens && isLarger && isLong && standsOut(first, part);
  };
}
