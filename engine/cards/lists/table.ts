import { DigspotError } from '../../shared/errors.ts';

/** One way to read a file: a sheet of a workbook, or a text split at one separator. */
export interface TextTable {
  /** Only the rows that hold something. */
  readonly rows: readonly Row[];
  /** The line with a misplaced quote, past which the rows cannot be trusted. */
  readonly brokenLine?: number;
}

export type Row = readonly string[];

const MOST_ROWS = 20_000;
/** Columns and letters past these are left unread: no file name or name is that far out or that long. */
export const MOST_COLUMNS = 100;
const MOST_LETTERS = 1000;

/** Without the spaces and invisible marks that copying leaves around a cell's text. */
export function cleanCell(text: string): string {
  return text
    .slice(0, MOST_LETTERS)
    .replace(/[\u200b\u200e\u200f\ufeff]/g, '')
    .trim();
}

export function checkRowCount(rows: number): void {
  if (rows <= MOST_ROWS) return;
  const message = `names: the list is over the limit of ${MOST_ROWS.toLocaleString('en')} rows`;
  throw new DigspotError('names-too-long', message, { most: MOST_ROWS });
}

export function checkMegabytes(megabytes: number, most: number): void {
  if (megabytes <= most) return;
  throw new DigspotError('names-too-large', `names: the list is over the limit of ${most} MB`, { most });
}

export function notAList(): DigspotError {
  return new DigspotError('names-format', 'names: the file is not CSV, TSV or xlsx; save it as one of those');
}
