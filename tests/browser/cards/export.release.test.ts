import { readdirSync } from 'node:fs';
import { PDFDocument } from '@cantoo/pdf-lib';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { countMatches, readSheets } from '../../support/pdf-cards.ts';
import { renderPdf } from '../../support/render-pdf.ts';
import { addWords, button, enter, field, previewed, renameDeck } from '../support/cards.ts';
import { killHost, killWorker, stopBackground } from '../support/faults.ts';
import { launchForTest } from '../support/fixture.ts';

const cardsIn = async ({ bytes }) => (await readSheets(bytes)).flatMap(({ cards }) => cards);

/** The share of a card's pixels at which the preview and the rendered page show much the same colour. */
async function agreement(preview, sheet, { x, y }, diameter) {
  const picture = await loadImage(await preview.screenshot());
  const side = picture.width;
  const context = createCanvas(side, side).getContext('2d');
  context.drawImage(picture, 0, 0);
  const { data } = context.getImageData(0, 0, side, side);
  const shareAt = (right, down) => {
    let [same, all] = [0, 0];
    for (let pixel = 0; pixel < side * side; pixel++) {
      const [dx, dy] = [pixel % side, Math.floor(pixel / side)].map(
        (at) => ((at + 0.5) / side - 0.5) * diameter,
      );
      if (Math.hypot(dx, dy) > diameter / 2 - 1) continue;
      all++;
      if (
        sheet
          .colourAt(x + dx + right, y + dy + down)
          .every((value, at) => Math.abs(value - data[4 * pixel + at]) < 64)
      )
        same++;
    }
    return same / all;
  };

  // A screenshot starts at a whole pixel, wherever the card does.
  const shifts = [-0.5, 0, 0.5].map((pixels) => (pixels * diameter) / side);
  return Math.max(...shifts.flatMap((right) => shifts.map((down) => shareAt(right, down))));
}

test('paper shows what the preview does, at true size and within the margins', async () => {
  const extension = await launchForTest({ locale: 'en-US', timezoneId: 'America/Chicago' });
  const page = await extension.openPanel({ tab: 'cards', width: 1280, height: 900 });
  await enter(page, 'Symbols per card', 4);
  await enter(page, 'Diameter', 95);
  await page.getByText('More: method, sizes, margin and gap').click();
  await enter(page, 'Margin', 5);
  await previewed(page, 13);
  await page.getByText(/sheets of Letter/).waitFor();
  await button(page, 'Save PDF').click();

  const file = await extension.download();
  const [{ cards }] = await readSheets(file.bytes);
  const [sheet] = await renderPdf(file.bytes, 200, [1]);
  expect([sheet.width, sheet.height]).toEqual([expect.closeTo(215.9), expect.closeTo(279.4)]);
  const all = sheet.inkBox();
  expect(Math.min(all.left, all.top, sheet.width - all.right, sheet.height - all.bottom)).toBeGreaterThan(
    5.8,
  );
  const isInk = (colour) => Math.min(...colour) < 235;
  for (const { x, y } of cards) {
    const across = sheet.inkBox({ left: x - 48, right: x + 48, top: y - 0.5, bottom: y + 0.5 });
    expect(Math.abs(across.width - 95)).toBeLessThan(0.5);
    const inMargin = [];
    for (let angle = 0; angle < 2 * Math.PI; angle += 0.002) {
      for (let radius = 42.7; radius < 47; radius += 0.2) {
        if (isInk(sheet.colourAt(x + radius * Math.cos(angle), y + radius * Math.sin(angle))))
          inMargin.push(radius);
      }
    }
    expect(inMargin).toEqual([]);
  }
  await page.addStyleTag({ content: '.card-grid { grid-template-columns: 388px !important }' });
  const previews = page.locator('.card-grid .card-view');
  for (const [at, card] of cards.entries())
    expect(await agreement(previews.nth(at), sheet, card, 95)).toBeGreaterThan(0.97);
  expect(await agreement(previews.nth(1), sheet, cards[0], 95)).toBeLessThan(0.8);

  // The popup has the tab's settings, and the tab the popup's.
  const popup = await extension.openPopup(page);
  expect(await field(popup, 'Deck size').locator(':checked').textContent()).toBe('13 cards of 4');
  await field(popup, 'Deck size').selectOption({ label: '7 cards of 3' });
  await field(popup, 'Paper').selectOption({ label: 'A3' });
  await button(popup, 'Make cards').click();
  const sheets = await readSheets((await extension.download()).bytes);
  expect(sheets.map(({ width, cards }) => [Math.round(width), cards.length])).toEqual([[297, 7]]);
  await page.getByText('1 sheet of A3').waitFor();
});

