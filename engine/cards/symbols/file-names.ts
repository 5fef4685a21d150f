import type { NamedFile } from '../lists/read-names.ts';
import { type DeckSymbol, MAX_NAME_LENGTH } from './symbol.ts';

const JUNK_FILES = /^(thumbs\.db|ehthumbs\.db|desktop\.ini|icon\r|~\$.*)$/i;
/** Excel saves UTF-16 as `.txt`. The reader of name lists explains that it cannot open `.xls` and `.ods`. */
const NAME_LIST = /\.(csv|tsv|txt|xlsx?|ods)$/i;
const PICTURE_ENDING = '\\.(png|apng|jpe?g|jfif|webp|gif|avif|bmp|svg|hei[cf]|hif|tiff?)';
const EXTENSION = new RegExp(`${PICTURE_ENDING}$`, 'i');
/** Metadata, edits and the films of live photos; web pages, documents and sources that come with clip art. */
const SIDECAR =
  /\.(json|xmp|xml|aae|thm|pp3|dop|mov|mp4|mp|m4v|3gp|mp3|wav|html?|css|js|url|webloc|lnk|md|rtf|docx?|pdf|eps|ai|ttf|otf|woff2?|ini|db|log)$/i;
const NOTICE =
  /(licen[cs]e|licencia|lizenz|read[ _-]?me|copying|copyright|credits|attribution|terms[ _-]of[ _-]use|changelog|利用規約|ライセンス|はじめに|お読み|说明|說明|라이선스)[^.]*(\.txt)?$/i;

/** macOS spells accents and dakuten in file names as separate characters, unlike any keyboard. */
export function baseName(path: string): string {
  return (path.split(/[/\\]/).at(-1) ?? path).normalize();
}

/** What operating systems and editors leave in folders and zips. */
export function isJunk(path: string): boolean {
  const hidden = path.split('/').some((part) => part === '__MACOSX' || /^\.[^.]/.test(part));
  return hidden || JUNK_FILES.test(baseName(path));
}

/** What comes with pictures in albums and downloads, and is neither one of them nor their names. */
export function isSidecar(path: string): boolean {
  return !EXTENSION.test(path) && (SIDECAR.test(path) || NOTICE.test(baseName(path)));
}

export function mentionsPictures(text: string): boolean {
  return new RegExp(`${PICTURE_ENDING}\\b`, 'i').test(text);
}

export function roleOf(path: string): 'zip' | 'names' | 'picture' {
  if (/\.(zip|digspot)$/i.test(path)) return 'zip';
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
 * A row names the picture from that very file. Rows and pictures that are left then match by fewer of their
 * folders, and by their names more loosely. Further cuts of a picture keep their names.
 */
export function applyNames(symbols: readonly DeckSymbol[], rows: readonly NamedFile[]): Naming {
  const names = new Map<DeckSymbol, string>();
  const pictures = symbols.flatMap((symbol) =>
    symbol.kind === 'picture' && !symbol.cut ? [{ symbol, parts: partsOf(symbol.file) }] : [],
  );
  let unmatched = rows.map((row) => ({ ...row, parts: partsOf(row.file) }));
  const deepest = Math.max(0, ...pictures.map(({ parts }) => parts.length));
  for (let depth = deepest; depth > 0; depth--) {
    for (const loosen of [exact, withoutExtension, withoutZeros]) {
      const keyOf = ([name, ...folders]: string[]): string =>
        [loosen(name), ...folders].slice(0, depth).join('/');
      const offered = new Map(unmatched.map(({ parts, name }) => [keyOf(parts), name]));
      const taken = new Set<string>();
      for (const { symbol, parts } of pictures) {
        const name = offered.get(keyOf(parts));
        if (name === undefined || names.has(symbol)) continue;
        names.set(symbol, name.slice(0, MAX_NAME_LENGTH));
        taken.add(keyOf(parts));
      }
      unmatched = unmatched.filter(({ parts }) => !taken.has(keyOf(parts)));
    }
  }
  return {
    symbols: symbols.map((symbol) => ({ ...symbol, name: names.get(symbol) ?? symbol.name })),
    named: names.size,
    unmatched: unmatched.map(({ file }) => file),
  };
}
