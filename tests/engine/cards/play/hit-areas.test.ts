import { createCanvas, Path2D } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { hitAreas } from '../../../../engine/cards/play/hit-areas.ts';
import { inkOf } from '../../../../engine/cards/play/prepare.ts';

const mask = (isInk) => ({
  width: 256,
  height: 256,
  alpha: Uint8Array.from({ length: 256 * 256 }, (_, at) => (isInk(at % 256, at >> 8) ? 255 : 0)),
});

// An L of hairlines, 60 mm a side, turned to run along the top and the left; and a square of 10 mm, 2 mm from it.
const deck = {
  shape: { shape: 'rectangle', width: 100 },
  symbols: [mask((x, y) => x === 0 || y === 255), mask(() => true)].map((each) => ({ ink: inkOf(each) })),
  cards: [
    {
      placed: [
        { symbol: 0, x: 0, y: 0, scale: 60 / 256, rotation: Math.PI / 2 },
        { symbol: 1, x: 0, y: -21, scale: 10 / 256, rotation: 0 },
      ],
    },
  ],
};

test.each([
  ['on a hairline', 20, -29.6, [0]],
  ['3 mm beside it', -33, 10, [0]],
  ['on a neighbour that lies within its frame', 0, -25.5, [1]],
  ['in its frame, far from its ink', 20, 20, []],
  ['where it would be unturned', 20, 29.6, []],
])('a point %s', (_, x, y, symbols) => {
  const context = createCanvas(1, 1).getContext('2d');
  const hit = hitAreas(deck, 0).flatMap((path, at) =>
    context.isPointInPath(new Path2D(path), x, y) ? at : [],
  );
  expect(hit).toEqual(symbols);
});
