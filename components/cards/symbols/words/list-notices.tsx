import type { VNode } from 'preact';
import { type BlockedEntry, type ListEntry, nearTwins } from '../../../../engine/cards/lists/entries.ts';
import { filledCells } from '../../../../engine/cards/lists/table.ts';
import { MAX_WORD_LENGTH } from '../../../../engine/cards/symbols/symbol.ts';
import { isFormula } from '../../../../engine/cards/symbols/words.ts';
import { Notice } from '../../../shared/controls/notice.tsx';
import { describeFault, t } from '../../../shared/texts/text.ts';
import { shortList } from '../../short-list.ts';
import type { ListModel } from './list-model.ts';

const MOST_NAMED = 3;
const OBSTACLES = ['no-picture', 'no-word', 'too-long', 'conflict', 'repeat'] as const;

const sidesOf = ({ text, second = '' }: ListEntry): string[] => filledCells([text, second]);

/** A sentence for each reason why rows are not added, which names the first of them. */
export function describeBlocked(blocked: readonly BlockedEntry[], most: number): string[] {
  return OBSTACLES.flatMap((kind) => {
    const rows = blocked
      .filter(({ obstacle }) => obstacle === kind)
      .map((entry) => (kind === 'no-picture' && entry.file) || sidesOf(entry).join(' – ') || entry.file);
    const values = { most: MAX_WORD_LENGTH, words: shortList(rows, most) };
    return rows.length > 0 ? t(`words.blocked.${kind}`, values) : [];
  });
}

interface ListNoticesProps {
  readonly list: ListModel;
  readonly lacksFont: (text: string) => boolean;
}

export function ListNotices({ list, lacksFont }: ListNoticesProps): VNode | null {
  const fault = list.fault.value;
  if (fault) return <Notice tone="error">{describeFault(fault)}</Notice>;
  const { rows, roles } = list.table.value;
  const { words, blocked } = list.entries.value;
  const texts = words.flatMap(sidesOf);
  const found = [
    [
      'words.untranslated',
      roles.includes('translation') ? words.filter(({ second }) => !second).map(({ text }) => text) : [],
    ],
    ['words.blocked.no-picture', filledCells(words.map(({ file }) => file))],
    ['words.no-font', texts.filter(lacksFont)],
    ['words.formulas', texts.filter(isFormula)],
    ['words.near-twins', nearTwins(words).map((twins) => twins.join(' / '))],
  ] as const;
  const notes = [
    ...(rows.length > 0 && !roles.includes('word') ? [t('words.no-column')] : []),
    ...describeBlocked(blocked, MOST_NAMED),
    ...found.flatMap(([key, all]) => (all.length > 0 ? t(key, { words: shortList(all, MOST_NAMED) }) : [])),
  ];
  if (notes.length === 0) return null;
  return (
    <Notice tone="warning">
      {notes.map((note) => (
        <p>{note}</p>
      ))}
    </Notice>
  );
}
