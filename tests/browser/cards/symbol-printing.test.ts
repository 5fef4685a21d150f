import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { expect, it } from 'vitest';
import { readSheets } from '../../support/pdf-cards.ts';
import { drawing, photo } from '../../support/pictures.ts';
import { renderPdf } from '../../support/render-pdf.ts';
import { launchForTest } from '../support/fixture.ts';
import { symbolsOn, writeFolder } from '../support/symbols.ts';

const CARD_MM = 85;

/** How many times longer than wide the card's patch of one colour is, however it is turned. */
function elongation(page, card, colour) {
  const points = [];
  for (let y = -CARD_MM / 2; y < CARD_MM / 2; y += 0.25) {
    for (let x = -CARD_MM / 2; x < CARD_MM / 2; x += 0.25) {
      const isColour = page
        .colourAt(card.x + x, card.y + y)
        .every((value, at) => Math.abs(value - colour[at]) < 30);
      if (isColour && Math.hypot(x, y) < CARD_MM / 2) points.push([x, y]);
    }
  }
  const mean = (of) => points.reduce((sum, [x, y]) => sum + of(x, y), 0) / points.length;
  const [left, top] = [mean((x) => x), mean((_, y) => y)];
  const [xx, yy] = [mean((x) => (x - left) ** 2), mean((_, y) => (y - top) ** 2)];
  const spread = Math.hypot(xx - yy, 2 * mean((x, y) => (x - left) * (y - top)));
  return Math.sqrt((xx + yy + spread) / (xx + yy - spread));
}

it('prints wide and tall pictures in proportion, and each large photo once at print resolution', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards' });
  const photos = [1, 2, 3, 4, 5].map((seed) => [`${seed}.jpg`, photo(2400, 1800, seed).encodeSync('jpeg')]);
  const files = {
    'wide.png': drawing(1000, 200, 'magenta').encodeSync('png'),
    'tall.png': drawing(200, 1000, 'cyan').encodeSync('png'),
    ...Object.fromEntries(photos),
  };
  await symbolsOn(page).pick(writeFolder(extension, 'files', files).paths);
  await page.getByRole('button', { name: 'Save PDF' }).click();
  const { bytes } = await extension.download(/\.pdf$/);

  const [sheets, pages] = [await readSheets(bytes), await renderPdf(bytes, 150)];
  for (const colour of [
    [255, 0, 255],
    [0, 255, 255],
  ]) {
    const shapes = sheets.flatMap(({ cards }, at) =>
      cards.map((card) => elongation(pages[at], card, colour)),
    );
    expect(shapes.filter((ratio) => ratio > 0).map(Math.round)).toEqual([5, 5, 5]);
  }

  const objects = (await PDFDocument.load(bytes)).context.enumerateIndirectObjects();
  const jpegWidths = objects
    .filter(([, { dict }]) => dict?.get(PDFName.of('Filter')) === PDFName.of('DCTDecode'))
    .map(([, { dict }]) => dict.get(PDFName.of('Width')).asNumber());
  expect(jpegWidths).toHaveLength(5);
  expect(Math.max(...jpegWidths)).toBeLessThan((CARD_MM / 25.4) * 300);
});
