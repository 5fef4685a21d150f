import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { countMatches, readSheets } from '../../support/pdf-cards.ts';
import { renderPdf } from '../../support/render-pdf.ts';
import { axeViolations } from '../support/axe.ts';
import { button, choose, enter, field, previewed, unfoldLayout } from '../support/cards.ts';
import { launchForTest } from '../support/fixture.ts';

/** A plain bar on a clear ground. */
function bar(name, width, height, colour) {
  const canvas = createCanvas(width + 20, height + 20);
  const context = canvas.getContext('2d');
  context.fillStyle = colour;
  context.fillRect(10, 10, width, height);
  return { name: `${name}.png`, mimeType: 'image/png', buffer: canvas.toBuffer('image/png') };
}

const namesOnCards = async (page) =>
  new Set((await page.locator('.card-grid desc').allTextContents()).flatMap((list) => list.split(', ')));

/** Length over breadth of the pixels that pass `test`, however they are turned: the roots of their inertia. */
function elongation(sheet, { x, y }, test) {
  const points = [];
  for (let dx = -42; dx < 42; dx += 0.25) {
    for (let dy = -42; dy < 42; dy += 0.25)
      if (Math.hypot(dx, dy) < 42 && test(sheet.colourAt(x + dx, y + dy))) points.push([dx, dy]);
  }
  const mean = (value) => points.reduce((sum, point) => sum + value(point), 0) / points.length;
  const moment = (a, b) =>
    mean((point) => point[a] * point[b]) - mean((point) => point[a]) * mean((point) => point[b]);
  const [middle, spread] = [
    (moment(0, 0) + moment(1, 1)) / 2,
    Math.hypot((moment(0, 0) - moment(1, 1)) / 2, moment(0, 1)),
  ];
  return Math.sqrt((middle + spread) / (middle - spread));
}

test('own pictures are offered the decks that fit, and can be left out or filled up', async () => {
  const extension = await launchForTest({ locale: 'en-GB' });
  const page = await extension.openPanel({ tab: 'cards', width: 320 });
  const greys = Array.from({ length: 19 }, (_, at) => bar(`grey ${at}`, 600, 400 + 10 * at, '#777'));
  await choose(page, 'Pictures', [
    bar('wide', 1000, 200, '#f00'),
    bar('tall', 200, 1000, '#00f'),
    ...greys.slice(0, 6),
  ]);
  await page.getByText('This deck uses 7 of your 8 symbols.').waitFor();
  await enter(page, 'Symbols per card', 8);
  await page
    .getByText('With 8 on a card, the deck needs 57 symbols. You have 8, so 49 are missing.')
    .waitFor();
  await button(page, 'Fill up with 49 built-ins').waitFor();
  expect(await axeViolations(page)).toEqual([]);

  await button(page, /^7 cards of 3 1 left out/).click();
  await previewed(page, 7);
  const before = await namesOnCards(page);
  await page.getByLabel('Symbols in the deck').getByText('grey 0').click();
  await button(page, 'Leave out').click();
  await page.keyboard.press('Escape');
  await expect
    .poll(async () => [...(await namesOnCards(page))].filter((name) => name && !before.has(name)).length)
    .toBe(1);
  expect(await namesOnCards(page)).not.toContain('grey 0');

  await button(page, /^13 cards of 4 5 missing/).click();
  await button(page, 'Fill up with 5 built-ins').click();
  await page.getByText('13 of 13').waitFor();
  await button(page, 'New deck').click();
  await page.getByText('57 built-in').waitFor();

  await choose(page, 'Pictures', [bar('wide', 1000, 200, '#f00'), bar('tall', 200, 1000, '#00f'), ...greys]);
  await page.getByText('21 symbols make 21 cards of 5; each appears on 5').waitFor();
  await button(page, 'Save PDF').click();
  const { bytes } = await extension.download();
  const sheets = await readSheets(bytes);
  expect(countMatches(sheets.flatMap(({ cards }) => cards))).toEqual({ 1: 210 });
  const rendered = await renderPdf(bytes, 150);
  for (const channel of [0, 2]) {
    const isBar = (colour) => colour[channel] - colour[1] > 128;
    const shapes = sheets
      .flatMap(({ cards }, at) => cards.map((card) => elongation(rendered[at], card, isBar)))
      .filter(Number.isFinite);
    expect(shapes).toEqual(Array(5).fill(expect.closeTo(5, 0)));
  }
});

