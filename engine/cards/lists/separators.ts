// The ways to split a list's text into rows of cells.
import { range } from '../../shared/numbers.ts';
import { graphemesOf, isEmoji } from '../symbols/words.ts';
import { splitLeniently } from './delimited.ts';
import { filledCells, type Row } from './table.ts';

/** What programs write between cells, with its forms in other scripts. A cell that holds one is quoted. */
const DELIMITERS = { tab: '\t', comma: ',，、،', semicolon: ';；؛', bar: '|｜' };

const LATIN = String.raw`\p{sc=Latin}`;
/** One letter of another script may be a phonetic sign. */
const NOT_LATIN = String.raw`(?:[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}ー]|(?:[^\P{L}\p{Lm}${LATIN}]\p{M}*){2})`;

/** What people type between cells. A dash between numbers is a minus, and a colon between them is in a time. */
const SIGNS = {
  dash: /(?<!\d)\s[-–—－―]+\s|\s[-–—－―]+\s(?!\d)|(?<=\p{L})\s?[–—－―]\s?(?=\p{L})/u,
  equals: /[=＝]+(?!>)/,
  arrow: /<?[-=]+>|[→⇒↔⇔➔➡⟶]\ufe0f?/,
  colon: /::+|：|(?<!\d):(?!\/\/)|:(?![\d/])/,
  gap: /(?<=\S)(?:\s*[.·…]{4,}\s*|\s{2,}|\u3000)(?=\S)/,
  script: new RegExp(
    String.raw`(?<=${LATIN}[${LATIN}.?!)]|[\]/](?=\s))\s*(?=${NOT_LATIN})|(?<=${NOT_LATIN}[)）。？！]?)\s*(?=${LATIN}{2}|${LATIN}\s)`,
    'u',
  ),
  slash: /(?<!\d)[/／]|[/／](?!\d)/,
  brackets: /(?<=\S\s*)[(（](?=[^(（]*[)）]$)/,
  hyphen: /(?<=[\p{L}\p{M})]\s?)-(?=\s?\p{L})/u,
  space: /\s+/,
};

export type Delimiter = keyof typeof DELIMITERS;
export type Sign = keyof typeof SIGNS;
/** `line` pairs each line with the next. `cells` and `spaces` give one column, of all that they separate. */
export type Separator = Delimiter | Sign | 'none' | 'line' | 'cells' | 'spaces';

export const SEPARATORS: readonly Separator[] = [
  ...(['none', 'tab', 'comma', 'semicolon', 'bar', 'dash', 'hyphen', 'equals', 'colon', 'arrow'] as const),
  ...(['slash', 'brackets', 'gap', 'space', 'script', 'line', 'cells', 'spaces'] as const),
];

const NUMBER_WITH_COMMA = /^[-−]?(\d{1,3}(,\d{3})+(\.\d+)?|\d+,\d+)$/;

export function isDelimiter(separator: Separator): separator is Delimiter {
  return separator in DELIMITERS;
}

export function isSign(separator: Separator): separator is Sign {
  return separator in SIGNS;
}

export function delimiterNamed(character: string): Separator | undefined {
  return SEPARATORS.find((separator) => isDelimiter(separator) && DELIMITERS[separator][0] === character);
}

/** An empty line gives a row with nothing in it. Past `most` cells, the rest of a line stays in its last. */
export function splitRows(text: string, separator: Separator, most = Infinity): readonly Row[] {
  if (isDelimiter(separator)) return delimitedRows(text, DELIMITERS[separator], most);
  const lines = splitLeniently('\t', text).map((row) => row.join('\t').trim());
  switch (separator) {
    case 'none':
      return lines.map((line) => [line]);
    case 'line': {
      const all = filledCells(lines);
      return range(Math.ceil(all.length / 2)).map((pair) => all.slice(2 * pair, 2 * pair + 2));
    }
    case 'cells':
      return lines.flatMap((line) => (line ? itemsOf(line) : [''])).map((item) => [item]);
    case 'spaces':
      return lines.flatMap(wordsOf).map((word) => [word]);
    default:
      return lines.map((line) => splitAtSign(line, separator, most));
  }
}

function delimitedRows(text: string, forms: string, most: number): readonly Row[] {
  const [delimiter] = [...forms].sort((a, b) => text.split(b).length - text.split(a).length);
  const anyForm = new RegExp(`[${forms.replace(delimiter, '')}]`);
  return splitLeniently(delimiter, text)
    .map((row) => (row.length === 1 ? row[0].split(anyForm) : row))
    .map((row) =>
      row.length > most ? [...row.slice(0, most - 1), filledCells(row.slice(most - 1)).join(delimiter)] : row,
    );
}

export function splitAtSign(line: string, sign: Sign, most: number): Row {
  const cells: string[] = [];
  let start = 0;
  for (const { 0: match, index } of line.matchAll(new RegExp(SIGNS[sign], `g${SIGNS[sign].flags}`))) {
    if (cells.length + 1 >= most) break;
    if (index === start) continue;
    cells.push(line.slice(start, index));
    start = index + match.length;
  }
  const rest = line.slice(start);
  if (sign !== 'brackets' || cells.length === 0) return [...cells, rest];
  return [...cells, rest.slice(0, -1)];
}

/** Where spaces follow the commas, 1,000 is one item. A label before them keeps its colon. */
export function itemsOf(line: string): string[] {
  if (NUMBER_WITH_COMMA.test(line)) return [line];
  const between = /,\s/.test(line)
    ? /[\t;|、，；،]|,(?!\d)|(?<!\d),|\s{2}|(?<=:\s|：)/
    : /[\t;|、，；،,]|\s{2}|(?<=:\s|：)/;
  return filledCells(line.split(between)).map((item) => item.trim().replace(/^"(.*)"$/s, '$1'));
}

/** Emoji need no spaces between them. */
export function wordsOf(line: string): string[] {
  return line.split(/\s+/).flatMap((word) => {
    const graphemes = /\p{L}/u.test(word) ? [] : graphemesOf(word);
    return graphemes.length > 0 && graphemes.every(isEmoji) ? graphemes : [word];
  });
}
