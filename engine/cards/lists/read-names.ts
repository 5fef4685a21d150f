import { DigspotError } from '../../shared/errors.ts';
import { isZip } from '../../shared/unzip.ts';
import { invalid } from '../../shared/validate.ts';
import { type Columns, columnsByContent, columnsByHeaders } from './columns.ts';
import { readDelimited } from './delimited.ts';
import type { Row, TextTable } from './table.ts';
import { readWorkbook } from './xlsx.ts';

export interface NamedFile {
  /** As the list writes it, with or without an extension. */
  file: string;
  /** May hold line breaks. */
  name: string;
}

/** Japanese keyboards type a yen sign for the backslash. */
const WRITTEN_LINE_BREAK = /[\\¥]n/g;

/** Reads a list of picture files and their names from the bytes of a CSV, TSV or xlsx file. */
export function readNames(bytes: Uint8Array): NamedFile[] {
  if (!ArrayBuffer.isView(bytes)) throw invalid('names-format', 'bytes', 'expected a Uint8Array');
  const tables = isZip(bytes) ? readWorkbook(bytes) : readDelimited(bytes);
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

function read(tables: TextTable[], findColumns: (rows: readonly Row[]) => Columns | undefined) {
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
    .map(({ file, name }) => ({ file, name: name.replace(WRITTEN_LINE_BREAK, '\n') }));
}
