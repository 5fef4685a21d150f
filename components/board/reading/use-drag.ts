import type { ComponentProps } from 'preact';
import { useRef } from 'preact/hooks';
import type { Point } from '../../../engine/board/position/geometry.ts';
import { arrowStep } from './arrow-step.ts';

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
