import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { countMatches, readSheets } from '../../support/pdf-cards.ts';
import { renderPdf } from '../../support/render-pdf.ts';
import { axeViolations } from '../support/axe.ts';
import { addWords, button, choose, enter, field, previewed, unfoldLayout } from '../support/cards.ts';
import { launchForTest, launchWebForTest } from '../support/fixture.ts';
import { symbolsOn } from '../support/symbols.ts';
import { untilKept } from '../support/web-page.ts';

/** What release 1.1.0 showed on a fresh profile, with a group of radio buttons as one and the cards as none. */
const MOST_CONTROLS = 21;

const radio = (page, name) => page.getByRole('radio', { name, exact: true });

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

test('own pictures are offered the decks that fit, can be left out or filled up, and print in proportion', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards', width: 320 });
  const greys = Array.from({ length: 6 }, (_, at) => bar(`grey ${at}`, 600, 400 + 30 * at, '#777'));
  await choose(page, 'Pictures', [
    bar('a wide one', 1000, 200, '#f00'),
    bar('a tall one', 200, 1000, '#00f'),
    ...greys,
  ]);
  await page.getByText('This deck uses 7 of your 8 symbols.').waitFor();
  await button(page, /^13 cards of 4 5 missing/).click();
  await button(page, 'Fill up with 5 built-ins').click();
  await page.getByText('13 of 13').waitFor();
  for (const _ of ['filling', 'size']) await button(page, 'Undo').click();
  await previewed(page, 7);

  await symbolsOn(page).symbol('grey 0').click();
  expect(
    await page.getByText(/Translation|Two piles|Match picture|Or match it/).count(),
    'photos do not teach',
  ).toBe(0);
  await button(page, 'Leave out').click();
  await expect.poll(() => namesOnCards(page)).toContain('grey 5');
  expect(await namesOnCards(page)).not.toContain('grey 0');
  expect(await axeViolations(page)).toEqual([]);

  await button(page, 'Save PDF').click();
  const { bytes } = await extension.download();
  const sheets = await readSheets(bytes);
  expect(countMatches(sheets.flatMap(({ cards }) => cards))).toEqual({ 1: 21 });
  const rendered = await renderPdf(bytes, 150);
  for (const channel of [0, 2]) {
    const isBar = (colour) => colour[channel] - colour[1] > 128;
    const shapes = sheets
      .flatMap(({ cards }, at) => cards.map((card) => elongation(rendered[at], card, isBar)))
      .filter(Number.isFinite);
    expect(shapes).toEqual(Array(3).fill(expect.closeTo(5, 0)));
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
  await page.getByText('More: card size').click();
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

  await enter(page, 'Across the flats', 500);
  await page.getByText('Enter a number from 20 to 400.').waitFor();
  expect(await field(page, 'Across the flats').inputValue()).toBe('85');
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

test('a theme becomes a lesson, with captions that keep to their turn and size', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards', width: 320 });
  await button(page, 'Save PDF').waitFor();
  const controls = await page
    .locator('.cards-tab :is(button, select, summary, [role=radiogroup], input:not([type=radio]))')
    .evaluateAll((all) => all.filter((one) => one.checkVisibility() && !one.closest('.card-grid')).length);
  expect(controls).toBeLessThanOrEqual(MOST_CONTROLS);
  expect(await page.getByText(/^(Two piles|Word colours|Age|Find pictures)$/).count()).toBe(0);

  const popup = await extension.openPopup(page);
  await field(popup, 'Theme').selectOption({ label: 'Animals' });
  await field(popup, 'Deck size').selectOption({ label: '7 cards of 3 · age 2+' });
  await expect
    .poll(symbolsOn(page).names)
    .toEqual(['Cat', 'Dog', 'Cow', 'Pig', 'Duck', 'Rabbit', 'Elephant']);
  await popup.close();
  await radio(page, 'Two piles').click();
  await field(page, 'Language of the built-in words').selectOption({ label: 'Japanese' });
  await expect.poll(() => namesOnCards(page)).toContain('いぬ');

  await radio(page, 'Captions').click();
  await previewed(page, 7);
  const rows = await page
    .locator('.card-grid image')
    .first()
    .evaluate(async (image) => {
      const loaded = Object.assign(new Image(), { src: image.getAttribute('href') });
      await loaded.decode();
      const context = new OffscreenCanvas(100, 100).getContext('2d');
      context.drawImage(loaded, 0, 0, 100, 100);
      return Array.from({ length: 100 }, (_, y) => {
        const { data } = context.getImageData(0, y, 100, 1);
        const inked = [...Array(100).keys()].filter((x) => data[4 * x + 3] > 100);
        return inked.length === 0 ? ' ' : inked.every((x) => data[4 * x] < 20) ? 'w' : 'p';
      }).join('');
    });
  expect(rows).toMatch(/^ *p{40,} +w[w ]{8,}$/);

  await field(page, 'Turn').fill('30');
  await unfoldLayout(page);
  await enter(page, 'Smallest symbol', 22);
  await enter(page, 'Largest symbol', 26);
  for (const transform of (await previewed(page, 7)).flat()) {
    const [, , degrees, scale] = transform.match(/-?[\d.]+(e-?\d+)?/g).map(Number);
    expect(Math.cos((degrees * Math.PI) / 180)).toBeGreaterThan(Math.cos(Math.PI / 6) - 1e-6);
    expect(Math.abs(256 * scale - 24)).toBeLessThan(2.5);
  }
  await enter(page, 'Largest symbol', '');
  await expect.poll(async () => (await previewed(page, 7)).join()).toMatch(/scale\(0\.1[1-9]/);
});

test('a clash is pointed out, and mended by typing a translation; a picture is searched in any language', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards' });
  await addWords(page, ['4×9\t36', '6×6\t36', ...[2, 3, 5, 7, 8].map((a) => `${a}×7\t${a * 7}`)]);
  await page.getByText('“4×9” and “6×6” both match “36”.').waitFor();
  await page.getByRole('toolbar').getByRole('button').first().click();
  await field(page, 'Translation').fill('thirty-six');
  await expect.poll(() => page.getByText('both match').count()).toBe(0);
  await button(page, 'Choose a built-in drawing').click();
  await field(page, 'Search by name').fill('감자');
  await button(page, 'Potato').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Potato').click();
  await button(page, 'Done').click();
  await expect.poll(() => namesOnCards(page)).toContain('Potato');
});

test('a finger moves a symbol without scrolling the page', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards', width: 320 });
  await enter(page, 'Symbols per card', 3);
  const [before] = await previewed(page, 7);
  await button(page, 'Card 1').click();
  const { x, y, width, height } = await page.getByRole('application').locator('image').first().boundingBox();
  const session = await extension.context.newCDPSession(page);
  const touch = (type, down) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: type === 'touchEnd' ? [] : [{ x: x + width / 2, y: y + height / 2 + down }],
    });
  await touch('touchStart', 0);
  for (const down of [10, 20, 30]) await touch('touchMove', down);
  await touch('touchEnd', 30);
  await button(page, 'Lock').and(page.locator('[aria-pressed=true]')).waitFor();
  expect((await previewed(page, 7))[0][0]).not.toBe(before[0]);
});

