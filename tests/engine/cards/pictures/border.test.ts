import { expect, it } from 'vitest';
import { outlineAround } from '../../../../engine/cards/pictures/border.ts';
import { cardSymbols } from '../../../../engine/cards/print/faces/front.ts';
import { disc as discPath } from '../../../../engine/cards/print/paths.ts';
import { disc, drawing, pixelsOf } from '../../../support/pictures.ts';

it('traces one outline just outside a subject, and none around its hole', () => {
  const ring = drawing(600, 600, null, (context) => {
    disc(context, 'white', 300, 300, 200);
    context.clearRect(220, 220, 160, 160);
  });
  const corners = outlineAround(pixelsOf(ring), 512).filter(([step]) => step !== 'Z');
  // A unit of the frame is two pixels.
  const radii = corners.map(([, x, y]) => 2 * Math.hypot(x, y));
  expect(Math.min(...radii)).toBeGreaterThan(200);
  expect(Math.max(...radii)).toBeLessThan(203);
});

it("makes the grey lines of a card's stickers as thick as the smallest one's, with a caption or without", () => {
  const sticker = (size) => ({ sticker: { outline: discPath(240 * size), size } });
  const sides = [sticker(1), sticker(1), sticker(0.5), {}];
  const card = [20, 45, 30, 10].map((size, symbol) => ({
    symbol,
    x: 0,
    y: 0,
    rotation: 0,
    scale: size / 256,
  }));
  const lines = cardSymbols({ sides, cards: [card] }, 0).map(({ scale, drawing }) => {
    const [grey, white] = drawing.filter(({ kind }) => kind === 'stroke');
    return grey && (scale * (grey.pen.width - white.pen.width)) / 2;
  });
  // The captioned picture is the smallest, at 15 mm, and a line is 0.8% of that.
  expect(lines).toEqual([...Array(3).fill(expect.closeTo(0.12)), undefined]);
});
