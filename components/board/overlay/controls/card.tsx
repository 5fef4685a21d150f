import { GripVertical, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Point } from '../../../../engine/board/position/geometry.ts';
import { clamp } from '../../../../engine/shared/numbers.ts';
import { IconButton } from '../../../shared/controls/button.tsx';
import { Notice } from '../../../shared/controls/notice.tsx';
import { describeFault, t } from '../../../shared/texts/text.ts';
import { useDrag } from '../../lining-up/use-drag.ts';
import type { OverlayModel, OverlayProps } from '../model/overlay-model.ts';
import './card.css';

const WIDTH = 320;
const MARGINS = 16;
const LEAST_SCALE = 0.85;

interface CardProps extends OverlayProps {
  /** Between the grip and the close button. */
  readonly head: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame of the controls, which the player may put anywhere in the viewport. */
export function Card({ model, head, children }: CardProps): VNode {
  const { site, services } = model;
  const track = useRef<HTMLDivElement>(null);
  const card = useRef<HTMLElement>(null);
  const { x, y, scale } = spotOf(model);

  function move(step: Point): void {
    const [room, from] = [track, card].map(({ current }) => current?.getBoundingClientRect());
    if (!room || !from) return;
    const share = (offset: number, length: number): number => clamp(offset / Math.max(1, length), 0, 1);
    site.moveControls({
      x: share(from.x + step.x - room.x, room.width - from.width),
      y: share(from.y + step.y - room.y, room.height),
    });
  }

  const fault = services.storageFault.value;
  const grip = useDrag(move, () => site.keep());
  return (
    <div
      ref={track}
      class="overlay-track"
      style={{ '--x': x, '--y': y, '--scale': scale, '--width': `${WIDTH}px` }}
    >
      <section ref={card} class="overlay-card" aria-label={t('overlay.controls')}>
        <div class="overlay-head">
          <IconButton {...grip} class="overlay-grip" icon={GripVertical} label={t('overlay.move')} />
          {head}
          <IconButton icon={X} label={t('overlay.close')} onClick={() => services.close()} />
        </div>
        <div class="overlay-body">
          {fault && <Notice tone="error">{describeFault(fault)}</Notice>}
          {children}
        </div>
      </section>
    </div>
  );
}

/**
 * Until the player moves them, the controls take the top right corner, or the left if that hides less board.
 * Where they do not fit beside the board they shrink, though hardly below their size on an unzoomed page.
 */
function spotOf({ site, services: { page } }: OverlayModel): Point & { scale: number } {
  const board = site.board.value;
  const [left, right] = board ? [board.x, page.viewport.value.width - board.x - board.width] : [0, Infinity];
  const isLeft = right < Math.min(WIDTH + MARGINS, left - 1);
  const scale = clamp((isLeft ? left : right) / (WIDTH + MARGINS), LEAST_SCALE / page.zoom.value, 1);
  return { ...(site.controls.value ?? { x: isLeft ? 0 : 1, y: 0 }), scale };
}
