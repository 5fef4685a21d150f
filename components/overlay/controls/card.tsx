import { GripVertical, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { Point } from '../../../engine/board/geometry.ts';
import { IconButton } from '../../controls/button.tsx';
import { Notice } from '../../controls/notice.tsx';
import { describeFault, t } from '../../i18n/text.ts';
import type { OverlayModel, OverlayProps } from '../model/overlay-model.ts';
import { useDrag } from '../use-drag.ts';
import './card.css';

const WIDTH = 320;

interface CardProps extends OverlayProps {
  /** Between the grip and the close button. */
  readonly head: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame of the controls, which the player may put anywhere in the viewport. */
export function Card({ model, head, children }: CardProps): VNode {
  const { site, services } = model;
  const { x, y } = spotOf(model);

  function move(step: Point): void {
    const { width, height } = services.page.viewport.value;
    const from = spotOf(model);
    const shift = (share: number, by: number, room: number): number =>
      Math.min(1, Math.max(0, share + by / Math.max(1, room)));
    site.moveControls({ x: shift(from.x, step.x, width - WIDTH), y: shift(from.y, step.y, height) });
  }

  const fault = services.storageFault.value;
  const grip = useDrag(move, () => site.keep());
  return (
    <div class="overlay-track" style={{ '--x': x, '--y': y, '--width': `${WIDTH}px` }}>
      <section class="overlay-card" aria-label={t('overlay.controls')}>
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

/** Until the player moves them, the controls take the top right corner, or the left if that hides less board. */
function spotOf({ site, services }: OverlayModel): Point {
  if (site.controls.value) return site.controls.value;
  const board = site.board.value;
  const toTheRight = board ? services.page.viewport.value.width - board.x - board.width : WIDTH;
  return { x: board && toTheRight < Math.min(WIDTH, board.x - 1) ? 0 : 1, y: 0 };
}
