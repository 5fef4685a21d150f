import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import {
  addEntries,
  deckPictures,
  entriesOf,
  type ListEntries,
} from '../../../../engine/cards/lists/entries.ts';
import type { ListFile } from '../../../../engine/cards/lists/files/list-file.ts';
import type { Role } from '../../../../engine/cards/lists/guess/roles.ts';
import {
  type ListTable,
  readTable,
  type Splitting,
  withRole,
} from '../../../../engine/cards/lists/list-table.ts';
import type { DeckSymbol } from '../../../../engine/cards/symbols/symbol.ts';
import { type Fault, toFault } from '../../../../engine/shared/errors.ts';
import type { OfferedList } from '../import/import-model.ts';

/** Somewhat more than a deck can take. */
export const MOST_SHOWN_ROWS = 1200;

/** A list's text, and what the user changed in the table that it gives. */
export interface ListModel {
  readonly file: ReadonlySignal<ListFile>;
  readonly sheet: ReadonlySignal<number>;
  readonly text: Signal<string>;
  readonly table: ReadonlySignal<ListTable>;
  readonly entries: ReadonlySignal<ListEntries>;
  /** Why nothing can be added. */
  readonly fault: ReadonlySignal<Fault | undefined>;
  chooseSheet(sheet: number): void;
  chooseEncoding(encoding: string): void;
  split(splitting: Splitting): void;
  setRole(column: number, role: Role): void;
  include(row: number, isIncluded: boolean): void;
}

function faultOf(work: () => unknown): Fault | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    return toFault(error);
  }
}

export function createListModel(
  { read, expectsNames }: Pick<OfferedList, 'read' | 'expectsNames'>,
  symbols: ReadonlySignal<readonly DeckSymbol[]>,
): ListModel {
  const file = signal(read());
  const { sheets } = file.value;
  // A workbook may open with a few lines about itself.
  const lengths = sheets.map(({ text }) => text.split('\n').length);
  const sheet = signal(
    Math.max(
      0,
      lengths.findIndex((length) => length > 3),
    ),
  );
  const text = signal(sheets[sheet.value].text);
  const splitting = signal<Splitting>({});
  const roles = signal<readonly Role[]>([]);
  /** By the rows' cells, so that a choice stays with its row while the text is edited. */
  const included = signal<ReadonlyMap<string, boolean>>(new Map());
  const keyOf = (rows: ListTable['rows'], row: number): string => {
    const twins = rows.slice(0, row).filter(([first]) => first === rows[row][0]);
    return [twins.length, ...rows[row]].join('\t');
  };

  const guess = computed((): { table: ListTable; fault?: Fault } => {
    const pictures = deckPictures(symbols.value, expectsNames);
    try {
      return { table: readTable(text.value, pictures, splitting.value) };
    } catch (error) {
      return { table: readTable('', pictures), fault: toFault(error) };
    }
  });
  const table = computed((): ListTable => {
    const { rows, leftOut, ...guessed } = guess.value.table;
    const isIncluded = (row: number): boolean =>
      (row < MOST_SHOWN_ROWS && included.value.size > 0 ? included.value.get(keyOf(rows, row)) : undefined) ??
      !leftOut.has(row);
    return {
      ...guessed,
      rows,
      roles: roles.value.length === guessed.roles.length ? roles.value : guessed.roles,
      leftOut: new Set([...rows.keys()].filter((row) => !isIncluded(row))),
    };
  });
  const entries = computed(() => entriesOf(table.value, symbols.value));

  return {
    file,
    sheet,
    text,
    table,
    entries,
    fault: computed(() => guess.value.fault ?? faultOf(() => addEntries(symbols.value, entries.value))),

    chooseSheet(chosen) {
      [sheet.value, text.value, splitting.value, roles.value] = [chosen, sheets[chosen].text, {}, []];
    },

    chooseEncoding(encoding) {
      file.value = read(encoding);
      text.value = file.value.sheets[0]?.text ?? '';
    },

    split(change) {
      splitting.value = { ...splitting.value, ...change };
      if (change.separator) roles.value = [];
    },

    setRole(column, role) {
      roles.value = withRole(table.value.roles, column, role);
    },

    include(row, isIncluded) {
      included.value = new Map(included.value).set(keyOf(table.value.rows, row), isIncluded);
    },
  };
}
