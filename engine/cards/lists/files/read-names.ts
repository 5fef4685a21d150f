import { DigspotError } from '../../../shared/errors.ts';
import { withTypedLineBreaks } from '../../../shared/text.ts';
import { invalid } from '../../../shared/validate.ts';
import { isZip } from '../../../shared/zip-limits.ts';
import type { NamedFile } from '../../symbols/file-names.ts';
import { type DelimitedRows, splitAt } from '../delimited.ts';
import { checkRowCount, cleanCell, isFilled, MOST_COLUMNS, type Row } from '../table.ts';
import { readListText } from './list-file.ts';
import { type Columns, columnsByContent, columnsByHeaders } from './name-columns.ts';
import { readWorkbook } from './xlsx.ts';

/** Those that names are least likely to hold come first, and win a tie. */
const DELIMITERS = ['\t', ';', '|', ',', '，', '、'];

export interface ReadNamesOptions {
  /** A label of `TextDecoder`, such as `windows-1250`. By default it is guessed. */
  encoding?: string;
}

/**
 * Reads a list of picture files and their names from the bytes of a CSV, TSV or xlsx file. No user is there to
 * check a guess, so it refuses a list that could be read in several ways.
 */
export function readNames(bytes: Uint8Array, options?: ReadNamesOptions): NamedFile[] {
  if (!ArrayBuffer.isView(bytes)) throw invalid('names-format', 'bytes', 'expected a Uint8Array');
  const tables = isZip(bytes)
    ? readWorkbook(bytes)
    : splitEachWay(readListText(bytes, options?.encoding).text);
  return namesOf(tables.map(tidied));
}

function splitEachWay(text: string): DelimitedRows[] {
  // Excel's hint at the separator is no row, but still counts as a line.
  const body = text.replace(/^"?sep=.*/i, '');
  const present = DELIMITERS.filter((delimiter) => body.includes(delimiter));
  return (present.length > 0 ? present : [',']).map((delimiter) => splitAt(delimiter, body));
}

function tidied(table: DelimitedRows): DelimitedRows {
  const rows = table.rows.map((row) => row.slice(0, MOST_COLUMNS).map(cleanCell)).filter(isFilled);
  checkRowCount(rows.length);
  return { ...table, rows };
}

function namesOf(tables: DelimitedRows[]): NamedFile[] {
  const readings = [columnsByHeaders, columnsByContent].flatMap((findColumns) => read(tables, findColumns));
  const best = readings.find(({ names }) => names.length > 0);
  const brokenLine = best ? best.brokenLine : tables.find((table) => table.brokenLine)?.brokenLine;
  if (brokenLine !== undefined) {
    const message = `names: a quotation mark on line ${brokenLine} is not closed, or text follows it`;
    throw new DigspotError('names-quote', message, { line: brokenLine });
  }
  if (best) return best.names;
  if (readings.length > 0 || tables.every(({ rows }) => rows.length === 0)) {
    throw new DigspotError('names-empty', 'names: the list has no row with both a file and a name');
  }
  throw new DigspotError(
    'names-columns',
    'names: no columns headed "file" and "name" (or ファイル名 and 名前)',
  );
}

function read(
  tables: DelimitedRows[],
  findColumns: (rows: readonly Row[]) => Columns | undefined,
): { names: NamedFile[]; brokenLine?: number }[] {
  return tables.flatMap(({ rows, brokenLine }) => {
    const columns = findColumns(rows);
    return columns ? [{ names: namesIn(rows, columns), brokenLine }] : [];
  });
}

function namesIn(rows: readonly Row[], columns: Columns): NamedFile[] {
  const pick = (row: Row): NamedFile => ({ file: row[columns.file] ?? '', name: row[columns.name] ?? '' });
  const headers = columns.header >= 0 ? pick(rows[columns.header]) : undefined;
  // Lists that were pasted together repeat their headers.
  const isHeader = ({ file, name }: NamedFile) => file === headers?.file && name === headers.name;
  return rows
    .slice(columns.header + 1)
    .map(pick)
    .filter((entry) => entry.file !== '' && entry.name !== '' && !isHeader(entry))
    .map(({ file, name }) => ({ file, name: withTypedLineBreaks(name) }));
}
