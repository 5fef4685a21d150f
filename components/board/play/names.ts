import { PRESETS } from '../../../assets/games/presets.ts';
import type { FloorState } from '../../../engine/board/game/floor.ts';
import { clickMeansMiss, type Game, type Wording } from '../../../engine/board/game/game.ts';
import type { Brush } from '../../../engine/board/game/input.ts';
import { tileName } from '../../../engine/board/game/tile-name.ts';
import { boundsOf } from '../../../engine/board/position/geometry.ts';
import type { Treasure } from '../../../engine/board/position/position.ts';
import type { Skill } from '../../../engine/board/skills/skill.ts';
import { type TextKey, t } from '../../shared/texts/text.ts';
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

/** Many texts differ only between games of treasures and finds, and games of hits and misses. */
export function familyOf(game: Game): 'dig' | 'shoot' {
  return clickMeansMiss(game) ? 'shoot' : 'dig';
}

export function spentText({ game, spent, count }: FloorState): string {
  if (count === 'uncounted') return t('board.uncounted');
  const text = t(`games.spent.${game.words}`, { count: spent });
  return count === 'inferred' ? text.replace(/\d/, '≈$&') : text;
}

export function skillName({ id }: Skill): string {
  const key = `games.skill.${id}`;
  return isTextKey(key) ? t(key) : id;
}

export function brushName(brush: Brush, words: Wording): string {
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

/** The text for a mouse, or the one for a finger, which has no right click. */
export function byPointer(mouse: TextKey, finger: TextKey): TextKey {
  return matchMedia('(pointer: coarse)').matches ? finger : mouse;
}
