// Numbers, bullets and closing signs belong to a column, not to one cell: "1. Mai" alone keeps its number.
import { isPictureFile } from '../../symbols/file-names.ts';
import { filledCells, type Row } from '../table.ts';
import { distinctShare, share } from './likeness.ts';

/** Word's bullets are private-use characters. A dash or a star is a bullet only before a space, unlike in -3. */
const BULLET = /^(?:[•◦▪▫‣・➢➤❖\uf000-\uf0ff]|[-*+–·●○■□☐✓>](?=\s)|o(?=\t))\s*(?:\[[ x]\]\s+)?(?=\S)/;
const NUMBER = new RegExp(
  String.raw`^(?:[(（[#]?(?<digits>\p{Nd}{1,4})(?:[.．]?[)）\]、]|[.．]-?(?!\p{Nd})|\s?[-–:：](?!\s*\p{Nd}))` +
    String.raw`|(?<circled>[①-⒛])|[(（]?(?<letter>\p{L}|[ivx]{2,5}|[IVX]{2,5})[.．)）、]` +
    String.raw`|(?<bare>\p{Nd}{1,4})\s(?=\s*\p{L}\P{Nd}*$))\s*(?=\S)`,
  'u',
);
const CLOSING_SIGN = /(?<=\S)(?:\s*[,;:=，、；：]+|\s+[-–])$/;
const HAN_DIGITS = '一二三四五六七八九十';
const ROMAN = ['', 'x', 'xx', 'xxx']
  .flatMap((tens) => ' i ii iii iv v vi vii viii ix'.split(' ').map((units) => tens + units))
  .slice(1);
const MOST_OF_A_COLUMN = 0.6;

/** A number in the digits of any script. Unicode keeps each script's ten in order. */
export function numberOf(digits: string): number {
  const isDigit = (code: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(code));
  return [...digits].reduce((number, digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let before = 0;
    while (isDigit(code - before - 1)) before++;
    return 10 * number + (before % 10);
  }, 0);
}

/** Whether a cell holds nothing but a row's number or bullet. */
export function isMarker(cell: string): boolean {
  return /^\p{Nd}{1,4}$/u.test(cell) || withoutNumber(`${cell}\tx`).replace(BULLET, '') === 'x';
}

export function hasNumber(cell: string): boolean {
  return NUMBER.test(cell) && !isPictureFile(cell);
}

export function withoutNumber(cell: string): string {
  return cell.replace(NUMBER, '');
}

export function withoutBullet(cell: string): string {
  return cell.replace(BULLET, '');
}

/** Whether the column's cells begin with numbers that only count its rows. */
export function isNumbered(column: Row): boolean {
  const cells = filledCells(column);
  const numbered = cells.filter(hasNumber);
  const markers = numbered.map((cell) => NUMBER.exec(cell)?.groups ?? {});
  if (markers.length < Math.max(2, cells.length / 2)) return false;
  // "1 o'clock" and "2 o'clock" differ in nothing else.
  if (distinctShare(numbered.map(withoutNumber)) <= 0.5) return false;
  const romans = markers.map(({ letter = '' }) => ROMAN.indexOf(letter.toLowerCase()));
  const ordinals = romans.includes(-1) ? markers.map(ordinalOf) : romans;
  const steps = ordinals.slice(1).map((ordinal, at) => ordinal - ordinals[at]);
  const countsUp = share(steps, (step) => step === 1) >= 0.5;
  if (markers.some(({ bare }) => bare)) return countsUp && steps.length > 1;
  if (markers.some(({ letter }) => letter)) return countsUp;
  // Rows of a numbered list may have been deleted or shuffled, where a few dates lie far apart.
  return (
    countsUp || steps.length >= 5 || (steps.length > 1 && share(steps, (step) => step > 0 && step <= 5) > 0.5)
  );
}

/** Whether the columns go on counting from one to the next, so that they are one list. */
export function continuesNumbering(columns: readonly Row[]): boolean {
  const numbers = columns.flat().flatMap((cell) => NUMBER.exec(cell)?.groups?.digits ?? []);
  return columns.length > 1 && numbers.length > columns[0].length && distinctShare(numbers) === 1;
}

function ordinalOf({ digits, bare, circled, letter }: Record<string, string | undefined>): number {
  if (letter) return HAN_DIGITS.indexOf(letter) + 1 || letter.charCodeAt(0);
  return numberOf(digits ?? bare ?? circled?.normalize('NFKC').replace(/\D/g, '') ?? '');
}

/** Without a sign that closes most of its cells, as where each line ends in a comma. */
export function withoutClosingSigns(column: Row): Row {
  const closed = filledCells(column).map((cell) => CLOSING_SIGN.test(cell));
  const isHabit = closed.length > 1 && share(closed, Boolean) >= MOST_OF_A_COLUMN;
  // A sum may end in its equals sign.
  const isSum = (cell: string): boolean => /\d\s*=$/.test(cell);
  return isHabit ? column.map((cell) => (isSum(cell) ? cell : cell.replace(CLOSING_SIGN, ''))) : column;
}
