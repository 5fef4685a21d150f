import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { jpegsIn, readSheets } from '../../support/pdf-cards.ts';
import { box, drawing, photo, withOrientation } from '../../support/pictures.ts';
import { renderPdf } from '../../support/render-pdf.ts';
import { addWords, button, choose, enter, field } from '../support/cards.ts';
import { launchForTest } from '../support/fixture.ts';

async function print(extension, page, dpi, pages?) {
  await button(page, 'Save PDF').click();
  return renderPdf((await extension.download()).bytes, dpi, pages);
}

const near = (wanted) => (colour) => colour.every((value, at) => Math.abs(value - wanted[at]) < 20);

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

test('wide and tall pictures print in proportion, and a large photo once, at print resolution', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards' });
  const files = {
    'wide.png': drawing(1000, 200, 'magenta').encodeSync('png'),
    'tall.png': drawing(200, 1000, 'cyan').encodeSync('png'),
    'photo.jpg': photo(2400, 1800, 1).encodeSync('jpeg'),
  };
  await choose(
    page,
    'Pictures',
    Object.entries(files).map(([name, buffer]) => ({ name, mimeType: '', buffer })),
  );
  await button(page, 'tall').waitFor();
  await enter(page, 'Symbols per card', 3);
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

  const jpegWidths = jpegsIn(await PDFDocument.load(bytes)).map(({ dict }) =>
    dict.get(PDFName.of('Width')).asNumber(),
  );
  expect(jpegWidths).toHaveLength(1);
  expect(Math.max(...jpegWidths)).toBeLessThan((CARD_MM / 25.4) * 300);
});

test('a photo taken sideways prints upright, and a Cyrillic letter as itself', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards' });
  const sideways = drawing(400, 200, 'cyan', (context) => box(context, 'magenta', 0, 0, 200, 200));
  const buffer = withOrientation(sideways.encodeSync('jpeg'), 6);
  await choose(page, 'Pictures', { name: 'tower.jpg', mimeType: 'image/jpeg', buffer });
  await button(page, 'tower').click();
  await page.getByRole('radio', { name: 'Whole' }).check();
  await button(page, 'Done').click();
  await addWords(page, ['Г', '1', '2', '3', '4', '5']);
  await enter(page, 'Number of cards', 6);
  await page.getByText('More print options').click();
  await field(page, 'Index cards with each symbol’s name').check();

  // The deck fills the first sheet, and an index card shows its symbols unturned.
  const [index] = await print(extension, page, 200, [2]);
  const upper = index.inkBox({}, near([255, 0, 255]));
  const lower = index.inkBox({}, near([0, 255, 255]));
  expect([lower.x - upper.x, (lower.y - upper.y) / upper.width]).toEqual([
    expect.closeTo(0, 0),
    expect.closeTo(1, 0),
  ]);

  // The letter comes next, to the picture's right, in whatever colour.
  const isInk = (colour) => Math.min(...colour) < 130;
  const beside = { left: upper.right + 6, right: upper.right + 26, top: upper.top, bottom: lower.bottom };
  const { left, right, top, bottom } = index.inkBox(beside, isInk);
  const corners = [top + 0.5, bottom - 0.5].map((y) =>
    [left + 0.5, right - 0.5].map((x) => isInk(index.colourAt(x, y))),
  );
  expect(corners).toEqual([
    [true, true],
    [true, false],
  ]);
});

test('on an index card, a Hebrew name has its "!" at the left', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards' });
  const buffer = drawing(300, 300, 'magenta').encodeSync('png');
  await choose(page, 'Pictures', { name: 'שלום!.png', mimeType: 'image/png', buffer });
  await button(page, 'שלום!').waitFor();
  await enter(page, 'Symbols per card', 3);
  await page.getByText('More print options').click();
  await enter(page, 'Number of cards', 6);
  await field(page, 'Index cards with each symbol’s name').check();
  const [sheet] = await print(extension, page, 300, [2]);

  const picture = sheet.inkBox({}, ([red, green, blue]) => red > 240 && green < 20 && blue > 240);
  const isDark = (colour) => Math.max(...colour) < 110;
  const name = sheet.inkBox({ ...picture, top: picture.bottom + 0.5, bottom: picture.bottom + 5 }, isDark);
  // Of these signs only the "!" has a gap above its foot.
  const strokesAt = (x) => {
    const column = Array.from({ length: 60 }, (_, step) =>
      isDark(sheet.colourAt(x, name.top + (step / 60) * name.height)),
    );
    return column.filter((dark, step) => dark && !column[step - 1]).length;
  };
  expect([strokesAt(name.left + 0.13), strokesAt(name.right - 0.13)]).toEqual([2, 1]);
});

test('words print in the typeface that Digspot ships, unless the device’s is chosen', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards' });
  await addWords(page, ['I', 'a', 'c', 'e', 'f', 'g', 'h']);
  await page.getByText('More print options').click();
  // The first row of the word list has the letter I: a bar with round ends, or with square ones.
  async function cornerIsInked() {
    await button(page, 'Save word list').click();
    const [list] = await renderPdf((await extension.download()).bytes, 400);
    const isDark = (colour) => Math.max(...colour) < 130;
    const { left, top } = list.inkBox({ left: 14, right: 40, top: 32, bottom: 50 }, isDark);
    return isDark(list.colourAt(left + 0.1, top + 0.1));
  }
  expect(await cornerIsInked()).toBe(false);
  await field(page, 'Typeface').selectOption('system');
  expect(await cornerIsInked()).toBe(true);
});
