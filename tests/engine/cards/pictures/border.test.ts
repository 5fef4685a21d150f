import { expect, it } from 'vitest';
import { outlineWithinBorder } from '../../../../engine/cards/pictures/border.ts';
import { cardSymbols } from '../../../../engine/cards/print/faces/front.ts';
import { disc as discPath } from '../../../../engine/cards/print/paths.ts';
import { traceOutline } from '../../../../engine/cards/print/trace.ts';
import { disc, drawing, pixelsOf } from '../../../support/pictures.ts';

it("traces a sticker's outline just outside its subject, which the border surrounds by 2.2% of the side", () => {
  const sticker = pixelsOf(drawing(400, 400, null, (context) => disc(context, 'grey', 200, 200, 200)));
  const corners = traceOutline(outlineWithinBorder(sticker), 1).filter(([step]) => step !== 'Z');
  const radii = corners.map(([, x, y]) => Math.hypot(x - 200, y - 200));
  expect(Math.min(...radii)).toBeGreaterThan(200 - 0.022 * 400);
  expect(Math.max(...radii)).toBeLessThan(200 - 0.017 * 400);
});

it("makes the grey lines of a card's stickers as thick as the smallest one's", () => {
  const sides = [{ outline: discPath(240) }, { outline: discPath(240) }, {}];
  const card = [20, 45, 10].map((size, symbol) => ({ symbol, x: 0, y: 0, rotation: 0, scale: size / 256 }));
  const lines = cardSymbols({ sides, cards: [card] }, 0).map(({ scale, drawing }) => {
    const [grey, white] = drawing.filter(({ kind }) => kind === 'stroke');
    return grey && (scale * (grey.pen.width - white.pen.width)) / 2;
  });
  expect(lines).toEqual([expect.closeTo(0.16), expect.closeTo(0.16), undefined]);
});
