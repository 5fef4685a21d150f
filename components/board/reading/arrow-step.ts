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