test.each([
  [320, 'light', 'ja'],
  [1280, 'dark', 'ko'],
])('at %i px, %s, in %s, nothing overflows and axe finds nothing', async (width, colorScheme, locale) => {
  const extension = await launchForTest({ locale });
  const page = await extension.openPanel({ tab: 'cards', width, colorScheme });
  await page.locator('.symbols-view .theme-picker input').nth(1).check();
  await page.locator('.symbols-view [role=radiogroup]').nth(1).locator('input').first().check();
  await previewed(page, 7);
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

test('on the web page the drawings load on first use, and then serve offline', async () => {
  const web = await launchWebForTest();
  const page = await web.openPanel({ tab: 'cards', width: 320 });
  await untilKept(page, web.host, 'cards');
  await addWords(page, ['potato', 'nose', 'teacher', 'knife', 'door', 'tooth', 'onion']);
  await previewed(page, 7);
  expect((await page.evaluate(() => caches.keys())).join()).not.toContain('drawing');

  web.host.goOffline();
  await button(page, 'Find pictures').click();
  await page.getByText('The drawings could not be loaded.').waitFor();
  await web.host.goOnline();
  await button(page, 'Find pictures').click();
  await page.getByText('Pictures for 7 of 7 words').waitFor();
  const { width, height } = await page.locator('.picture-finder input').first().boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  for (const part of ['drawing-names.json', 'more-drawings.json']) await untilKept(page, web.host, part);

  web.host.goOffline();
  await page.reload();
  await addWords(page, ['rat', 'whale', 'coin', 'ladder', 'brick', 'lungs']);
  await button(page, 'Find pictures').click();
  await page.getByText('Pictures for 13 of 13 words').waitFor();
  await previewed(page, 13);
});
