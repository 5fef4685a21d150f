import Papa from 'papaparse/papaparse.min.js';
import { splitLines } from '../../shared/text.ts';
import { MOST_COLUMNS, type Row } from './table.ts';

export interface DelimitedRows {
  readonly rows: readonly Row[];
  /** The line with a misplaced quote, past which the rows cannot be trusted. */
  readonly brokenLine?: number;
}

export function splitAt(delimiter: string, spacedText: string): DelimitedRows {
  const text = withoutSpacesAroundQuotes(spacedText, delimiter);
  const rows: Row[] = [];
  let brokenLine: number | undefined;
  let rowStart = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }) => {
      if (errors.length > 0) brokenLine ??= splitLines(text.slice(0, rowStart)).length;
      rowStart = meta.cursor;
      rows.push(data);
    },
  });
  return { rows, brokenLine };
}

/** People type `cat, "Tom, the cat"`, where a strict reader would not see the quotes. */
function withoutSpacesAroundQuotes(text: string, separator: string): string {
  const edge = `[${separator}\n]`;
  return text.replace(new RegExp(`(?<=^|${edge}) *("[^"]*(?:""[^"]*)*") *(?=${edge}|$)`, 'g'), '$1');
}

/** Where the quotes are not those of CSV they are part of the words, and no line swallows another. */
export function splitLeniently(delimiter: string, text: string): readonly Row[] {
  const { rows, brokenLine } = splitAt(delimiter, text);
  if (!brokenLine) return rows;
  const lines = text.split('\n');
  return lines.length > 1
    ? lines.map((line) => splitLeniently(delimiter, line)[0] ?? [])
    : [text.split(delimiter)];
}

/** As a spreadsheet copies its cells: between tabs, and with as many in each row. */
export function tabbedText(rows: readonly Row[]): string {
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...rows.map(({ length }) => length)));
  const even = rows.map((row) => Array.from({ length: width }, (_, column) => row[column] ?? ''));
  return Papa.unparse(even, { delimiter: '\t', newline: '\n' });
}
