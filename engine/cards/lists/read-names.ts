import { DigspotError } from '../../shared/errors.ts';
import { MEGABYTE } from '../../shared/limits.ts';
import { withTypedLineBreaks } from '../../shared/text.ts';
import { isZip } from '../../shared/unzip.ts';
import { invalid } from '../../shared/validate.ts';
import { type Columns, columnsByContent, columnsByHeaders } from './columns.ts';
import { readDelimited } from './delimited.ts';
import { readText } from './read-text.ts';
import { checkMegabytes, type Row, type TextTable } from './table.ts';
import { readWorkbook } from './xlsx.ts';

export interface NamedFile {
  /** As the list writes it, with or without an extension. */
  file: string;
  /** May hold line breaks. */
  name: string;
}

const MOST_TEXT_MEGABYTES = 2;

export interface ReadNamesOptions {
  /** A label of `TextDecoder`, such as `windows-1250`. By default it is guessed. */
  encoding?: string;
}

/** Reads a list of picture files and their names from the bytes of a CSV, TSV or xlsx file. */
export function readNames(bytes: Uint8Array, options?: ReadNamesOptions): NamedFile[] {
  return readNameList(bytes, options).rows;
}

/** `readNames`, and the encoding that it used. A workbook has none to choose. */
export function readNameList(
  bytes: Uint8Array,
  options?: ReadNamesOptions,
): { rows: NamedFile[]; encoding?: string } {
  if (!ArrayBuffer.isView(bytes)) throw invalid('names-format', 'bytes', 'expected a Uint8Array');
  if (isZip(bytes)) return { rows: namesOf(readWorkbook(bytes)) };
  checkMegabytes(bytes.length / MEGABYTE, MOST_TEXT_MEGABYTES);
  const { text, encoding } = readText(bytes, options?.encoding);
  return { rows: namesOf(readDelimited(text)), encoding };
}

function namesOf(tables: TextTable[]): NamedFile[] {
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
  tables: TextTable[],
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
