// Takes off what the program that wrote a list put around its words.
import { splitLines } from '../../shared/text.ts';
import { visibleText } from '../symbols/words.ts';
import { HEADING_MARK, splitLeniently, tabbedText } from './delimited.ts';
import { htmlText } from './markup.ts';
import { delimiterNamed, type Separator, splitRows } from './separators.ts';
import { filledCells } from './table.ts';

export interface Unwrapped {
  readonly text: string;
  /** If the list states it. */
  readonly separator?: Separator;
}

const ANKI_HEADER = /^#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)$/;
const ANKI_DELIMITERS: Record<string, string> = {
  comma: ',',
  semicolon: ';',
  pipe: '|',
  colon: ':',
  space: ' ',
};
const CONTROL = /[^\P{Cc}\s\x85]/gu;
const EXCEL_HINT = /^"?sep=(.)"?[,;\t]*$/i;
const CODE_FENCE = /^\s*```/;
/** Across the page, or under a heading. */
const RULE = /^(?=.*([-=_─]{3}|(\* ?){3}|\|[ :]*-.*\|))[-=_*─|:+\s]+$/;
/** Older versions of Anki write HTML without saying so. */
const HTML_FIELD = /&nbsp;|<\/(div|sup|sub|ruby)>|\S<br ?\/?>\S|\[sound:/;
const LONGEST_LINE_OF_PAIRS = 40_000;
/** Stars inside a word or between numbers are signs. */
const EMPHASIS =
  /(?<![\p{L}\p{N}*_])(\*{1,3}|__|`)(?=[^\s*_])([^*`\t\n]*?[^\s*_`])\1(?![\p{sc=Latin}\p{N}*])/gu;
/** Anki writes a reading after its kanji, and a space before them to show where they begin. */
const FURIGANA = /(?:(?<=[\p{sc=Hiragana}\p{sc=Katakana}\]]) )?([\p{sc=Han}々ヶ]{1,20})\[[^\]\t\n]+\]/gu;

export function unwrapList(pasted: string): Unwrapped {
  const lines = splitLines(visibleText(pasted).replace(CONTROL, '').replace(FURIGANA, '$1'));
  const top = lines.findIndex((line) => line.trim() !== '');
  const firstNote = lines.findIndex((line, at) => at >= top && !ANKI_HEADER.test(line));
  if (firstNote > top) {
    return { text: ankiText(lines.slice(top, firstNote), lines.slice(firstNote)), separator: 'tab' };
  }
  if (pasted.includes('\t') && HTML_FIELD.test(pasted)) return { text: ankiText(['#html:true'], lines) };
  const [, hint] = EXCEL_HINT.exec(lines[top] ?? '') ?? [];
  const body = withoutRules(lines.slice(hint ? top + 1 : top).filter((line) => !CODE_FENCE.test(line)));
  const text = body.join('\n').replace(EMPHASIS, '$2');
  const isOneLine = filledCells(body).length === 1 && text.length < LONGEST_LINE_OF_PAIRS;
  return { text: isOneLine ? withRecordsAsLines(text) : text, separator: delimiterNamed(hint) };
}

/** A rule under the first line, or under that of a table, makes it a heading. Any other is an empty line. */
function withoutRules(lines: readonly string[]): string[] {
  const isRule = lines.map((line) => RULE.test(line));
  const top = isRule.indexOf(false);
  const isUnderlined = (at: number): boolean =>
    isRule[at + 1] &&
    (at === top ? !isRule[at + 3] : /^\s*\|/.test(lines[at + 1]) && !lines[at - 1]?.includes('|'));
  return lines.map((line, at) => {
    if (isRule[at]) return '';
    return isUnderlined(at) ? line.replace(/^[|\s"]*(?=\S)/, `$&${HEADING_MARK}`) : line;
  });
}

function ankiText(headerLines: readonly string[], lines: readonly string[]): string {
  const headers = new Map(
    headerLines.map((line) => ANKI_HEADER.exec(line) ?? []).map(([, key, value]) => [key, value]),
  );
  const named = headers.get('separator') ?? '';
  const delimiter = ANKI_DELIMITERS[named.trim().toLowerCase()] ?? (/^[,;|:]$/.test(named) ? named : '\t');
  const bookkeeping = [...headers]
    .filter(([key]) => key.endsWith(' column'))
    .map(([, column]) => Number(column) - 1);
  const shown = (field: string): string =>
    (headers.get('html')?.trim() === 'true' ? htmlText(field) : field)
      .replace(/\[sound:.*?\]/g, '')
      .replace(/\{\{c\d+::(.*?)(?:::.*?)?\}\}/g, '$1');
  const notes = splitLeniently(delimiter, lines.join('\n'));
  return tabbedText(
    notes.map((note) => note.filter((_, column) => !bookkeeping.includes(column)).map(shown)),
  );
}

/** A whole list of pairs may stand on one line, as in "perro,dog;gato,cat". */
function withRecordsAsLines(line: string): string {
  const texts = (['semicolon', 'comma'] as const).map((between) =>
    filledCells(splitRows(line.trim(), between)[0]).join('\n'),
  );
  const isOfPairs = (text: string): boolean =>
    (['tab', 'comma', 'dash', 'equals', 'colon', 'arrow'] as const).some((within) =>
      splitRows(text, within).every((row) => filledCells(row).length === 2),
    );
  return texts.find((text) => text.includes('\n') && isOfPairs(text)) ?? line;
}
