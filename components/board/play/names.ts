import { PRESETS } from '../../../assets/games/presets.ts';
import type { FloorState } from '../../../engine/board/game/floor.ts';
import type { Game } from '../../../engine/board/game/game.ts';
import type { Gesture } from '../../../engine/board/game/input.ts';
import { tileName } from '../../../engine/board/game/tile-name.ts';
import { boundsOf } from '../../../engine/board/position/geometry.ts';
import type { Treasure } from '../../../engine/board/position/position.ts';
import type { Skill } from '../../../engine/board/skills/skill.ts';
import type { Details } from '../../../engine/shared/errors.ts';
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

export function spentText({ game, spent, count }: FloorState): string {
  if (count === 'uncounted') return t('board.uncounted');
  const text = t(`games.spent.${game.words}`, { count: spent });
  return count === 'inferred' ? text.replace(/\d/, '≈$&') : text;
}

export function skillName({ id }: Skill): string {
  const key = `games.skill.${id}`;
  return isTextKey(key) ? t(key) : id;
}

export function gestureName(gesture: Exclude<Gesture, 'break'>, { words }: Game): string {
  switch (gesture) {
    case 'dig':
      return t('board.oneHit');
    case 'empty':
      return t(`games.isEmpty.${words}`);
    case 'treasure':
    case 'sunk':
      return t(`games.${gesture}.${words}`);
    case 'edit':
      return t('board.edit');
    default:
      return t(`board.grade.${gesture}`);
  }
}

export function tileNames(game: Game, tiles: readonly number[]): string {
  return [...new Set(tiles)]
    .sort((one, other) => one - other)
    .map((tile) => tileName(game, tile))
    .join(', ');
}

/** The player has a finger, and so no right click. */
export function isTouch(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** A text in which `{click}` stands for a click or a tap. */
export function pointerText(key: TextKey, values?: Details): string {
  return t(key, { ...values, click: t(isTouch() ? 'board.tap' : 'board.click') });
}
