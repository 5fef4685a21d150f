// Every list becomes a table: rows of cells, a role for each column, and the rows that are left out. The guesses
// in `guess/` give only its first state, which the user sees and can change.
import { range } from '../../shared/numbers.ts';
import { share } from './guess/likeness.ts';
import { linesOf } from './guess/lines.ts';
import {
  continuesNumbering,
  hasNumber,
  isNumbered,
  withoutBullet,
  withoutClosingSigns,
  withoutNumber,
} from './guess/numbering.ts';
import { type DeckPictures, guessRoles, type Role } from './guess/roles.ts';
import { guessSeparator, usefulSeparators } from './guess/separator.ts';
import { findTitles } from './guess/titles.ts';
import type { Separator } from './separators.ts';
import { checkListSize, columnOf, filledCells, MOST_TEXT_MEGABYTES, type Row } from './table.ts';
import { unwrapList } from './unwrap.ts';

/** What the user chose in place of a guess. */
export interface Splitting {
  readonly separator?: Separator;
  readonly dropsNumbers?: boolean;
}

export interface ListTable {
  /** All of one length. */
  readonly rows: readonly Row[];
  readonly roles: readonly Role[];
  readonly leftOut: ReadonlySet<number>;
  readonly separator: Separator;
  /** Those worth offering. */
  readonly separators: readonly Separator[];
  /** Undefined where no column begins with numbers. */
  readonly dropsNumbers?: boolean;
}

export function readTable(pasted: string, pictures: DeckPictures, chosen: Splitting = {}): ListTable {
  checkListSize(pasted.length, MOST_TEXT_MEGABYTES);
  const { text, separator: stated } = unwrapList(pasted);
  const separator = chosen.separator ?? stated ?? guessSeparator(text);
  const lines = linesOf(text, separator);
  const width = lines[0]?.cells.length ?? 0;
  const cells = lines.map((line) => line.cells.map(withoutBullet));
  const columns = range(width).map((column) => withoutClosingSigns(columnOf(cells, column)));
  const mayBeNumbered = columns.map((column) => share(filledCells(column), hasNumber) >= 0.5);
  const guessed = columns.map(isNumbered);
  const dropped = chosen.dropsNumbers && !guessed.includes(true) ? mayBeNumbered : guessed;
  const drops = (column: number): boolean => chosen.dropsNumbers !== false && dropped[column];
  const rows = lines.map((_, at) =>
    columns.map((all, column) => (drops(column) ? withoutNumber(all[at]) : all[at])),
  );
  // "3 little pigs" is no item of a list without numbers.
  const isItem = (at: number): boolean => lines[at].isItem && (guessed[0] || !hasNumber(lines[at].cells[0]));
  const { header, leftOut } = findTitles(
    lines.map((line, at) => ({ ...line, cells: rows[at], isItem: isItem(at) })),
  );
  const body = rows.filter((_, at) => !leftOut.has(at));
  const isOneList = !guessed.includes(false) && continuesNumbering(columns);
  return {
    rows,
    roles: isOneList ? columns.map(() => 'word') : guessRoles(body, header, width, pictures),
    leftOut,
    separator,
    separators: [...new Set([...usefulSeparators(text), separator])],
    dropsNumbers: mayBeNumbered.includes(true) ? range(width).some(drops) : undefined,
  };
}

/** The column that had the role takes this one's, so that any choice is one step. Lists side by side share roles. */
export function withRole(roles: readonly Role[], column: number, role: Role): Role[] {
  const isShared = role === 'unused' || (role !== 'file' && roles.filter((one) => one === 'word').length > 1);
  const next = roles.map((one) => (one === role && !isShared ? roles[column] : one)).with(column, role);
  const lacksWords = role === 'file' && !next.includes('word');
  return next.map((one) => (one === 'translation' && lacksWords ? 'word' : one));
}
