import { PRESETS } from '../../../assets/games/presets.ts';
import type { Game } from '../../../engine/board/game/game.ts';
import type { Brush } from '../../../engine/board/game/input.ts';
import { tileName } from '../../../engine/board/game/tile-name.ts';
import { boundsOf } from '../../../engine/board/position/geometry.ts';
import type { Treasure } from '../../../engine/board/position/position.ts';
import type { Skill } from '../../../engine/board/skills/skill.ts';
import { t } from '../../shared/texts/text.ts';
import { isTextKey } from '../../shared/texts/translate.ts';

/** A preset's name is translated, and a saved board's is the player's own. */
export function gameName({ id, name }: Pick<Game, 'id' | 'name'>): string {
  const key = `games.name.${id}`;
  return PRESETS.some((preset) => preset.id === id) && isTextKey(key) ? t(key) : name;
}

export function treasureName({ grid }: Game, { name, shape }: Treasure): string {
  const key = `games.shape.${name}`;
  if (name) return isTextKey(key) ? t(key) : name;
  const { width, height } = boundsOf('square', shape);
  const sides = [width, height].map(Math.round);
  const isRectangle = grid === 'square' && sides[0] * sides[1] === shape.length;
  return isRectangle ? sides.join('×') : t('board.shape', { count: shape.length });
}

export function skillName({ id }: Skill): string {
  const key = `games.skill.${id}`;
  return isTextKey(key) ? t(key) : id;
}

export function brushName(brush: Brush, words: Game['words']): string {
  switch (brush) {
    case 'dig':
      return t(`games.dig.${words}`);
    case 'treasure':
      return t(`games.treasure.${words}`);
    case 'sunk':
      return t(`games.sunk.${words}`);
    case 'edit':
      return t('board.edit');
    default:
      return t(`board.grade.${brush}`);
  }
}

export function tileNames(game: Game, tiles: readonly number[]): string {
  return [...new Set(tiles)]
    .sort((one, other) => one - other)
    .map((tile) => tileName(game, tile))
    .join(', ');
}
