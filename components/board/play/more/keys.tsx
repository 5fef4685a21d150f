import type { VNode } from 'preact';
import { More } from '../../../shared/controls/more.tsx';
import { t } from '../../../shared/texts/text.ts';
import { ADVICE_KEY } from '../model/shortcuts.ts';
import './tables.css';

const KEYS = [
  ['advised', ADVICE_KEY],
  ['move', '←', '↑', '↓', '→'],
  ['press', 'Enter'],
  ['break', 'B'],
  ['treasure', 'T'],
  ['sunk', 'S'],
  ['edit', 'E'],
  ['choose', '1–9'],
  ['escape', 'Esc'],
  ['finish', 'F'],
  ['next', 'N'],
  ['undo', 'Z', 'Y'],
] as const;

export function Keys(): VNode {
  return (
    <More label={t('board.keys')}>
      <table class="board-table board-keys" aria-label={t('board.keys')}>
        <tbody>
          {KEYS.map(([action, ...keys]) => (
            <tr key={action}>
              <th scope="row">
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </th>
              <td>{t(`board.key.${action}`)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </More>
  );
}
