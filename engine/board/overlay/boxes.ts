import type { Box, Point } from '../position/geometry.ts';
import type { Alignment } from '../reading/alignment.ts';

export type Size = Pick<Box, 'width' | 'height'>;

export function contains({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

export function areaOf({ width, height }: Size): number {
  return width * height;
}

export function sharedArea(one: Box, other: Box): number {
  const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, width) * Math.max(0, height);
}

export function boxAround(boxes: readonly Box[]): Box {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** The same place on screen, as fractions of another box. */
export function rebase({ x, y, scaleX, scaleY }: Alignment, from: Box, to: Box): Alignment {
  return {
    x: (from.x + x * from.width - to.x) / to.width,
    y: (from.y + y * from.height - to.y) / to.height,
    scaleX: (scaleX * from.width) / to.width,
    scaleY: (scaleY * from.height) / to.height,
  };
}
