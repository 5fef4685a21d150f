import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isFound } from '../../../../engine/board/game/finds.ts';
import { type Grade, gradesOf } from '../../../../engine/board/game/game.ts';
import { gradeOf } from '../../../../engine/board/game/tile.ts';
import { actionsOn, actOn, sayTreasure } from '../../../../engine/board/game/tile-actions.ts';
import { tileName } from '../../../../engine/board/game/tile-name.ts';
import { Button, IconButton } from '../../../shared/controls/button.tsx';
import { Select } from '../../../shared/controls/select.tsx';
import { t } from '../../../shared/texts/text.ts';
import type { BoardProps } from '../model/board-model.ts';
import { gestureName } from '../names.ts';
import { styleOf } from '../wordings.ts';
import './prompt.css';
import './tile-menu.css';

/** Corrects one tile, or records what a skill did to it. */
export function TileMenu({ model: { input, floor }, tile }: BoardProps & { tile: number }): VNode {
  const state = floor.state.value;
  const title = t('board.tile', { tile: tileName(state.game, tile) });
  const menu = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const root = menu.current?.getRootNode();
    const opener = root instanceof ShadowRoot ? root.activeElement : document.activeElement;
    menu.current?.querySelector('button')?.focus({ preventScroll: true });
    menu.current?.scrollIntoView({ block: 'nearest' });
    return () => {
      if (opener instanceof SVGElement && menu.current?.matches(':focus-within')) opener.focus();
    };
  }, [tile]);
  const { words } = state.game;
  const grades = gradesOf(state.durability);
  const grade = gradeOf(state.tiles[tile], state.durability);
  const isWorn = grade === 'dug' || state.tiles[tile].origin === 'played';
  const actions = actionsOn(state, tile);
  return (
    <section ref={menu} class="tile-menu surface" aria-label={title}>
      <strong>{title}</strong>
      <fieldset class="prompt-row" aria-label={t('board.correct.is')}>
        <span class="hint">{t('board.correct.is')}</span>
        {grades.map((is) => (
          <Button
            key={is}
            aria-pressed={is === grade}
            onClick={() => input.apply({ correction: { tile, is } })}
          >
            {t(grades.length > 1 ? `board.grade.${is}` : `board.untouched.${styleOf(state.game).family}`)}
          </Button>
        ))}
        <Button
          aria-pressed={grade === 'dug' && !isFound(state, tile)}
          onClick={() => input.apply({ correction: { tile, is: 'empty' } })}
        >
          {t(`games.isEmpty.${words}`)}
        </Button>
        <Button
          aria-pressed={grade === 'dug' && isFound(state, tile)}
          onClick={() => input.apply(sayTreasure(state, tile))}
        >
          {t(`games.here.${words}`)}
        </Button>
      </fieldset>
      {isWorn && grades.length > 1 && (
        <Select<Grade | ''>
          label={t('board.correct.was')}
          value=""
          choices={[
            { value: '', label: '…', disabled: true },
            ...grades.map((value) => ({ value, label: t(`board.grade.${value}`) })),
          ]}
          onChange={(was) => was && input.apply({ correction: { tile, was } })}
        />
      )}
      {actions.length > 0 && (
        <div class="prompt-row">
          {actions.map((action) => (
            <Button key={action} onClick={() => input.apply(actOn(state, action, tile))}>
              {action === 'sunk' ? gestureName(action, state.game) : t(`board.correct.${action}`)}
            </Button>
          ))}
        </div>
      )}
      <IconButton
        class="tile-menu-close"
        icon={X}
        label={t('common.close')}
        onClick={() => input.apply({})}
      />
    </section>
  );
}
