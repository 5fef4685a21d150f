import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { correct, correctionsOf } from '../../../../engine/board/game/corrections.ts';
import { gradesOf } from '../../../../engine/board/game/game.ts';
import { gradeOf } from '../../../../engine/board/game/tile.ts';
import { tileName } from '../../../../engine/board/game/tile-name.ts';
import { Button, IconButton } from '../../../shared/controls/button.tsx';
import { t } from '../../../shared/texts/text.ts';
import type { BoardProps } from '../model/board-model.ts';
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
    return () => {
      if (opener instanceof SVGElement && menu.current?.matches(':focus-within')) opener.focus();
    };
  }, [tile]);
  return (
    <section ref={menu} class="tile-menu surface" aria-label={title}>
      <strong>{title}</strong>
      <div class="prompt-row">
        {correctionsOf(state, tile).map((correction) => (
          <Button key={correction} onClick={() => input.apply(correct(state, correction, tile))}>
            {correction === 'treasure'
              ? t(`games.here.${state.game.words}`)
              : t(`board.correct.${correction}`)}
          </Button>
        ))}
      </div>
      <div class="prompt-row">
        <span class="hint">{t('board.correct.grade')}</span>
        {[...gradesOf(state.durability), 'dug' as const].map((grade) => (
          <Button
            key={grade}
            aria-pressed={grade === gradeOf(state.tiles[tile], state.durability)}
            onClick={() => input.apply({ step: [{ type: 'grade', tile, grade }] })}
          >
            {t(`board.grade.${grade}`)}
          </Button>
        ))}
      </div>
      <IconButton
        class="tile-menu-close"
        icon={X}
        label={t('common.close')}
        onClick={() => input.apply({})}
      />
    </section>
  );
}
