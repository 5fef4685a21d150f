import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { button, choose, renameDeck } from '../support/cards.ts';
import { launchForTest } from '../support/fixture.ts';

const NAME = '</script><b>Ours</b>';

const symbolsByCard = (page) =>
  page
    .locator('[data-card]')
    .evaluateAll((cards) =>
      cards.map((card) => [...card.querySelectorAll('[data-symbol]')].map(({ dataset }) => dataset.symbol)),
    );

/** The match on the first card, or a symbol there that is none. */
async function symbol(page, isMatch = true) {
  const [first, second] = await symbolsByCard(page);
  const number = first.find((one) => second.includes(one) === isMatch);
  return page.locator(`[data-symbol="${number}"]`).first();
}

/** A symbol's middle need not be ink, so this aims at a row of its shape. */
async function clickInk(page, target) {
  const { x, y } = await target.locator('path').evaluate((path) => {
    const rows = [...path.getAttribute('d').matchAll(/M(\S+) ([^H]+)H([^V]+)V([^H]+)/g)];
    const [left, top, right, bottom] = rows[rows.length >> 1].slice(1).map(Number);
    return new DOMPoint((left + right) / 2, (top + bottom) / 2).matrixTransform(path.getScreenCTM()).toJSON();
  });
  await page.mouse.click(x, y);
}

const score = (page) => page.locator('[data-score]').first().getAttribute('data-score');

test('a deck is played against the clock, saved as a game, and played from that file', async () => {
  const extension = await launchForTest();
  const panel = await extension.openPanel({ tab: 'cards', width: 320, height: 640 });
  const picture = 'tests/fixtures/pictures/reported/white-star-red-dot.png';
  await choose(panel, 'Pictures', picture);
  await panel.getByRole('toolbar', { name: 'Symbols in the deck' }).getByRole('button').first().waitFor();
  await renameDeck(panel, NAME);
  await button(panel, 'Play').click();
  await button(panel, 'Start').click();
  expect(await axeViolations(panel, '.play')).toEqual([]);

  const missed = await (await symbol(panel)).getAttribute('aria-label');
  await expect
    .poll(async () => {
      await (await symbol(panel, false)).press('Enter');
      return panel.locator('.play-news').textContent();
    })
    .toBe('Not that one.');
  await panel.locator('[data-waits="false"]').first().waitFor();
  for (let found = 1; found <= 12; found++) {
    await clickInk(panel, await symbol(panel));
    await expect.poll(() => score(panel)).toBe(String(found));
  }
  expect(await panel.locator('.play-list li').allTextContents()).toEqual([missed]);
  await button(panel, 'Leave this game').click();
  await panel.getByText(/Best time: \d/).waitFor();

  await button(panel, 'Save as a game').click();
  const { path, bytes } = await extension.download(/\.html$/);
  expect(bytes.length).toBeLessThan(1_000_000);
  expect(new TextDecoder().decode(bytes)).not.toMatch(/white.star/i);

  const saved = await extension.context.newPage();
  await saved.goto(pathToFileURL(path).href);
  expect(await saved.getByRole('heading').textContent()).toBe(NAME);
  await saved.getByRole('radio', { name: 'Class' }).check();
  await button(saved, 'Start').click();
  const match = await (await symbol(saved)).getAttribute('aria-label');
  await saved.keyboard.press('m');
  await expect.poll(() => saved.locator('.card-view-ring').count()).toBe(2);
  expect(match).toContain(await saved.getByRole('status').textContent());
  await button(saved, /^Team 2/).dblclick();
  await saved.keyboard.press('Escape');
  await button(saved.locator('.play-result'), 'Back to the last cards').click();
  await button(saved, 'Finish').click();
  await saved.getByRole('heading', { name: 'Team 2 wins' }).waitFor();
  expect(await saved.locator('.play-list strong').allTextContents()).toEqual(['0', '1']);
});

test('a game that was saved in version 1 of the format plays offline, and names a match as its cards do', async () => {
  const page = await (await launchForTest()).context.newPage();
  await page.route(/^http/, (route) => route.abort());
  await page.goto(pathToFileURL('tests/fixtures/formats/game-1.html').href);
  await button(page, 'Start').click();
  await page.locator('[data-symbol]').first().waitFor();
  await clickInk(page, await symbol(page));
  await expect.poll(() => score(page)).toBe('1');
  expect(await page.getByRole('status').textContent()).toMatch(/^(el|la) \S+$/);
});
