// Pictures' files by their names, and the lists that give those pictures other names.

import { indexOfSymbol } from './list.ts';
import { type DeckSymbol, MAX_NAME_LENGTH, withPicture } from './symbol.ts';
import { fitsSymbol, type WordEntry, wordSymbols } from './words.ts';

export interface NamedFile {
  /** As the list writes it, with or without an extension. */
  file: string;
  /** May hold line breaks. */
  name: string;
}

const EXTENSION = /\.(png|apng|jpe?g|jfif|webp|gif|avif|bmp|svg|hei[cf]|hif|tiff?)$/i;

export function isPictureFile(path: string): boolean {
  return EXTENSION.test(path);
}

/** macOS spells accents and dakuten in file names as separate characters, unlike any keyboard. */
export function baseName(path: string): string {
  return (path.split(/[/\\]/).at(-1) ?? path).normalize();
}

export function nameFromFile(path: string): string {
  return baseName(path).replace(EXTENSION, '').replaceAll('_', ' ').trim().slice(0, MAX_NAME_LENGTH);
}

/** Its folders and name, from the name backwards. */
const partsOf = (path: string): string[] =>
  path
    .normalize('NFKC')
    .toLowerCase()
    .split(/[/\\]/)
    .map((part) => part.trim())
    .reverse();

const exact = (name: string): string => name;
const withoutExtension = (name: string): string => name.replace(EXTENSION, '');
/** A spreadsheet turns 007 into 7. */
const withoutZeros = (name: string): string => withoutExtension(name).replace(/^0+(?=\d+$)/, '');

/**
 * The row for each picture that has one: that of its very file. Rows and pictures that are left then match by fewer
 * of their folders, and by their names more loosely. Further cuts of a picture have none.
 */
export function matchPictures<Row extends { readonly file: string }>(
  symbols: readonly DeckSymbol[],
  rows: readonly Row[],
): Map<DeckSymbol, Row> {
  const matches = new Map<DeckSymbol, Row>();
  const pictures = symbols.flatMap((symbol) =>
    symbol.kind === 'picture' && !symbol.cut ? [{ symbol, parts: partsOf(symbol.file) }] : [],
  );
  let unmatched = rows.map((row) => ({ row, parts: partsOf(row.file) }));
  const deepest = Math.max(0, ...pictures.map(({ parts }) => parts.length));
  for (let depth = deepest; depth > 0; depth--) {
    for (const loosen of [exact, withoutExtension, withoutZeros]) {
      const keyOf = ([name, ...folders]: string[]): string =>
        [loosen(name), ...folders].slice(0, depth).join('/');
      const offered = new Map(unmatched.map(({ parts, row }) => [keyOf(parts), row]));
      const taken = new Set<string>();
      for (const { symbol, parts } of pictures) {
        const row = offered.get(keyOf(parts));
        if (row === undefined || matches.has(symbol)) continue;
        matches.set(symbol, row);
        taken.add(keyOf(parts));
      }
      unmatched = unmatched.filter(({ parts }) => !taken.has(keyOf(parts)));
    }
  }
  return matches;
}

/** A row gives its picture a name. With a translation too, it becomes a word that the picture shows. */
export function applyNames(
  symbols: readonly DeckSymbol[],
  rows: readonly (WordEntry & { readonly file: string })[],
): DeckSymbol[] {
  const matches = matchPictures(symbols, rows);
  const named = [...symbols];
  symbols.forEach((symbol, at) => {
    const row = matches.get(symbol);
    if (!row) return;
    const picture = { ...symbol, name: row.text.slice(0, MAX_NAME_LENGTH) };
    const [word] = wordSymbols([row], named);
    const isWord = row.second && [row.text, row.second].every(fitsSymbol) && indexOfSymbol(named, word) < 0;
    named[at] = isWord && !symbol.second ? withPicture(word, picture) : picture;
  });
  return named;
}
