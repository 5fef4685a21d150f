// Chooses the columns of words and of translations. Each column gets marks against it for what makes it a poor side
// of a card, and the two with the fewest are taken, in their order.
import { range } from '../../../shared/numbers.ts';
import { isPictureFile } from '../../symbols/file-names.ts';
import { fitsSymbol } from '../../symbols/words.ts';
import { columnOf, filledCells, type Row } from '../table.ts';
import { type HeaderKind, headerKind } from './headers.ts';
import { distinctShare, scriptOf, share } from './likeness.ts';
import { isMarker, numberOf } from './numbering.ts';

export type Role = 'word' | 'translation' | 'file' | 'unused';

export interface DeckPictures {
  /** How many of these would name a picture of the deck. */
  matches(files: Row): number;
  /** Whether the list came with pictures, or was asked for as their names. */
  readonly expectsNames: boolean;
}

interface Column {
  readonly index: number;
  readonly header: string;
  readonly kind?: HeaderKind;
  /** By row, and without the empty ones. */
  readonly all: Row;
  readonly cells: Row;
}

const BY_HEADER: Partial<Record<HeaderKind, number>> = {
  word: -3,
  translation: -3,
  language: -1,
  reading: 1,
};
const ABBREVIATION = /^\(?\p{Ll}{1,5}\.\)?$/u;
const PHONETIC = /^[/[].*[/\]]$|[ˈˌːəɪʊʃʒŋæɔ].*[ˈˌːəɪʊʃʒŋ]/;
const KANA_OR_PINYIN = /^[\p{scx=Hiragana}\p{scx=Katakana}\s]+$|[āēīōūǎěǐǒǔǖǘǚǜáéíóúàèìòù]|[a-z][1-5]\b/u;
/** A list that begins with 1 and one of these teaches the numbers. */
const ONE =
  /^(one|first|eins?|une?|uno|um|een|één|e(n|tt)|jeden|bir|yksi|один|ένα|واحد|אחת|एक|一|いち|ichi|yī|하나|일|i)$/i;

export function guessRoles(
  body: readonly Row[],
  header: Row | undefined,
  width: number,
  pictures: DeckPictures,
): Role[] {
  const columns = range(width).map((index): Column => {
    const [all, text] = [columnOf(body, index), header?.[index] ?? ''];
    return { index, header: text, kind: headerKind(text), all, cells: filledCells(all) };
  });
  const present = columns.filter(({ cells }) => cells.length > 0);
  const file = present.length > 1 ? fileColumn(present, pictures) : undefined;
  const others = present.filter((column) => column !== file);
  const useful = others.filter((column) => !isBookkeeping(column, others));
  const sides = useful.length > 0 ? useful : others.slice(0, 1);
  const pairs = sideBySide(sides) ?? [bestPair(sides)];
  // A vocabulary may name pictures that are not here.
  const isFileUsed = file && (sides.length < 2 || pictures.matches(file.cells) > 0);
  return columns.map((column) => {
    if (column === file && isFileUsed) return 'file';
    if (pairs.some(([word]) => word === column)) return 'word';
    return pairs.some(([, translation]) => translation === column) ? 'translation' : 'unused';
  });
}

function fileColumn(columns: readonly Column[], { matches, expectsNames }: DeckPictures): Column | undefined {
  const most = Math.max(...columns.map(({ cells }) => matches(cells)));
  return (
    columns.find(({ cells }) => share(cells, isPictureFile) >= 0.5) ??
    columns.find(
      ({ kind, cells }) => kind === 'file' && share(cells, (cell) => /[\p{L}\p{N}]/u.test(cell)) >= 0.5,
    ) ??
    columns.find(({ cells }) => most >= (expectsNames ? 1 : cells.length / 2) && matches(cells) === most)
  );
}

