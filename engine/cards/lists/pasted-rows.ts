// Turns pasted text into rows of cells, without what a word processor, a spreadsheet or Anki adds around the words.
import { splitLines } from '../../shared/text.ts';
import { visibleText } from '../symbols/words.ts';
import { splitAt } from './delimited.ts';
import type { Row } from './table.ts';
import { unescapeXml } from './xml.ts';

export interface PastedRows {
  readonly rows: readonly Row[];
  /** Anki's notes have two sides, whatever further columns they have. */
  readonly areNotes: boolean;
}

/** A spreadsheet quotes a cell only if it holds a line break or a tab. Other quotes are the user's own. */
const CELL = /(?:"((?:[^"\n\t]|"")*[\n\t](?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/gy;
const ANKI_HEADER = /^#(separator|html|tags|columns|deck|notetype|(?:guid|notetype|deck|tags) column):(.*)$/;
const ANKI_SEPARATORS: Record<string, string> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  pipe: '|',
  colon: ':',
  space: ' ',
};
/** Word's bullets are private-use characters. A dash or a star is a bullet only before a space, unlike in -3. */
const BULLET = /^[ \t]*(?:[•◦▪▫‣・➢➤❖\uf000-\uf0ff]|[-*–·●○■□☐✓](?=\s)|o(?=\t))[ \t\u3000]*(?=\S)/;
const NUMBERING =
  /^[ \t]*(?:[(（]?([\d０-９]+|[a-zA-Z])(?:[)）、]|[.．](?![\d０-９]))|([①-⑳]))[ \t\u3000]*(?=\S)/;

export function pastedRows(pasted: string): PastedRows {
  const lines = splitLines(visibleText(pasted));
  const firstNote = lines.findIndex((line) => !ANKI_HEADER.test(line));
  if (firstNote > 0)
    return { rows: ankiRows(lines.slice(0, firstNote), lines.slice(firstNote)), areNotes: true };
  const rows = cellsOf(withoutMarkers(lines).join('\n'));
  return { rows: withoutRowNumbers(filled(rows)), areNotes: false };
}

function cellsOf(text: string): string[][] {
  const rows: string[][] = [[]];
  for (const [, quoted, plain, end] of text.matchAll(CELL)) {
    rows[rows.length - 1].push(quoted?.replaceAll('""', '"') ?? plain);
    if (end === '\n') rows.push([]);
  }
  return rows;
}

function filled(rows: readonly Row[]): Row[] {
  return rows.map((row) => row.filter((cell) => cell.trim() !== '')).filter((row) => row.length > 0);
}

/** Numbers count as markers only where they count up, so that "1. Mai" above "3. Oktober" stays. */
function withoutMarkers(lines: readonly string[]): string[] {
  const ordinals = lines.flatMap((line) => {
    const [, plain, circled] = NUMBERING.exec(line) ?? [];
    const marker = (plain ?? circled)?.normalize('NFKC');
    if (!marker) return [];
    return /\d/.test(marker) ? Number(marker) : Number.parseInt(marker, 36) - 9;
  });
  const countsUp =
    ordinals.length > 1 &&
    ordinals.every((each, at) => at === 0 || each === 1 || each === ordinals[at - 1] + 1);
  return lines.map((line) => (countsUp ? line.replace(NUMBERING, '') : line).replace(BULLET, ''));
}

/** With only one more column, a number may be the word, as in 1 and "one". */
function withoutRowNumbers(rows: readonly Row[]): readonly Row[] {
  const body = rows.slice(rows[0]?.[0] === '1' ? 0 : 1);
  const areNumbered = body.length > 1 && body.every((row, at) => row.length > 2 && row[0] === String(at + 1));
  return areNumbered ? rows.map((row) => row.slice(1)) : rows;
}

function ankiRows(headerLines: readonly string[], lines: readonly string[]): Row[] {
  const headers = new Map(
    headerLines.map((line) => [line.slice(1, line.indexOf(':')), line.slice(line.indexOf(':') + 1)]),
  );
  const named = headers.get('separator') ?? 'tab';
  const separator = ANKI_SEPARATORS[named.toLowerCase()] ?? (/^[,;|:]$/.test(named) ? named : '\t');
  const bookkeeping = [...headers]
    .filter(([key]) => key.endsWith(' column'))
    .map(([, column]) => Number(column) - 1);
  const asText = (cell: string): string =>
    (headers.get('html') === 'true' ? withoutHtml(cell) : cell).replace(/\[sound:.*?\]/g, '');
  const { rows } = splitAt(separator, lines.join('\n'));
  return filled(rows.map((row) => row.filter((_, column) => !bookkeeping.includes(column)).map(asText)));
}

function withoutHtml(html: string): string {
  return unescapeXml(
    html
      .replace(/<(br|div)\b[^>]*>/gi, '\n')
      .replace(/<[^>]*>/g, '')
      .replaceAll('&nbsp;', ' '),
  );
}
