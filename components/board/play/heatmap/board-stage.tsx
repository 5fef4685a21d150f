import { useSignal } from '@preact/signals';
import { ZoomIn, ZoomOut } from 'lucide-preact';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../../../shared/controls/button.tsx';
import { t } from '../../../shared/texts/text.ts';
import type { BoardProps } from '../model/board-model.ts';
import { Heatmap, viewBoxFor } from './heatmap.tsx';
import { Legend } from './legend.tsx';
import { UNIT } from './paths.ts';
import './board-stage.css';

/** In px. Tiles that would be smaller than the first can be enlarged to the second. */
const SMALL_TILE = 24;
const LARGE_TILE = 40;

/** The heatmap and its legend. An enlarged board scrolls within its box, and after a move follows the advice. */
export function BoardStage({
  model,
  svg,
}: BoardProps & { readonly svg: RefObject<SVGSVGElement | null> }): VNode {
  const log = model.floor.log.value;
  const { id, game } = log;
  const tilesAcross = viewBoxFor(game)[2] / UNIT;
  const frame = useRef<HTMLDivElement>(null);
  const enlargedGame = useSignal<string | undefined>(undefined);
  const isEnlarged = enlargedGame.value === id;
  const isSmall = useSignal(false);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      isSmall.value = contentRect.width < SMALL_TILE * tilesAcross;
    });
    if (svg.current) observer.observe(svg.current);
    return () => observer.disconnect();
  }, [tilesAcross]);

  // Advice may come late. It must not move the board under a finger, which would then hit another tile.
  const followsAdvice = useRef(false);
  const stopFollowing = (): void => {
    followsAdvice.current = false;
  };
  useLayoutEffect(() => {
    followsAdvice.current = isEnlarged;
  }, [isEnlarged, log]);
  const advised = model.advised.value;
  useLayoutEffect(() => {
    if (followsAdvice.current) reveal(frame.current, advised);
  }, [isEnlarged, advised]);

  return (
    <div class="board-stage">
      <div
        ref={frame}
        class="board-frame"
        data-enlarged={isEnlarged}
        style={{ '--enlarged': `${tilesAcross * LARGE_TILE}px` }}
        onPointerDownCapture={stopFollowing}
        onWheel={stopFollowing}
      >
        <Heatmap model={model} svg={svg} />
      </div>
      <Legend model={model}>
        {(isSmall.value || isEnlarged) && (
          <IconButton
            icon={isEnlarged ? ZoomOut : ZoomIn}
            label={t('board.enlarge')}
            aria-pressed={isEnlarged}
            onClick={() => {
              enlargedGame.value = isEnlarged ? undefined : id;
            }}
          />
        )}
      </Legend>
    </div>
  );
}

/** Centres a tile that is out of sight. Unlike `scrollIntoView`, this moves nothing but the frame. */
function reveal(frame: HTMLElement | null, tile: number | undefined): void {
  const box = frame?.querySelector(`[data-cell="${tile}"]`)?.getBoundingClientRect();
  if (!frame || !box) return;
  const { left, right, top, bottom } = frame.getBoundingClientRect();
  if (box.left >= left && box.right <= right && box.top >= top && box.bottom <= bottom) return;
  frame.scrollBy((box.left + box.right - left - right) / 2, (box.top + box.bottom - top - bottom) / 2);
}
