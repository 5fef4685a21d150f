import type { VNode } from 'preact';
import { PRESETS } from '../../../assets/games/presets.ts';
import type { Game } from '../../../engine/board/game/game.ts';
import { Select } from '../../shared/controls/select.tsx';
import { t } from '../../shared/texts/text.ts';
import type { BoardProps } from './model/board-model.ts';
import { gameName } from './names.ts';

export function GamePicker({
  model,
  savedGames,
}: BoardProps & { readonly savedGames: readonly Game[] }): VNode {
  const { game } = model.floor;
  const listed = [...PRESETS, ...savedGames].map((each) => model.floor.logOf(each.id)?.game ?? each);
  // A floor can outlive its saved board, as when the boards are set aside.
  const games = listed.some(({ id }) => id === game.value.id) ? listed : [...listed, game.value];
  const open = (id: string): void => {
    const chosen = games.find((each) => each.id === id);
    if (chosen) model.floor.open(chosen);
  };
  return (
    <Select
      label={t('board.game')}
      hideLabel
      value={game.value.id}
      choices={games.map((each) => ({ value: each.id, label: gameName(each) }))}
      onChange={open}
    />
  );
}
