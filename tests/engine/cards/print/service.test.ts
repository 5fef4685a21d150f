import { PDFDocument } from '@cantoo/pdf-lib';
import { createCanvas, Path2D } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { cardBox, cardCorners } from '../../../../engine/cards/layout/outline.ts';
import { outlinePath, pathData } from '../../../../engine/cards/print/paths.ts';
import { countCards } from '../../../../engine/cards/print/sheets/count.ts';
import { renderPdf } from '../../../support/render-pdf.ts';
import { print, ringDeck, settings } from './decks.ts';
import { near } from './ink.ts';

describe.each([
  [{ shape: 'rectangle', width: 63, height: 88 }, 10],
  [{ shape: 'hexagon', width: 70 }, 6],
  [{ shape: 'circle', width: 50 }, 0],
])('for a print service, a %o', (card, cornerRadius) => {
  test('has a page for each face, bleed to its edges, and nothing in the safe margin', async () => {
    const corners = cardCorners(card).filter((_, at) => card.shape !== 'circle' || at % 12 === 0);
    // Each symbol's square of ink touches the card's edge, as a layout with no margin may.
    const touching = corners.map(([x, y], symbol) => {
      const rotation = Math.atan2(y, x) + Math.PI / 4;
      const pull = 1 - Math.hypot(2, 2) / Math.hypot(x, y);
      return { symbol: symbol % 7, x: x * pull, y: y * pull, scale: 4 / 256, rotation };
    });
    const deck = {
      ...ringDeck(card, { kind: 'classic', symbolsPerCard: 3 }),
      margin: 0,
      // They share one symbol, as the example on the rules card expects.
      cards: [touching, touching.slice(1, 2)],
    };
    const bytes = await print(deck, { target: 'service', cornerRadius });
    const pdf = await PDFDocument.load(bytes);
    expect(pdf.getPageCount()).toBe(
      2 *
        countCards({ card, cards: 2, symbols: Math.min(7, corners.length) }, settings({ target: 'service' })),
    );
    const box = cardBox(card);
    const trim = Object.values(pdf.getPage(0).getTrimBox()).map((points) => (points / 72) * 25.4);
    expect(trim).toEqual([3, 3, box.width, box.height].map((mm) => expect.closeTo(mm)));

    const pages = await renderPdf(bytes, 127);
    expect(pages[1].inkBox()).toMatchObject(near({ width: box.width + 6, height: box.height + 6 }));
    const safe = createCanvas(1, 1).getContext('2d');
    const inside = new Path2D(pathData(outlinePath(card, cornerRadius, -2.7)));
    for (const page of pages.filter((_, at) => at % 2 === 0)) {
      const ground = `${page.colourAt(1, 1)}`;
      const strays = [];
      for (let y = 0.5; y < page.height - 0.5; y += 0.4) {
        for (let x = 0.5; x < page.width - 0.5; x += 0.4) {
          const isInk = `${page.colourAt(x, y)}` !== ground;
          if (isInk && !safe.isPointInPath(inside, x - page.width / 2, y - page.height / 2))
            strays.push([x, y]);
        }
      }
      expect(strays.slice(0, 3), `page ${pages.indexOf(page) + 1}`).toEqual([]);
    }
  });
});
