// Tries each separator on the list, and takes the surest kind that gives most lines a second cell: a tab, then a
// sign that words rarely hold, then one that they often hold, which must also give two columns of distinct words.
import { range } from '../../../shared/numbers.ts';
import { isPictureFile } from '../../symbols/file-names.ts';
import { fitsSymbol, isEmoji } from '../../symbols/words.ts';
import { isDelimiter, itemsOf, SEPARATORS, type Separator, splitRows, wordsOf } from '../separators.ts';
import { columnOf, filledCells, isFilled, type Row } from '../table.ts';
import { isHeader } from './headers.ts';
import { commonest, distinctShare, scriptOf, share } from './likeness.ts';
import { isMarker, isNumbered, withoutBullet, withoutNumber } from './numbering.ts';
import { isMarkedTitle } from './titles.ts';

const SAMPLED_LINES = 200;
const SAMPLED_LETTERS = 20_000;
const MOST_TITLES = 3;
const MOST_LINES = 0.6;
/** Tabs get into a list by no accident, but a meaning may run over several lines without one. */
const MOST_LINES_FOR_TABS = 0.25;
const TYPED: readonly Separator[] = ['dash', 'equals', 'arrow', 'colon'];
const SURE: readonly Separator[] = ['bar', 'semicolon', 'comma', ...TYPED];
/** With the share of the lines and the number of them that each needs. */
const UNSURE: readonly (readonly [Separator, number, number])[] = [
  ['gap', MOST_LINES, 2],
  ['script', 0.75, 2],
  ['comma', 0.75, 2],
  ['slash', 0.9, 3],
  ['brackets', 0.9, 3],
  ['hyphen', 0.9, 5],
];

interface Trial {
  readonly separator: Separator;
  /** Those that it splits, without a leading number. */
  readonly pairs: readonly Row[];
  /** Of the lines, those that hold it. */
  readonly reach: number;
  readonly rows: readonly Row[];
}

function sampleOf(text: string): string {
  return text.slice(0, SAMPLED_LETTERS).split('\n', SAMPLED_LINES).join('\n');
}

function tryOut(text: string, separator: Separator): Trial {
  const rows = splitRows(text, separator)
    .filter((row) => isFilled(row) && !(filledCells(row).length === 1 && isMarkedTitle(filledCells(row)[0])))
    .map((row) => row.map((cell) => cell.trim()));
  const pairs = rows
    .map(filledCells)
    .map((row) => (isMarker(row[0]) ? row.slice(1) : row))
    .filter(({ length }) => length > 1);
  const holds = (row: Row): boolean => (isDelimiter(separator) ? row : filledCells(row)).length > 1;
  const top = rows.findIndex(holds);
  const body = top <= MOST_TITLES && rows.filter(holds).length > 1 ? rows.slice(top) : rows;
  return { separator, pairs, reach: share(body, holds), rows: body };
}

/** Those that make a difference to this list. */
export function usefulSeparators(text: string): Separator[] {
  const sample = sampleOf(text);
  const lines = JSON.stringify(splitRows(sample, 'none'));
  return SEPARATORS.filter(
    (separator) => separator === 'none' || JSON.stringify(splitRows(sample, separator)) !== lines,
  );
}

export function guessSeparator(text: string): Separator {
  const sample = sampleOf(text);
  const lines = filledCells(splitRows(sample, 'none').flat());
  const tab = tryOut(sample, 'tab');
  if (tab.pairs.length > MOST_LINES_FOR_TABS * lines.length) {
    return tab.rows.length <= 2 && isGridOfWords(tab) ? 'cells' : 'tab';
  }
  const sure = surest(sample, lines);
  const unnumbered = isNumbered(lines) ? lines.map(withoutNumber) : lines;
  if (runsOn(unnumbered, sure)) return 'cells';
  return (
    sure?.separator ?? unsure(unnumbered.join('\n')) ?? besideNumbers(sample) ?? withoutColumns(sample, lines)
  );
}

