import { DigspotError } from '../../shared/errors.ts';
import { MEGABYTE } from '../../shared/limits.ts';

export type Row = readonly string[];

const MOST_ROWS = 20_000;
export const MOST_TEXT_MEGABYTES = 2;
/** Columns and letters past these are left unread: no word or name is that far out or that long. */
export const MOST_COLUMNS = 100;
const MOST_LETTERS = 1000;

/** Without the spaces and invisible marks that copying leaves around a cell's text. */
export function cleanCell(text: string): string {
  return text
    .slice(0, MOST_LETTERS)
    .replace(/[\u200b\u200e\u200f\ufeff]/g, '')
    .trim();
}

export function filledCells(cells: Row): string[] {
  return cells.filter((cell) => cell.trim() !== '');
}

export function isFilled(cells: Row): boolean {
  return filledCells(cells).length > 0;
}

export function columnOf(rows: readonly Row[], column: number): string[] {
  return rows.map((row) => row[column] ?? '');
}

export function checkRowCount(rows: number): void {
  if (rows <= MOST_ROWS) return;
  const message = `names: the list is over the limit of ${MOST_ROWS.toLocaleString('en')} rows`;
  throw new DigspotError('names-too-long', message, { most: MOST_ROWS });
}

export function checkListSize(bytes: number, most: number): void {
  if (bytes <= most * MEGABYTE) return;
  throw new DigspotError('names-too-large', `names: the list is over the limit of ${most} MB`, { most });
}

export function notAList(): DigspotError {
  return new DigspotError('names-format', 'names: the file is not CSV, TSV or xlsx; save it as one of those');
}
