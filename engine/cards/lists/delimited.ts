import Papa from 'papaparse/papaparse.min.js';
import { splitLines } from '../../shared/text.ts';
import { checkRowCount, cleanCell, MOST_COLUMNS, notAList, type TextTable } from './table.ts';

/** Those that names are least likely to hold come first, and win a tie. */
const SEPARATORS = ['\t', ';', '|', ',', '，', '、'];
/** A control character that no text holds. */
const BINARY = /[^\P{Cc}\t\n\f\v\x80-\x9f]/u;
const PADDING = '\0';
const DOS_END_OF_FILE = '\x1a';

/** The text as split at each separator that it holds. */
export function readDelimited(decoded: string): TextTable[] {
  const text = splitLines(decoded.replaceAll('\r\r\n', '\n'))
    .join('\n')
    .replaceAll(PADDING, '')
    .replaceAll(DOS_END_OF_FILE, '');
  if (BINARY.test(text) || /^\s*(<\?xml|<!doctype|<html|%PDF|\{\\rtf)/i.test(text)) throw notAList();
  // Excel's hint at the separator is no row, but still counts as a line.
  const body = text.replace(/^"?sep=.*/i, '');
  const present = SEPARATORS.filter((separator) => body.includes(separator));
  return (present.length > 0 ? present : [',']).map((separator) => splitAt(separator, body));
}

export function splitAt(delimiter: string, spacedText: string): TextTable {
  const text = withoutSpacesAroundQuotes(spacedText, delimiter);
  const rows: string[][] = [];
  let brokenLine: number | undefined;
  let rowStart = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }) => {
      if (errors.length > 0) brokenLine ??= splitLines(text.slice(0, rowStart)).length;
      rowStart = meta.cursor;
      const row = data.slice(0, MOST_COLUMNS).map(cleanCell);
      if (row.some((cell) => cell !== '')) checkRowCount(rows.push(row));
    },
  });
  return { rows, brokenLine };
}

/** People type `cat, "Tom, the cat"`, where a strict reader would not see the quotes. */
function withoutSpacesAroundQuotes(text: string, separator: string): string {
  const edge = `[${separator}\n]`;
  return text.replace(new RegExp(`(?<=^|${edge}) *("[^"]*(?:""[^"]*)*") *(?=${edge}|$)`, 'g'), '$1');
}