/** Of those that reach about equally far, the one that comes first in the lines. */
function surest(sample: string, lines: Row): Trial | undefined {
  // A space after a comma shows that a person typed it, perhaps inside a word or a meaning.
  const typedCommas = share(lines, (line) => /^[^,"]*(,\s|[，、،])/.test(line)) > 0.5;
  const trials = SURE.filter((separator) => separator !== 'comma' || !typedCommas)
    .map((separator) => tryOut(sample, separator))
    .filter(({ pairs, rows }) => pairs.length > 0 && pairs.length >= MOST_LINES_FOR_TABS * rows.length);
  const furthest = Math.max(...trials.map(({ reach }) => reach));
  // People mix their signs.
  const typed = trials.filter(({ separator }) => TYPED.includes(separator));
  if (furthest < MOST_LINES) {
    const together = typed.reduce((sum, { reach }) => sum + reach, 0);
    return together >= 0.9 ? typed.sort((a, b) => b.reach - a.reach)[0] : undefined;
  }
  const best = trials.filter(({ reach }) => reach >= Math.max(MOST_LINES, furthest - 0.15));
  const start = ({ rows }: Trial): number => columnOf(rows, 0).join('').length / rows.length;
  // Where cells end in semicolons, commas are text.
  return best
    .filter(
      ({ separator }) => separator !== 'comma' || !best.some((other) => other.separator === 'semicolon'),
    )
    .sort((a, b) => start(a) - start(b))[0];
}

/** Whether the lines only wrap a run of words. */
function runsOn(lines: Row, sure: Trial | undefined): boolean {
  const items = lines.map(itemsOf);
  if (sure && sure.separator !== 'colon' && !isDelimiter(sure.separator)) return false;
  if (lines.length === 1 && sure?.separator !== 'colon') return items[0].length > 1;
  if (sure && isDelimiter(sure.separator)) {
    const width = commonest(sure.rows.map(({ length }) => length));
    const isRagged = sure.separator === 'comma' && share(sure.rows, ({ length }) => length === width) < 0.5;
    return (sure.rows.length <= 2 || isRagged) && isGridOfWords(sure);
  }
  const runs = items.filter(({ length }) => length > (sure ? 3 : 2));
  const isMostlyRuns =
    runs.flat().length > MOST_LINES * items.flat().length && runs.length >= lines.length / 2;
  return isMostlyRuns && (sure !== undefined || isGridOfWords({ rows: runs, pairs: runs }));
}

/** Three or more full columns with no header, of which none is of files or in another script. */
function isGridOfWords({ rows, pairs }: Pick<Trial, 'rows' | 'pairs'>): boolean {
  if (share(pairs, ({ length }) => length > 2) < 0.5 || isHeader(rows[0], rows.slice(1))) return false;
  if (rows.some((row) => row.some((cell, at) => isPictureFile(cell) || (cell === '' && row[at + 1]))))
    return false;
  return (
    pairs.length === 1 || new Set(range(3).map((column) => scriptOf(columnOf(pairs, column)))).size === 1
  );
}

function unsure(sample: string): Separator | undefined {
  return UNSURE.find(([separator, reach, least]) => {
    const trial = tryOut(sample, separator);
    // Endings and genders, as in "der Hund, -e" and "vaca (f)", are no words of their own.
    const isOfWords = (cells: Row): boolean =>
      distinctShare(cells) >= 0.75 && share(cells, (cell) => /^[-–~¨]/.test(withoutBullet(cell))) < 0.5;
    const columns = [0, 1].map((column) => columnOf(trial.pairs, column));
    return (
      trial.reach >= reach && trial.pairs.length >= least && (separator === 'gap' || columns.every(isOfWords))
    );
  })?.[0];
}

/** A column of plain numbers beside one of words, or a lone column with empty ones beside it. */
function besideNumbers(sample: string): Separator | undefined {
  return (['tab', ...SURE] as const).find((separator) => {
    const { rows, reach } = tryOut(sample, separator);
    const fits = (row: Row): boolean => {
      const [first, second] = filledCells(row);
      if (second === undefined) return row.length > 1;
      return /^\p{Nd}+$/u.test(first) && (separator !== 'comma' || !/^\d/.test(second));
    };
    return reach >= MOST_LINES && share(rows, fits) >= MOST_LINES;
  });
}

function withoutColumns(sample: string, lines: Row): Separator {
  const isRun = (line: string): boolean => {
    const isOfSigns = /^[\p{Nd} ]+$/u.test(line) || (!/\p{L}/u.test(line) && wordsOf(line).every(isEmoji));
    if (isOfSigns) return wordsOf(line).length > (lines.length > 1 ? 2 : 1);
    return (!fitsSymbol(line) || lines.length === 1) && wordsOf(line).length > 5 && !/[.?!]/.test(line);
  };
  if (share(lines, isRun) >= 0.5 && (lines.length <= 2 || lines.every(isRun))) return 'spaces';
  const blocks = filledCells(sample.split(/\n\s*\n/)).map((block) => filledCells(block.split('\n')));
  const pairs = splitRows(sample, 'line').map((pair) => pair.map((line) => scriptOf([withoutNumber(line)])));
  const alternates = pairs[0]?.[0] !== pairs[0]?.[1] && pairs.every((pair) => `${pair}` === `${pairs[0]}`);
  return pairs.length > 2 && (alternates || blocks.every(({ length }) => length === 2)) ? 'line' : 'none';
}
