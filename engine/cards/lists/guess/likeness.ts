// How the cells of a list resemble each other. Every guess about its rows and columns rests on these.
import { filledCells, type Row } from '../table.ts';

export function share<Item>(items: readonly Item[], test: (item: Item, at: number) => boolean): number {
  return items.length > 0 ? items.filter(test).length / items.length : 0;
}

export function distinctShare(cells: Row): number {
  return new Set(cells).size / cells.length;
}

export function commonest<Item>(items: readonly Item[]): Item | undefined {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** How a cell begins: with a word in capitals, one capital, a small letter, a letter without case, or none. */
export function initialOf(cell: string): 'capitals' | 'capital' | 'small' | 'caseless' | 'none' {
  const [letter] = /\p{L}/u.exec(cell) ?? [];
  if (!letter) return 'none';
  if (/\p{Lu}/u.test(letter)) return /^\P{L}*\p{Lu}{4}/u.test(cell) ? 'capitals' : 'capital';
  return /\p{Ll}/u.test(letter) ? 'small' : 'caseless';
}

/** Whether nearly all the other cells begin in one way, and this one has a letter and begins in another. */
export function standsOut(cell: string, others: Row): boolean {
  const initials = filledCells(others).map(initialOf);
  const usual = commonest(initials);
  const own = initialOf(cell);
  return own !== usual && own !== 'none' && share(initials, (initial) => initial === usual) >= 0.9;
}

export function scriptOf(cells: Row): 'latin' | 'other' | 'none' | undefined {
  const scriptOfOne = (cell: string) => {
    if (/[^\P{L}\p{sc=Latin}]/u.test(cell)) return 'other';
    return /\p{L}/u.test(cell) ? 'latin' : 'none';
  };
  return commonest(filledCells(cells).map(scriptOfOne));
}

function runsOf(cell: string): string[] {
  const padded = ` ${cell.toLowerCase()} `;
  return [1, 2, 3].flatMap((length) =>
    Array.from({ length: padded.length - length + 1 }, (_, at) => padded.slice(at, at + length)),
  );
}

/** Measures how much of a cell's spelling a column has, in runs of up to three characters. */
export function likenessTo(column: Row): (cell: string) => number {
  const known = new Set(column.flatMap(runsOf));
  return (cell) => share(runsOf(cell), (run) => known.has(run));
}
