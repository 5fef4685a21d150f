import { Redo2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { canUndo } from '../../../engine/board/game/game-log.ts';
import { treasuresToGo } from '../../../engine/board/game/progress.ts';
import { Button, IconButton } from '../../shared/controls/button.tsx';
import { t } from '../../shared/texts/text.ts';
import type { BoardProps } from './model/board-model.ts';
import { spentText } from './names.ts';
import './floor-bar.css';

/** The floor's number and counts, with Undo, Redo and the button for the next floor. */
export function FloorBar({ model }: BoardProps): VNode {
  const { log, state, isPractice } = model.floor;
  const { game, number, spent, count, stock, awaitsSignals } = state.value;
  const { words } = game;
  // The banner offers the next floor once this one is over.
  const isOver = ['finished', 'lost'].includes(model.outlook.value.kind);
  const left = treasuresToGo(state.value, model.odds.current.value);
  return (
    <div class="floor-bar">
      <div class="floor-bar-facts">
        <p>
          <strong>
            {isPractice.value ? t('board.practice.floor') : t(`games.floor.${words}`, { number })}
          </strong>
          {!awaitsSignals && left > 0 && (
            <span data-left={left}>{t(`games.left.${words}`, { count: left })}</span>
          )}
        </p>
        <p class="hint">
          <span data-spent={spent} data-count={count}>
            {spentText(state.value)}
          </span>
          {game.limit && (
            <span data-limit>{t('board.limit.left', { count: Math.max(0, game.limit - spent) })}</span>
          )}
          {stock !== null && <span data-stock={stock}>{t('board.stock.left', { count: stock })}</span>}
        </p>
      </div>
      {!isOver && (
        <Button aria-keyshortcuts="N" data-subject={model.floor.id.value} onClick={() => model.nextFloor()}>
          {t(`games.next.${words}`)}
        </Button>
      )}
      <IconButton
        icon={Undo2}
        label={t('board.undo')}
        aria-keyshortcuts="Z"
        disabled={!canUndo(log.value) && !model.signals.picked.value?.length}
        onClick={() => model.undo()}
      />
      <IconButton
        icon={Redo2}
        label={t('board.redo')}
        aria-keyshortcuts="Y"
        disabled={log.value.undone.length === 0}
        onClick={() => model.redo()}
      />
    </div>
  );
}
