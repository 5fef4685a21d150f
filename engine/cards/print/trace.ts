// Turns ink into outlines, so that text set with the system's fonts prints sharp in any colour from one small path.
//
// Marching squares: the outline crosses each line between an inked pixel and a blank one, at the point where the
// alpha would be half. Each loop is then thinned by Douglas and Peucker's method. Invariant: the loops are closed
// and never cross, so the even-odd rule fills the ink. Cost: linear in the pixels.

import { INK_ALPHA, type Mask } from '../layout/layout.ts';
import type { CardPoint } from '../layout/outline.ts';
import { simplified } from '../layout/polygon.ts';
import type { Path } from './drawing.ts';
import { polyline, short } from './paths.ts';

/** In pixels: how far thinning may move the outline. */
const TOLERANCE = 0.2;

/** From the mask's top left, at `scale` units a pixel. */
export function traceOutline(mask: Mask, scale: number): Path {
  return loopsOf(mask).flatMap((loop): Path => {
    const corners = simplified(loop, TOLERANCE).map(
      ([x, y]): CardPoint => [short(x * scale, 2), short(y * scale, 2)],
    );
    return corners.length < 3 ? [] : [...polyline(corners), ['Z']];
  });
}

function loopsOf({ width, height, alpha }: Mask): CardPoint[][] {
  // A blank border closes the loops of ink that touches the edge.
  const stride = width + 2;
  const padded = new Uint8Array(stride * (height + 2));
  for (let y = 0; y < height; y++)
    padded.set(alpha.subarray(y * width, (y + 1) * width), (y + 1) * stride + 1);
  const isInk = (pixel: number): boolean => padded[pixel] >= INK_ALPHA;

  // A line between pixels is twice its first pixel, plus 1 if it leads down rather than right.
  const next = new Map<number, number>();
  for (let pixel = 0; pixel < padded.length - stride - 1; pixel++) {
    const below = pixel + stride;
    const first = isInk(pixel);
    if (first === isInk(pixel + 1) && first === isInk(below) && first === isInk(below + 1)) continue;
    const corners = [pixel, pixel + 1, below + 1, below].map(isInk);
    const lines = [2 * pixel, 2 * pixel + 3, 2 * below, 2 * pixel + 1];
    lines.forEach((line, from) => {
      if (corners[from] || !corners[(from + 1) % 4]) return;
      let to = from + 1;
      while (corners[(to + 1) % 4]) to++;
      next.set(line, lines[to % 4]);
    });
  }

  const crossing = (line: number): CardPoint => {
    const [pixel, isDown] = [line >> 1, line % 2 === 1];
    const share = (INK_ALPHA - 0.5 - padded[pixel]) / (padded[pixel + (isDown ? stride : 1)] - padded[pixel]);
    const [x, y] = [(pixel % stride) - 0.5, Math.floor(pixel / stride) - 0.5];
    return isDown ? [x, y + share] : [x + share, y];
  };
  const loops: CardPoint[][] = [];
  for (const start of next.keys()) {
    const loop: CardPoint[] = [];
    for (
      let line = start, after = next.get(line);
      after !== undefined;
      line = after, after = next.get(line)
    ) {
      loop.push(crossing(line));
      next.delete(line);
    }
    loops.push(loop);
  }
  return loops;
}