test('the settings change the preview, and what cannot be had gets its reason', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards', width: 600 });
  const match = page.locator('.match-preview');
  const ringed = () =>
    match
      .locator('.card-view')
      .evaluateAll((cards) => cards.map((card) => card.querySelectorAll('.card-view-ring').length));
  await expect.poll(() => match.locator('image[href]').count()).toBe(16);
  expect(await match.locator('.card-view-faded').count()).toBe(0);
  await button(page, 'Show the match').click();
  await expect.poll(ringed).toEqual([1, 1]);
  const [, name] = (await match.locator('strong').textContent()).split(': ');
  for (const names of await match.locator('desc').allTextContents())
    expect(names.split(', ')).toContain(name);

  await enter(page, 'Symbols per card', 7);
  await page.getByText('No full deck with 7 symbols a card exists').waitFor();
  expect(await field(page, 'Symbols per card').inputValue()).toBe('8');
  await button(page, '57 cards of 8').waitFor();
  await button(page, '31 cards of 6').click();
  await page.getByText('31 symbols make 31 cards of 6; each appears on 6.').waitFor();
  await page.getByText('More: twin, triple or fewer cards').click();
  await page.getByRole('radio', { name: 'Twin' }).check();
  await expect.poll(ringed).toEqual([2, 2]);
  await page.getByRole('radio', { name: 'Triple' }).check();
  await expect.poll(ringed).toEqual([1, 1, 1]);
  await page.getByRole('radio', { name: 'Classic' }).check();
  await enter(page, 'Symbols per card', 17);
  await page.getByText(/needs 273 symbols, and even with the built-in ones it lacks/).waitFor();

  await enter(page, 'Symbols per card', 4);
  await enter(page, 'Number of cards', 5);
  await unfoldLayout(page);
  const seen = [await previewed(page, 5)];
  for (const change of [
    () => enter(page, 'Seed', 7),
    () => field(page, 'Method').selectOption('random'),
    () => field(page, 'Method').selectOption('voronoi'),
    () => enter(page, 'Lloyd steps', 2),
    () => field(page, 'Method').selectOption('power'),
    () => field(page, 'Size variation').fill('1'),
    () => page.getByRole('radio', { name: 'Hexagon' }).check(),
    () => enter(page, 'Gap', 4),
  ]) {
    await change();
    const cards = await previewed(page, 5);
    expect(seen).not.toContainEqual(cards);
    seen.push(cards);
  }

  await enter(page, 'Across the flats', 20);
  await enter(page, 'Margin', 12);
  await page
    .getByRole('alert')
    .getByText(/margin of 12 mm/)
    .waitFor();
  await enter(page, 'Margin', 3);
  await enter(page, 'Across the flats', 85);
  expect(await previewed(page, 5)).toEqual(seen.at(-1));
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('one card is laid out again or locked, by keyboard', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards' });
  await enter(page, 'Symbols per card', 3);
  const first = await previewed(page, 7);
  const changed = async (before) =>
    (await previewed(page, 7)).map((card, at) => String(card) !== String(before[at]));

  await button(page, 'Card 1').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await button(page, 'Lay out again').press('Enter');
  expect(await changed(first)).toEqual([false, true, false, false, false, false, false]);
  await button(page, 'Next card').press('Enter');
  await button(page, 'Lock').press('Enter');
  await page.keyboard.press('Escape');

  const second = await previewed(page, 7);
  await button(page, 'Shuffle').click();
  expect(await changed(second)).toEqual([true, true, false, true, true, true, true]);
});

test.each([
  [320, 'light', 'ja'],
  [600, 'dark', 'en'],
  [1280, 'light', 'ko'],
])('at %i px, %s, in %s, nothing overflows and axe finds nothing', async (width, colorScheme, locale) => {
  const extension = await launchForTest({ locale });
  const page = await extension.openPanel({ tab: 'cards', width, colorScheme });
  await previewed(page, 57);
  await page.locator('details').evaluateAll((all) => all.map((details) => details.toggleAttribute('open')));
  const overflowing = await page
    .locator('.cards-tab-scroller, .cards-tab-column, .save-bar')
    .evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth).length);
  expect(overflowing).toBe(0);
  expect(await axeViolations(page)).toEqual([]);
  for (const opener of ['.deck-bar [aria-haspopup]', '.card-grid button']) {
    await page.locator(opener).first().click();
    expect(await axeViolations(page, 'dialog')).toEqual([]);
    await page.keyboard.press('Escape');
  }
});
