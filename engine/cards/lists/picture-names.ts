// Finds the picture that a list's row means by its file, and gives it the row's words.
import { withoutExtension } from '../symbols/file-names.ts';
import { indexOfSymbol } from '../symbols/list.ts';
import { type DeckSymbol, MAX_NAME_LENGTH, withPicture } from '../symbols/symbol.ts';
import { fitsSymbol, type WordEntry, wordSymbols } from '../symbols/words.ts';

/** Its folders and name, from the name backwards. */
const partsOf = (path: string): string[] =>
  path
    .normalize('NFKC')
    .toLowerCase()
    .split(/[/\\]/)
    .map((part) => part.trim())
    .reverse();

const exact = (name: string): string => name;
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
