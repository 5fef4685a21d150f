import type { NamedFile } from '../names/read-names.ts';
import { type DeckSymbol, MAX_NAME_LENGTH } from './symbol.ts';

const JUNK_FILES = /^(thumbs\.db|ehthumbs\.db|desktop\.ini|icon\r|~\$.*)$/i;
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
  return /\.(csv|tsv|xlsx)$/i.test(path) ? 'names' : 'picture';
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

/** A row names the picture from that very file, or else from that file with any extension or none. */
export function applyNames(symbols: readonly DeckSymbol[], rows: readonly NamedFile[]): Naming {
  const exactKey = (file: string): string => baseName(file).normalize('NFKC').trim().toLowerCase();
  const looseKey = (file: string): string => exactKey(file).replace(EXTENSION, '');
  const filled = rows.filter(({ name }) => name !== '');
  const exact = new Map(filled.map((row) => [exactKey(row.file), row]));
  const loose = new Map(filled.map((row) => [looseKey(row.file), row]));
  const matches = symbols.map((symbol) =>
    symbol.kind === 'picture'
      ? (exact.get(exactKey(symbol.file)) ??
        exact.get(looseKey(symbol.file)) ??
        loose.get(looseKey(symbol.file)))
      : undefined,
  );
  const matched = new Set(matches);
  return {
    symbols: symbols.map((symbol, at) => ({
      ...symbol,
      name: matches[at]?.name.slice(0, MAX_NAME_LENGTH) ?? symbol.name,
    })),
    named: matches.filter((row) => row !== undefined).length,
    unmatched: [...exact.values()].filter((row) => !matched.has(row)).map(({ file }) => file),
  };
}
