import { Dices, LogOut } from 'lucide-preact';
import type { ComponentProps, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Game } from '../../../engine/board/game/game.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Checkbox } from '../../shared/controls/checkbox.tsx';
import { t } from '../../shared/texts/text.ts';
import { GamePicker } from './game-picker.tsx';
import type { BoardProps } from './model/board-model.ts';
import './toolbar.css';

/** The game's name, which is also the list of games. Practice stands in its place. */
export function Toolbar({ model, savedGames }: BoardProps & { readonly savedGames: readonly Game[] }): VNode {
  // The list takes every key while it has the focus, which only a player on the keyboard wants it to keep.
  const isByPointer = useRef(false);
  const focusing: ComponentProps<'div'> = {
    onPointerDown() {
      isByPointer.current = true;
    },
    onKeyDown() {
      isByPointer.current = false;
    },
    onChange: ({ target }) => isByPointer.current && target instanceof HTMLElement && target.blur(),
  };
  if (model.floor.isPractice.value) return <PracticeBar model={model} />;
  return (
    <div class="toolbar" {...focusing}>
      <GamePicker model={model} savedGames={savedGames} />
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
