// What a table adds to a deck, and what in it cannot be added.

import { type Addition, addSymbols } from '../symbols/list.ts';
import type { DeckSymbol } from '../symbols/symbol.ts';
import { fitsSymbol, tidyWord, type WordEntry, wordSymbols } from '../symbols/words.ts';
import type { DeckPictures } from './guess/roles.ts';
import type { ListTable } from './list-table.ts';
import { applyNames, matchPictures } from './picture-names.ts';

export interface ListEntry extends WordEntry {
  readonly row: number;
  readonly file: string;
}

/** A `conflict` repeats a word with another translation, where a `repeat` loses nothing. */
export type Obstacle = 'no-word' | 'no-picture' | 'too-long' | 'conflict' | 'repeat';

export interface BlockedEntry extends ListEntry {
  readonly obstacle: Obstacle;
}

export interface ListEntries {
  readonly words: readonly ListEntry[];
  /** Of pictures that the deck has. */
  readonly names: readonly ListEntry[];
  readonly blocked: readonly BlockedEntry[];
}

export function deckPictures(symbols: readonly DeckSymbol[], expectsNames: boolean): DeckPictures {
  return {
    expectsNames,
    matches: (files) =>
      matchPictures(
        symbols,
        files.map((file) => ({ file })),
      ).size,
  };
}

export function entriesOf(table: ListTable, symbols: readonly DeckSymbol[]): ListEntries {
  const all = readRows(table);
  const naming = new Set(
    matchPictures(
      symbols,
      all.filter(({ text, file }) => text && file),
    ).values(),
  );
  // Beside translations, a word is worth having without its picture.
  const needsPictures = table.roles.includes('file') && !table.roles.includes('translation');
  const words = new Map<string, ListEntry>();

  function obstacleTo({ text, second }: ListEntry): Obstacle | undefined {
    if (text === '') return 'no-word';
    if (needsPictures) return 'no-picture';
    if (!fitsSymbol(text) || !fitsSymbol(second ?? '')) return 'too-long';
    const earlier = words.get(text);
    return earlier && (second === undefined || second === earlier.second ? 'repeat' : 'conflict');
  }

  const blocked = all.flatMap((entry) => {
    if (naming.has(entry)) return [];
    const obstacle = obstacleTo(entry);
    if (!obstacle) words.set(entry.text, entry);
    return obstacle ? { ...entry, obstacle } : [];
  });
  return { words: [...words.values()], names: all.filter((entry) => naming.has(entry)), blocked };
}

/** Each column of words in turn, with the translations that follow it. */
function readRows({ rows, roles, leftOut }: ListTable): ListEntry[] {
  const wordColumns = roles.flatMap((role, column) => (role === 'word' ? column : []));
  return wordColumns.flatMap((column, at) => {
    const [start, end] = [at > 0 ? column : 0, wordColumns[at + 1] ?? roles.length];
    const translation = roles.findIndex(
      (role, other) => role === 'translation' && other >= start && other < end,
    );
    return rows.flatMap((cells, row) => {
      const [text, second] = [cells[column], cells[translation] ?? ''].map(tidyWord);
      const file = cells[roles.indexOf('file')] ?? '';
      if (leftOut.has(row) || text + second + file === '') return [];
      return second ? { row, text, second, file } : { row, text, file };
    });
  });
}

/** Groups of words that differ only in case or width, which players may take for a match. */
export function nearTwins(words: readonly WordEntry[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const { text } of words) {
    const key = text.normalize('NFKC').toLowerCase();
    groups.set(key, [...(groups.get(key) ?? []), text]);
  }
  return [...groups.values()].filter(({ length }) => length > 1);
}

export function addEntries(
  symbols: readonly DeckSymbol[],
  { words, names }: Omit<ListEntries, 'blocked'>,
): Addition {
  return addSymbols(applyNames(symbols, names), wordSymbols(words, symbols));
}
