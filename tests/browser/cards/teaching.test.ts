import { afterAll, beforeAll, expect, test } from 'vitest';
import { readSheets } from '../../support/pdf-cards.ts';
import { axeViolations } from '../support/axe.ts';
import { addWords, button, enter, field, previewed, unfoldLayout } from '../support/cards.ts';
import { launch } from '../support/extension.ts';
import { symbolsOn } from '../support/symbols.ts';

/** What release 1.0.0 showed on a fresh profile, with a group of radio buttons as one and the cards as none. */
const CONTROLS_OF_VERSION_1 = 21;
const MOST_CLICKS = 5;

let extension = null;
let page = null;
beforeAll(async () => {
  extension = await launch({ locale: 'en-GB' });
  page = await extension.openPanel({ tab: 'cards', width: 320 });
});
afterAll(() => extension.close());

const radio = (name) => page.getByRole('radio', { name, exact: true });
async function match() {
  for (const unpressed of await page.getByRole('button', { name: 'Show the match', pressed: false }).all())
    await unpressed.click();
  return page.locator('.match-preview strong').textContent();
}
const savedCards = async () =>
  (await readSheets((await extension.download(/pdf$/)).bytes)).flatMap(({ cards }) => cards);

async function clicksFor(work) {
  await page.evaluate(() => {
    window.clicks = 0;
    window.onpointerdown = () => window.clicks++;
  });
  await work();
  return page.evaluate(() => window.clicks);
}

async function newDeck() {
  await button(page, 'New deck').click();
  await page.getByText('57 built-in').waitFor();
}

test('a newcomer meets no more controls than before, and none for what the deck lacks', async () => {
  await page.locator('.card-view-ring').first().waitFor();
  const controls = await page
    .locator('.cards-tab :is(button, select, summary, [role=radiogroup], input:not([type=radio]))')
    .evaluateAll((all) => all.filter((one) => one.checkVisibility() && !one.closest('.card-grid')).length);
  expect(controls).toBeLessThanOrEqual(CONTROLS_OF_VERSION_1);
  for (const absent of ['Two piles', 'Word colours', 'Age']) {
    expect(await page.getByText(absent, { exact: true }).count()).toBe(0);
  }
});

test('a picture-and-word deck from a theme takes five clicks at most', async () => {
  const clicks = await clicksFor(async () => {
    await page.getByRole('tab', { name: 'Cards' }).click();
    for (const name of ['Animals', '2+', 'Two piles']) await radio(name).click();
    await button(page, 'Save PDF').click();
  });
  expect(clicks).toBeLessThanOrEqual(MOST_CLICKS);
  expect(await savedCards()).toHaveLength(7);
  expect(await symbolsOn(page).names()).toEqual(['Cat', 'Dog', 'Cow', 'Pig', 'Duck', 'Rabbit', 'Elephant']);

  await field(page, 'Language of the words').selectOption({ label: 'Japanese' });
  await expect.poll(match).toMatch(/^The match: \w+ = [\p{scx=Hira}\p{scx=Kana}\p{scx=Han}]+$/u);
  expect(await axeViolations(page)).toEqual([]);
});

test('a caption lies under its picture in one image', async () => {
  await radio('Captions').click();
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
});

test('turns and sizes stay within what is asked', async () => {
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

test('a pasted list of pairs is a deck of just those in five clicks at most, with its clash pointed out', async () => {
  await newDeck();
  const rows = [4, 6, 11, 13].flatMap((a) => [6, 7, 9, 17, 19].map((b) => `${a}×${b}\t${a * b}`));
  const clicks = await clicksFor(async () => {
    await page.getByRole('tab', { name: 'Cards' }).click();
    await addWords(page, rows);
    await button(page, 'Save PDF').click();
  });
  expect(clicks).toBeLessThanOrEqual(MOST_CLICKS);
  expect(await savedCards()).toHaveLength(16);
  await page.getByText('20 of 20').waitFor();
  const [a, b, product] = (await match()).match(/\d+/g).map(Number);
  expect(a * b).toBe(product);
  await page.getByText('“4×9” and “6×6” both match “36”.').waitFor();
});

test('a second side is typed, or found among the built-in symbols in any language', async () => {
  await page.getByRole('toolbar').getByRole('button', { name: /36/ }).first().click();
  await field(page, 'Second side').fill('thirty-six');
  await expect.poll(() => page.getByText('both match').count()).toBe(0);
  await button(page, 'Use a built-in symbol as the second side').click();
  await field(page, 'Search by name').fill('선인장');
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Cactus').click();
  await button(page, 'Done').click();
  await expect
    .poll(async () => (await page.locator('.card-grid desc').allTextContents()).join())
    .toContain('Cactus');
});

test('the popup has the themes, with an age for each size', async () => {
  await newDeck();
  const popup = await extension.openPopup(page);
  await field(popup, 'Theme').selectOption({ label: 'Things that go' });
  await field(popup, 'Deck size').selectOption({ label: '7 cards of 3 · age 2+' });
  await expect.poll(symbolsOn(page).names).toEqual(expect.arrayContaining(['Car', 'Bus']));
  await previewed(page, 7);
  expect(await axeViolations(popup)).toEqual([]);
  await popup.close();
});

test('a finger moves a symbol without scrolling the page', async () => {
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