test('progress, cancel and failure show in both popup and panel', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards' });
  await enter(page, 'Symbols per card', 14);
  const popup = await extension.openPopup(page);
  const both = (find) => Promise.all([popup, page].map((view) => find(view).first().waitFor()));

  for (const view of [popup, page]) {
    await button(popup, 'Make cards').click();
    await both((view) => view.getByRole('progressbar', { name: 'Laying out the cards…' }));
    await button(view, 'Cancel').dispatchEvent('click');
    await both((view) => view.getByText('Cancelled. Nothing was saved.'));
  }
  await popup.close();

  await enter(page, 'Symbols per card', 3);
  await enter(page, 'Diameter', 250);
  await button(page, 'Save PDF').click();
  const failure = /Nothing was saved\. A card of 250 × 250 mm does not fit on this paper/;
  await page.getByText(failure).waitFor();
  await (await extension.openPopup(page)).getByText(failure).waitFor();
  expect(readdirSync(extension.downloads)).toEqual([]);
});

describe('an export ends in one whole PDF, with no view open,', () => {
  test.each([
    ['when the background worker is stopped', stopBackground],
    ['when the layout worker dies', (extension) => killWorker(extension, 'layout')],
    ['when the offscreen document dies', killHost],
  ])('%s', async (_name, breakIt) => {
    const extension = await launchForTest();
    const popup = await extension.openPopup();
    await field(popup, 'Deck size').selectOption({ label: '73 cards of 9' });
    await button(popup, 'Make cards').click();
    await expect.poll(() => popup.getByRole('progressbar').evaluate((bar) => bar.value)).toBeGreaterThan(0);
    await popup.close();
    await breakIt(extension);
    expect(readdirSync(extension.downloads)).toEqual([]);

    expect(countMatches(await cardsIn(await extension.download()))).toEqual({ 1: (73 * 72) / 2 });
    await (await extension.openPopup()).getByText('Saved “Digspot cards.pdf”').waitFor();
    expect(readdirSync(extension.downloads)).toEqual(['Digspot cards.pdf']);
  });
});

test('HTML, quotes and = stay text in the panel, file names, the PDF and CSV', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards' });
  const name = '=<b>"Zoo"</b> (1)/../x';
  const words = ['<b>bold</b>', '=1+1', 'say "hi"', "it's", '@home', 'кот', 'ねこ'];
  await renameDeck(page, name);
  await addWords(page, words);
  await previewed(page, 7);
  expect(await field(page, 'Open deck').textContent()).toBe(name);
  const described = (await page.locator('.card-grid desc').allTextContents()).flatMap((list) =>
    list.split(', '),
  );
  expect(new Set(described)).toEqual(new Set(words));

  await button(page, 'Save PDF').click();
  const pdf = await extension.download();
  expect(pdf.name).toBe('b Zoo b (1) .. x.pdf');
  expect((await PDFDocument.load(pdf.bytes)).getTitle()).toBe(name);
  expect(countMatches(await cardsIn(pdf))).toEqual({ 1: 21 });

  await page.getByText('More print options').click();
  await button(page, 'Save PNG zip').click();
  const files = unzipSync((await extension.download(/zip$/)).bytes);
  const { data: rows } = Papa.parse(strFromU8(files['matches.csv']).trim());
  const matches = new Set(rows.slice(1).map((row) => row[2]));
  expect(matches).toEqual(new Set(['<b>bold</b>', "'=1+1", 'say "hi"', "it's", "'@home", 'кот', 'ねこ']));

  await page
    .getByText('More print options')
    .evaluate((summary) => summary.parentElement.toggleAttribute('open', true));
  await button(page, 'Save a test sheet').click();
  expect((await extension.download()).name).toBe('b Zoo b (1) .. x (test sheet).pdf');
  const popup = await extension.openPopup(page);
  await popup.getByText(`Saves “${name}” as a PDF`).waitFor();
  for (const view of [page, popup]) expect(await view.locator('b').count()).toBe(0);
});
