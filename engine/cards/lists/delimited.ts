import Papa from 'papaparse/papaparse.min.js';
import { range } from '../../shared/numbers.ts';
import { splitLines } from '../../shared/text.ts';
import { isFilled, MOST_COLUMNS, type Row } from './table.ts';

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

/** As in Markdown. */
export const HEADING_MARK = '# ';
const MOST_HEADINGS = 3;

/**
 * As a spreadsheet copies its cells: between tabs, and with as many in each row. A few rows in bold above the others
 * are marked as headings, whatever they say.
 */
export function tabbedText(rows: readonly Row[], isBold: (row: number) => boolean = () => false): string {
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...rows.map(({ length }) => length)));
  const top = rows.findIndex((row, at) => isFilled(row) && !isBold(at));
  const hasHeadings =
    top > 0 && rows.slice(0, top).filter(isFilled).length <= MOST_HEADINGS && !isBold(top + 1);
  const even = rows.map((row, at) => {
    const marked = hasHeadings && at < top ? row.findIndex((cell) => cell) : -1;
    return range(width).map((column) => (column === marked ? HEADING_MARK : '') + (row[column] ?? ''));
  });
  return Papa.unparse(even, { delimiter: '\t', newline: '\n' });
}
