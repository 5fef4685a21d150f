import type { ComponentProps } from 'preact';
import { useRef } from 'preact/hooks';
import type { Point } from '../../../engine/board/position/geometry.ts';

const ARROWS: Readonly<Partial<Record<string, Point>>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const STRIDE = 10;

/** The pixels that an arrow key moves something by: one, or ten with Shift. */
export function arrowStep({ key, shiftKey }: KeyboardEvent): Point | undefined {
  const arrow = ARROWS[key];
  return arrow && shiftKey ? { x: STRIDE * arrow.x, y: STRIDE * arrow.y } : arrow;
}

/** The handlers of a handle that is dragged, or nudged with the arrow keys. Steps are in pixels. */
export function useDrag(onStep: (step: Point) => void, onEnd?: () => void): ComponentProps<'button'> {
  const last = useRef<Point>({ x: 0, y: 0 });
  return {
    onPointerDown({ currentTarget, pointerId, clientX: x, clientY: y }) {
      currentTarget.setPointerCapture(pointerId);
      last.current = { x, y };
    },
    onPointerMove({ currentTarget, pointerId, clientX: x, clientY: y }) {
      if (!currentTarget.hasPointerCapture(pointerId)) return;
      onStep({ x: x - last.current.x, y: y - last.current.y });
      last.current = { x, y };
    },
    onLostPointerCapture: onEnd,
    onKeyDown(event) {
      const step = arrowStep(event);
      if (!step) return;
      event.preventDefault();
      onStep(step);
      onEnd?.();
    },
  };
}
