import type { NamedFile } from '../lists/read-names.ts';
import { type DeckSymbol, MAX_NAME_LENGTH } from './symbol.ts';

const JUNK_FILES = /^(thumbs\.db|ehthumbs\.db|desktop\.ini|icon\r|~\$.*)$/i;
/** Excel saves UTF-16 as `.txt`. The reader of name lists explains that it cannot open `.xls` and `.ods`. */
const NAME_LIST = /\.(csv|tsv|txt|xlsx?|ods)$/i;
const EXTENSION = /\.(png|apng|jpe?g|jfif|webp|gif|avif|bmp|svg|hei[cf]|tiff?)$/i;

/** macOS spells accents and dakuten in file names as separate characters, unlike any keyboard. */
export function baseName(path: string): string {
  return (path.split(/[/\\]/).at(-1) ?? path).normalize();
}

/** What operating systems and editors leave in folders and zips. */
export function isJunk(path: string): boolean {
  const hidden = path.split('/').some((part) => part === '__MACOSX' || /^\.[^.]/.test(part));
  return hidden || JUNK_FILES.test(baseName(path));
}

export function roleOf(path: string): 'zip' | 'names' | 'picture' {
  if (/\.zip$/i.test(path)) return 'zip';
  return NAME_LIST.test(path) ? 'names' : 'picture';
}

export function nameFromFile(path: string): string {
  return baseName(path).replace(EXTENSION, '').replaceAll('_', ' ').trim().slice(0, MAX_NAME_LENGTH);
}

/** The order of a file manager, with 2 before 10. */
export const compareFileNames = new Intl.Collator('en', { numeric: true }).compare;

export interface Naming {
  readonly symbols: DeckSymbol[];
  readonly named: number;
  /** The files in the list that no picture came from. */
  readonly unmatched: string[];
}

const exactKey = (file: string): string => baseName(file).normalize('NFKC').trim().toLowerCase();
const withoutExtension = (file: string): string => exactKey(file).replace(EXTENSION, '');
/** A spreadsheet turns 007 into 7. */
const withoutZeros = (file: string): string => withoutExtension(file).replace(/^0+(?=\d+$)/, '');

/** A row names the picture from that very file. Rows and pictures that are left then match more loosely. */
export function applyNames(symbols: readonly DeckSymbol[], rows: readonly NamedFile[]): Naming {
  const names = new Map<DeckSymbol, string>();
  let unmatched = rows;
  for (const keyOf of [exactKey, withoutExtension, withoutZeros]) {
    const offered = new Map(unmatched.map(({ file, name }) => [keyOf(file), name]));
    const taken = new Set<string>();
    for (const symbol of symbols) {
      if (symbol.kind !== 'picture' || names.has(symbol)) continue;
      const name = offered.get(keyOf(symbol.file));
      if (name === undefined) continue;
      names.set(symbol, name.slice(0, MAX_NAME_LENGTH));
      taken.add(keyOf(symbol.file));
    }
    unmatched = unmatched.filter(({ file }) => !taken.has(keyOf(file)));
  }
  return {
    symbols: symbols.map((symbol) => ({ ...symbol, name: names.get(symbol) ?? symbol.name })),
    named: names.size,
    unmatched: unmatched.map(({ file }) => file),
  };
}
