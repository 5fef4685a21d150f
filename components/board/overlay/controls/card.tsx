import { GripVertical, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { roomBeside } from '../../../../engine/board/overlay/card-room.ts';
import type { Box, Point } from '../../../../engine/board/position/geometry.ts';
import { clamp } from '../../../../engine/shared/numbers.ts';
import { IconButton } from '../../../shared/controls/button.tsx';
import { Notice } from '../../../shared/controls/notice.tsx';
import { describeFault, t } from '../../../shared/texts/text.ts';
import { useDrag } from '../../lining-up/use-drag.ts';
import type { OverlayModel, OverlayProps } from '../model/overlay-model.ts';
import './card.css';

const WIDTH = 320;
const MARGINS = 16;
/** In px of an unzoomed page, with the margins: the least room in which the card is of use. */
const LEAST_ROOM = { width: 250, height: 170 };

interface CardProps extends OverlayProps {
  /** Between the grip and the close button. */
  readonly head: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame of the controls, which the player may put anywhere in the viewport. */
export function Card({ model, head, children }: CardProps): VNode {
  const { site, services } = model;
  const card = useRef<HTMLElement>(null);
  const { room, x, y, scale } = spotOf(model);

  function move(step: Point): void {
    const from = card.current?.getBoundingClientRect();
    if (!from) return;
    const { width, height } = services.page.viewport.value;
    const share = (start: number, length: number): number =>
      clamp((start - MARGINS / 2) / Math.max(1, length - MARGINS), 0, 1);
    site.moveControls({
      x: share(from.x + step.x, width - from.width),
      y: share(from.y + step.y, height),
    });
  }

  const fault = services.storageFault.value;
  const grip = useDrag(move, () => site.keep());
  const track = { left: room.x, top: room.y, width: room.width, height: room.height };
  const style = Object.fromEntries(Object.entries(track).map(([side, length]) => [side, `${length}px`]));
  return (
    <div
      class="overlay-track"
      style={{ ...style, '--x': x, '--y': y, '--scale': scale, '--width': `${WIDTH}px` }}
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

/** The part of the viewport that the card keeps to. Undefined if the board leaves none. */
export function roomOffBoard({ site, services: { page } }: OverlayModel): Box | undefined {
  const [board, viewport, zoom] = [site.keepClear.value, page.viewport.value, page.zoom.value];
  const card = { width: LEAST_ROOM.width / zoom, height: LEAST_ROOM.height / zoom };
  return board ? roomBeside(board, viewport, card) : viewport;
}

/**
 * Until the player moves it, the card takes the outer top corner of the room that the board leaves, or else the
 * corner that hides least. It shrinks to fit, though hardly below its size on an unzoomed page.
 */
function spotOf(model: OverlayModel): Point & { room: Box; scale: number } {
  const { site, services } = model;
  const [board, viewport] = [site.keepClear.value, services.page.viewport.value];
  const offBoard = roomOffBoard(model);
  const scale = clamp((offBoard?.width ?? 0) / (WIDTH + MARGINS), 0.85 / services.page.zoom.value, 1);
  if (site.controls.value) return { ...site.controls.value, room: viewport, scale };
  const isLeft = offBoard
    ? offBoard.x + offBoard.width < viewport.width
    : board && board.x > viewport.width - board.x - board.width;
  return { x: isLeft ? 0 : 1, y: 0, room: offBoard ?? viewport, scale };
}
