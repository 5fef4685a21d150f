import { createCanvas, Path2D } from '@napi-rs/canvas';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pathData } from '../../../../engine/cards/print/paths.ts';
import { traceOutline } from '../../../../engine/cards/print/trace.ts';

test('the outline of any ink encloses just the inked pixels, holes and edges included', () => {
  const context = createCanvas(1, 1).getContext('2d');
  const pixels = fc.array(fc.constantFrom(0, 255), { minLength: 48, maxLength: 48 });
  const property = fc.property(pixels, (alpha) => {
    const path = new Path2D(
      pathData(traceOutline({ width: 8, height: 6, alpha: Uint8Array.from(alpha) }, 10)),
    );
    const enclosed = alpha.map((_, at) =>
      context.isPointInPath(path, (at % 8) * 10 + 5, Math.floor(at / 8) * 10 + 5, 'evenodd'),
    );
    expect(enclosed).toEqual(alpha.map(Boolean));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a disc is traced to a fifth of a pixel, with few points', () => {
  const context = createCanvas(100, 100).getContext('2d');
  context.arc(50, 50, 40, 0, 2 * Math.PI);
  context.fill();
  const alpha = Uint8Array.from(context.getImageData(0, 0, 100, 100).data.filter((_, at) => at % 4 === 3));
  const points = traceOutline({ width: 100, height: 100, alpha }, 1).slice(0, -1);
  for (const [, x, y] of points) expect(Math.abs(Math.hypot(x - 50, y - 50) - 40)).toBeLessThan(0.2);
  expect(points.length).toBeLessThan(70);
});
