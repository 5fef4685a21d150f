import { Dices, LogOut } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { Game } from '../../../engine/board/game/game.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Checkbox } from '../../shared/controls/checkbox.tsx';
import { t } from '../../shared/texts/text.ts';
import { GamePicker } from './game-picker.tsx';
import type { BoardProps } from './model/board-model.ts';
import './toolbar.css';

interface ToolbarProps extends BoardProps {
  readonly savedGames: readonly Game[];
  /** At the end of the bar, outside practice. */
  readonly children: ComponentChildren;
}

export function Toolbar({ model, savedGames, children }: ToolbarProps): VNode {
  if (model.floor.isPractice.value) return <PracticeBar model={model} />;
  return (
    <div class="toolbar">
      <GamePicker model={model} savedGames={savedGames} />
      <Button icon={Dices} title={t('board.practice.hint')} onClick={() => model.practice.deal()}>
        {t('board.practice')}
      </Button>
      {children}
    </div>
  );
}

function PracticeBar({ model: { practice } }: BoardProps): VNode {
  return (
    <div class="toolbar toolbar-practice">
      <Dices size={16} aria-hidden="true" />
      <strong>{t('board.practice')}</strong>
      <Checkbox
        label={t('board.practice.advice')}
        value={practice.hasAdvice.value}
        onChange={(isOn) => {
          practice.hasAdvice.value = isOn;
        }}
      />
      <Button variant="quiet" icon={LogOut} onClick={practice.leave}>
        {t('board.practice.leave')}
      </Button>
    </div>
  );
}