/** Row numbers, links, notes, and categories, which have few values. */
function isBookkeeping(column: Column, columns: readonly Column[]): boolean {
  const { kind, cells } = column;
  if (kind === 'aside' || share(cells, (cell) => /^https?:/.test(cell)) >= 0.5) return true;
  const values = new Set(cells).size;
  if (scriptOf(cells) !== 'none') return cells.length >= 3 * values;
  if (values === 1 && cells.length > 2) return true;
  if (column !== columns[0] || !cells.every(isMarker)) return false;
  if (columns.length > 2 || cells.some((cell) => /\P{Nd}/u.test(cell))) return true;
  const countsRows = cells.length > 1 && cells.every((cell, at) => numberOf(cell) === at + 1);
  return countsRows && scriptOf(columns[1]?.cells ?? []) !== 'none' && !ONE.test(columns[1]?.cells[0] ?? '');
}

/** Two or more lists of pairs beside each other, as on a printed sheet. */
function sideBySide(columns: readonly Column[]): Column[][] | undefined {
  if (columns.length < 4 || columns.length % 2 === 1) return undefined;
  const pairs = range(columns.length / 2).map((pair) => columns.slice(2 * pair, 2 * pair + 2));
  const repeats = (trait: (column: Column) => string | undefined): boolean => {
    const [left, right] = pairs[0].map(trait);
    return left !== right && pairs.every(([word, other]) => trait(word) === left && trait(other) === right);
  };
  const areApart = pairs.every(
    ([word, other], at) =>
      other.index === word.index + 1 && (at === 0 || word.index > pairs[at - 1][1].index + 1),
  );
  if (columns[0].header !== '') return repeats(({ header }) => header) ? pairs : undefined;
  const areAlike = columns.every((column) => marksAgainst(column, columns) === 0);
  return areAlike && (areApart || repeats(({ cells }) => scriptOf(cells))) ? pairs : undefined;
}

function bestPair(columns: readonly Column[]): Column[] {
  const fewest = (among: readonly Column[], marks: (column: Column) => number): Column | undefined =>
    among.toSorted((a, b) => marks(a) - marks(b))[0];
  const one = fewest(columns, (column) => marksAgainst(column, columns));
  if (!one) return [];
  const rest = columns.filter((column) => column !== one);
  const other = fewest(
    rest,
    (column) => marksAgainst(column, columns) + (restates(column, one, rest) ? 1 : 0),
  );
  if (!other) return [one];
  const [left, right] = one.index < other.index ? [one, other] : [other, one];
  const isTurned = left.kind !== right.kind && (left.kind === 'translation' || right.kind === 'word');
  return isTurned ? [right, left] : [left, right];
}

function marksAgainst(column: Column, columns: readonly Column[]): number {
  const { kind, all, cells } = column;
  const most = (test: (cell: string) => boolean, among = cells): boolean => share(among, test) > 0.5;
  const isBesideHan = columns.some(
    (other) => other !== column && share(other.cells, (cell) => /\p{sc=Han}/u.test(cell)) >= 0.3,
  );
  const faults = [
    cells.length < all.length / 2,
    distinctShare(cells) <= 0.8 || most((cell) => ABBREVIATION.test(cell)),
    scriptOf(cells) === 'none',
    most((cell) => !fitsSymbol(cell) || /\s.*\s.*[.。]$/.test(cell)),
    most((cell) => PHONETIC.test(cell)),
    isBesideHan && most((cell) => KANA_OR_PINYIN.test(cell)),
  ];
  return 2 * faults.filter(Boolean).length + ((kind && BY_HEADER[kind]) ?? 0);
}

/** Whether the column has the words again: inflected, or in Latin letters before a further column in them. */
function restates(column: Column, words: Column, others: readonly Column[]): boolean {
  const stemOf = (word: string): string => word.toLowerCase().split(' ').at(-1)?.slice(0, 3) ?? '';
  if (share(column.all, (cell, row) => cell.toLowerCase().includes(stemOf(words.all[row]))) > 0.6)
    return true;
  const isLatin = ({ cells }: Column): boolean => scriptOf(cells) === 'latin';
  const isFollowed = others.some((other) => other.index > column.index && isLatin(other));
  return !column.kind && scriptOf(words.cells) === 'other' && isLatin(column) && isFollowed;
}
