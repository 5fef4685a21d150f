import { expect, test } from 'vitest';
import { box, drawing, withOrientation } from '../../support/pictures.ts';
import { renderPdf } from '../../support/render-pdf.ts';
import { addWords, button, choose, enter, field } from '../support/cards.ts';
import { launchForTest } from '../support/fixture.ts';

async function print(extension, page, dpi, pages?) {
  await button(page, 'Save PDF').click();
  return renderPdf((await extension.download()).bytes, dpi, pages);
}

const near = (wanted) => (colour) => colour.every((value, at) => Math.abs(value - wanted[at]) < 20);

test('backs, their offset, cut marks and the outline reach the paper', async () => {
  const extension = await launchForTest({ locale: 'en-GB' });
  const page = await extension.openPanel({ tab: 'cards' });
  await enter(page, 'Symbols per card', 3);
  await page.getByRole('radio', { name: 'Rectangle' }).check();
  await enter(page, 'Width', 60);
  await enter(page, 'Height', 60);
  await page.getByText('More print options').click();
  await page.getByRole('combobox', { name: 'Card backs' }).selectOption('long-edge');

  // A4 centres three by four of these, from 15 mm across and 28.5 mm down. The seventh is alone in its row.
  const lastRow = { top: 150, bottom: 207 };
  const span = ({ left, right }) => [left, right];
  const closeTo = (...lengths) => lengths.map((mm) => expect.closeTo(mm, 0));
  const [fronts, backs] = await print(extension, page, 150);
  expect(span(fronts.inkBox(lastRow))).toEqual(closeTo(15, 75));
  expect(span(backs.inkBox(lastRow))).toEqual(closeTo(135, 195));

  await enter(page, 'Move right', 3);
  const [sameFronts, movedBacks] = await print(extension, page, 150);
  expect(Buffer.from(sameFronts.pixels.data).equals(Buffer.from(fronts.pixels.data))).toBe(true);
  expect(span(movedBacks.inkBox(lastRow))).toEqual(closeTo(138, 198));

  await field(page, 'Outline').uncheck();
  await field(page, 'Cut marks').check();
  const [marked] = await print(extension, page, 600, [1]);
  expect(marked.inkBox({ left: 14, right: 16, top: 30, bottom: 87 })).toBeNull();
  const isDark = (colour) => Math.max(...colour) < 128;
  const mark = marked.inkBox({ left: 70, right: 80, top: 20, bottom: 28 }, isDark);
  expect(mark.x).toBeCloseTo(75, 0);
  expect(mark.width).toBeGreaterThan((0.25 / 72) * 25.4);
});

test('a photo taken sideways prints upright, and a Cyrillic letter as itself', async () => {
  const extension = await launchForTest({ locale: 'en-GB' });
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
