import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { gradesOf } from '../../../../engine/board/game/game.ts';
import { More } from '../../../shared/controls/more.tsx';
import { t } from '../../../shared/texts/text.ts';
import type { BoardProps } from '../model/board-model.ts';
import { ADVICE_KEYS } from '../model/shortcuts.ts';
import { gestureName } from '../names.ts';
import './tables.css';

export function Keys({ model: { floor } }: BoardProps): VNode {
  const game = floor.game.value;
  const { words, reveal } = game;
  const hasGrades = useComputed(() => gradesOf(floor.state.value.durability).length > 1).value;
  const marks = reveal === 'hit' ? (['treasure', 'sunk'] as const) : (['treasure'] as const);
  const onAdvised = (mark: keyof typeof ADVICE_KEYS) => [
    t('board.key.advised', { mark: gestureName(mark, game) }),
    ADVICE_KEYS[mark],
  ];
  const rows = [
    onAdvised(hasGrades ? 'dig' : 'empty'),
    ...marks.map(onAdvised),
    ...marks.map((mark) => [
      t('board.key.last', { mark: gestureName(mark, game) }),
      mark === 'sunk' ? 'S' : 'T',
    ]),
    [t('board.key.move'), '←', '↑', '↓', '→'],
    [t('board.key.press'), 'Enter'],
    ...(hasGrades ? [[t('board.key.break'), 'B']] : []),
    [t('board.key.edit'), 'E'],
    [t('board.key.choose'), '1–9'],
    [t('board.key.escape'), 'Esc'],
    [t('board.key.finish'), 'F'],
    [t(`games.next.${words}`), 'N'],
    [t('board.key.undo'), 'Z', 'Y'],
  ];
  return (
    <More label={t('board.keys')}>
      <table class="board-table board-keys" aria-label={t('board.keys')}>
        <tbody>
          {rows.map(([action, ...keys]) => (
            <tr key={action}>
              <th scope="row">
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </th>
              <td>{action}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </More>
  );
}
