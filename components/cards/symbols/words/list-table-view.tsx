import type { VNode } from 'preact';
import { tidyWord } from '../../../../engine/cards/symbols/words.ts';
import { Select } from '../../../shared/controls/select.tsx';
import { t } from '../../../shared/texts/text.ts';
import { shortened } from '../../short-list.ts';
import { type ListModel, MOST_SHOWN_ROWS } from './list-model.ts';

const ROLES = ['word', 'translation', 'file', 'unused'] as const;

export function ListTableView({ list }: { readonly list: ListModel }): VNode {
  const { rows, roles, leftOut } = list.table.value;
  const blocked = new Set(list.entries.value.blocked.map(({ row }) => row));
  const choices = ROLES.map((value) => ({ value, label: t(`words.role.${value}`) }));
  const stateOf = (row: number): string | undefined => {
    if (leftOut.has(row)) return 'left-out';
    return blocked.has(row) ? 'blocked' : undefined;
  };
  return (
    <div class="list-table">
      <table aria-label={t('words.table')}>
        <thead>
          <tr>
            <th>
              <span class="visually-hidden">{t('words.use')}</span>
            </th>
            {roles.map((role, column) => (
              <th data-role={role}>
                <Select
                  label={t('words.column', { number: column + 1 })}
                  hideLabel
                  choices={choices}
                  value={role}
                  onChange={(chosen) => list.setRole(column, chosen)}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, MOST_SHOWN_ROWS).map((cells, row) => (
            <tr data-state={stateOf(row)}>
              <td>
                <label>
                  <input
                    type="checkbox"
                    aria-label={shortened(cells.join(' ').trim())}
                    checked={!leftOut.has(row)}
                    onChange={(event) => list.include(row, event.currentTarget.checked)}
                  />
                </label>
              </td>
              {cells.map((cell, column) => (
                <td data-role={roles[column]}>
                  <bdi>{roles[column] === 'file' ? cell : tidyWord(cell)}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > MOST_SHOWN_ROWS && (
        <p class="hint">{t('words.more-rows', { count: rows.length - MOST_SHOWN_ROWS })}</p>
      )}
    </div>
  );
}
