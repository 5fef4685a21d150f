// What reading files gives, and how it joins a deck's symbols.
import type { Fault } from '../../shared/errors.ts';
import { readPastedList } from '../lists/pasted-list.ts';
import type { NamedFile } from '../lists/read-names.ts';
import { applyNames, type Naming } from './file-names.ts';
import { type Addition, addSymbols } from './list.ts';
import { type DeckSymbol, identityOf, MAX_WORD_LENGTH, type PictureSymbol } from './symbol.ts';
import { entryFits, wordSymbols } from './words.ts';

export interface FileFault {
  readonly file: string;
  readonly fault: Fault;
}

export type FileContent =
  | { readonly kind: 'picture'; readonly symbol: PictureSymbol; readonly warnings?: readonly Fault[] }
  | { readonly kind: 'names'; readonly rows: readonly NamedFile[] }
  /** Words, unless its rows turn out to name pictures. */
  | { readonly kind: 'text'; readonly text: string; readonly rows: readonly NamedFile[] }
  | { readonly kind: 'deck' }
  | { readonly kind: 'refused'; readonly fault: Fault };

/** What became of a file, or of one in a zip. */
export type Imported = FileContent & {
  /** With its folders. */
  readonly file: string;
  /** Its number in the zip. */
  readonly entry?: number;
  /** That of its text, and that of its name in the zip, if they had to be guessed or were chosen. */
  readonly encoding?: string;
  readonly nameEncoding?: string;
};

/** The encodings that the user chose for a zip's names, and for lists by their number in it. A lone list is 0. */
export interface ChosenEncodings {
  readonly names?: string;
  readonly lists?: Readonly<Record<number, string>>;
}

export interface ImportProgress {
  readonly done: number;
  readonly total: number;
}

export interface ImportSummary {
  readonly added: readonly DeckSymbol[];
  readonly duplicates: Addition['duplicates'];
  readonly refused: readonly FileFault[];
  readonly warnings: readonly FileFault[];
  readonly naming?: Omit<Naming, 'symbols'>;
}

const TOO_LONG: Fault = {
  code: 'word-too-long',
  message: 'word: too long',
  details: { most: MAX_WORD_LENGTH },
};

export function addImported(
  before: readonly DeckSymbol[],
  results: readonly Imported[],
): { symbols: DeckSymbol[]; summary: ImportSummary } {
  const pictures = results.filter((result) => result.kind === 'picture');
  const offered = pictures.map(({ symbol }) => symbol);
  const texts = results.filter((result) => result.kind === 'text');
  const lists = [
    ...results.filter((result) => result.kind === 'names'),
    ...texts.filter(({ rows }) => applyNames([...before, ...offered], rows).named > 0),
  ];
  // A text among the pictures of a zip or folder is a note about them.
  const isNote = ({ file, entry }: Imported): boolean =>
    pictures.length > 0 && (entry !== undefined || file.includes('/'));
  const words = texts.flatMap((one) =>
    lists.includes(one) || isNote(one) ? [] : readPastedList(one.text)[0].entries,
  );

  const { symbols: all, duplicates } = addSymbols(before, [
    ...offered,
    ...wordSymbols(words.filter(entryFits), before),
  ]);
  const { symbols, ...naming } = applyNames(
    all,
    lists.flatMap(({ rows }) => rows),
  );
  const summary: ImportSummary = {
    added: symbols.slice(before.length),
    duplicates,
    refused: [
      ...results.filter((result) => result.kind === 'refused'),
      ...words.filter((word) => !entryFits(word)).map(({ text }) => ({ file: text, fault: TOO_LONG })),
    ],
    warnings: pictures.flatMap(({ file, warnings = [] }) => warnings.map((fault) => ({ file, fault }))),
    naming: lists.length > 0 ? naming : undefined,
  };
  return { symbols, summary };
}

/**
 * Puts what the files give in another encoding in place of what they gave at `first`. Their pictures stay, with
 * whatever was done to them since.
 */
export function addReread(
  symbols: readonly DeckSymbol[],
  first: ImportSummary,
  results: readonly Imported[],
): ReturnType<typeof addImported> {
  const firstNames = new Map(first.added.map((symbol) => [identityOf(symbol), symbol.name]));
  const isNew = (symbol: DeckSymbol): boolean => firstNames.has(identityOf(symbol));
  const pictures = results.flatMap((result) => (result.kind === 'picture' ? [result.symbol] : []));
  const renamed = symbols.flatMap((symbol): DeckSymbol[] => {
    if (!isNew(symbol)) return [symbol];
    if (symbol.kind !== 'picture') return [];
    const { file, name } = pictures.find(({ picture }) => picture === symbol.picture) ?? symbol;
    return [
      { ...symbol, file, name: symbol.name === firstNames.get(identityOf(symbol)) ? name : symbol.name },
    ];
  });
  const { symbols: all, summary } = addImported(renamed, results);
  const added = [...all.slice(0, renamed.length).filter(isNew), ...summary.added];
  return { symbols: all, summary: { ...summary, added, duplicates: first.duplicates } };
}
