import { Dices, LogOut } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { PRESETS } from '../../assets/games/presets.ts';
import type { Game } from '../../engine/game/game.ts';
import { Button } from '../controls/button.tsx';
import { Checkbox } from '../controls/checkbox.tsx';
import { Select } from '../controls/select.tsx';
import { t } from '../i18n/text.ts';
import type { BoardProps } from './model/board-model.ts';
import { gameName } from './names.ts';
import './toolbar.css';

interface ToolbarProps extends BoardProps {
  readonly savedGames: readonly Game[];
  /** At the end of the bar, outside practice. */
  readonly children: ComponentChildren;
}

export function Toolbar({ model, savedGames, children }: ToolbarProps): VNode {
  const { store, game, isPractice } = model.floor;
  if (isPractice.value) return <PracticeBar model={model} />;
  const listed: Game[] = [...PRESETS, ...savedGames];
  const games = listed.some(({ id }) => id === game.value.id) ? listed : [...listed, game.value];
  const open = (id: string): void => {
    const chosen = games.find((each) => each.id === id);
    if (chosen) store.dispatch({ type: 'open', game: chosen });
  };
  return (
    <div class="toolbar">
      <Select
        label={t('board.game')}
        hideLabel
        value={game.value.id}
        choices={games.map((each) => ({ value: each.id, label: gameName(each) }))}
        onChange={open}
      />
      <Button icon={Dices} title={t('board.practice.hint')} onClick={() => model.practise()}>
        {t('board.practice')}
      </Button>
      {children}
    </div>
  );
}

function PracticeBar({ model: { floor, practiceAdvice } }: BoardProps): VNode {
  return (
    <div class="toolbar toolbar-practice">
      <Dices size={16} aria-hidden="true" />
      <strong>{t('board.practice')}</strong>
      <Checkbox
        label={t('board.practice.advice')}
        value={practiceAdvice.value}
        onChange={(isOn) => {
          practiceAdvice.value = isOn;
        }}
      />
      <Button variant="quiet" icon={LogOut} onClick={() => floor.store.dispatch({ type: 'stopPractice' })}>
        {t('board.practice.leave')}
      </Button>
    </div>
  );
}
