import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { countMatches, readSheets } from '../../support/pdf-cards.ts';
import { pixelsOf } from '../../support/render-pdf.ts';
import { axeViolations } from '../support/axe.ts';
import { addWords, button, enter, field, previewed } from '../support/cards.ts';
import { clickThatCloses } from '../support/extension.ts';
import { launchForTest } from '../support/fixture.ts';

test('"Make cards" alone saves the classic deck on A4, though the popup closes at once', async () => {
  const extension = await launchForTest();
  const popup = await extension.openPopup();
  expect(await axeViolations(popup)).toEqual([]);
  await button(popup, 'Make cards').click();
  await popup.getByRole('progressbar').waitFor();
  await popup.close();

  const file = await extension.download();
  expect(file.name).toBe('Digspot cards.pdf');
  expect(file.bytes.length).toBeLessThan(2e6);
  const sheets = await readSheets(file.bytes);
  expect(sheets.map(({ cards }) => cards.length)).toEqual([6, 6, 6, 6, 6, 6, 6, 6, 6, 3]);
  for (const { width, height } of sheets)
    expect([width, height]).toEqual([expect.closeTo(210), expect.closeTo(297)]);
  const cards = sheets.flatMap((sheet) => sheet.cards);
  expect(new Set(cards.map(({ symbols }) => symbols.length))).toEqual(new Set([8]));
  expect(countMatches(cards)).toEqual({ 1: (57 * 56) / 2 });

  const again = await extension.openPopup();
  await again.getByText('Saved “Digspot cards.pdf”. Print it at 100%.').waitFor();
  expect(await axeViolations(again)).toEqual([]);
  const earlier = extension.context.pages();
  await clickThatCloses(button(again, 'Use your own pictures or words'));
  const panel = await extension.page('sidepanel.html', earlier);
  await previewed(panel, 57);
  await button(panel, 'Open in a full tab').click();
  await (await extension.page('sidepanel.html#cards')).getByText('57 cards of 8').first().waitFor();
});

test('words become a present, a lesson, and the file that the popup promises for a Cricut', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards', width: 320 });
  await addWords(page, ['cat', 'dog', 'hen', 'fox', 'owl', 'bee', 'ant']);
  await field(page, 'Make it a present').check();
  await enter(page, 'Title', 'For Zoë');
  await page.getByRole('img', { name: 'Preview: Title card' }).getByText('For Zoë').waitFor();
  await field(page, 'Squares, quick to cut').check();
  await page.getByText('2 sheets · 12 per sheet').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Save PDF').click();
  // Seven cards, the title and six of rules. Backs have no outline.
  const sheets = await readSheets((await extension.download()).bytes);
  expect(sheets.map(({ cards }) => cards.length)).toEqual([12, 0, 2, 0]);
  await button(page, 'Save worksheet').click();
  expect(await readSheets((await extension.download(/worksheet/)).bytes)).toHaveLength(3);

  await field(page, 'Make it a present').uncheck();
  await page.getByRole('radio', { name: 'Print service' }).check();
  const popup = await extension.openPopup(page);
  await popup.getByText('as a PDF for a print service').waitFor();
  expect(await field(popup, 'Paper').count()).toBe(0);
  await popup.close();
  await page.getByRole('radio', { name: 'Cutting machine' }).check();
  await enter(page, 'PNG resolution', 127);
  const again = await extension.openPopup(page);
  await again.getByText('as a zip of PNG sheets for a Cricut').waitFor();
  await button(again, 'Make cards').click();
  const files = unzipSync((await extension.download(/Cricut/)).bytes);
  expect(Object.keys(files)).toEqual(['sheet-1_width-13.5cm-5.31in.png', 'sheet-2_width-6.6cm-2.6in.png']);
  // Five pixels a millimetre: the first card, the gap, and the second card.
  const sheet = await pixelsOf(Object.values(files)[0]);
  expect([1, 65, 67.5, 70, 134].map((mm) => sheet.at(5 * mm, 5)[3])).toEqual([255, 255, 0, 255, 255]);
});
