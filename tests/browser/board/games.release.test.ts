import { expect, test } from 'vitest';
import known from '../../fixtures/known-counts.json' with { type: 'json' };
import { axeViolations } from '../support/axe.ts';
import {
  advisedTile,
  button,
  call,
  chooseGame,
  drag,
  dugTiles,
  openBoard,
  spent,
  takeBrush,
  tile,
  tileTexts,
  unfold,
} from '../support/board.ts';
import { launchForTest } from '../support/fixture.ts';

const chips = (page) => button(page, /^Set the counts/);
const kinds = async (page) =>
  (await chips(page).locator('.chips .visually-hidden').allTextContents()).map((text) => text.trim());

async function setCounts(page, counts) {
  await chips(page).click();
  for (const [name, count] of Object.entries(counts)) {
    await page
      .getByRole('radiogroup', { name })
      .getByRole('radio', { name: String(count) })
      .click();
  }
}

/** Runs in one page. Playwright's clock is set in all of them, and fails in one that is just opening. */
function makeTodayBe(day) {
  globalThis.Date = new Proxy(Date, {
    construct: (Real, given) => new Real(...(given.length ? given : [day])),
  });
}

test("Blue Archive asks for its items once its events are old, and takes a player's own", async () => {
  const page = await openBoard(await launchForTest());
  await page.evaluate(makeTodayBe, '2099-03-01');
  await chooseGame(page, 'Blue Archive');
  await button(call(page, 'Are these the items you see?'), 'Pick my items').click();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, /3×2 ×2 3×1 ×5 2×1 ×2/).click();
  expect(await kinds(page)).toEqual(['3×2 ×2', '3×1 ×5', '2×1 ×2']);

  await drag(page, 0, 40);
  await page.getByText('Nothing hidden here has that shape.').waitFor();
  await drag(page, 19, 0);
  const texts = await tileTexts(page);
  expect([[0, 1, 9, 10, 18].map((each) => texts[each]), await dugTiles(page)]).toEqual([
    Array(5).fill('100%'),
    [19],
  ]);
  await page.keyboard.press('f');
  await page.getByText('6 tiles opened').waitFor();
  expect(await page.locator('[data-finished]').count()).toBe(6);

  await chips(page).click();
  await button(page, '3×1: wanted').click();
  await advisedTile(page);
  expect(await axeViolations(page)).toEqual([]);
  await chips(page).click();
  await page.getByText('3 to find').waitFor();
  await button(page, 'Next round').dblclick();
  expect(await kinds(page)).toEqual(['4×2 ×1', '4×1 ×2', '3×1 ×5']);
  // The heatmap counts only what is wanted: one 4×2 and two 4×1 cover 16 tiles.
  const sum = (await tileTexts(page)).reduce((total, text) => total + Number(text.replace(/\D/g, '')), 0);
  expect(Math.abs(sum - 1600)).toBeLessThan(25);

  await tile(page, 44).click();
  await setCounts(page, { '3×3': 1, '3×1': 0 });
  expect([await kinds(page), await dugTiles(page)]).toEqual([['4×2 ×1', '4×1 ×2', '3×3 ×1'], [44]]);
  await button(page, 'Your own items').click();
  await button(page, /4×2 ×1 4×1 ×2 3×1 ×5/).click();
  await button(page, 'Other items?').waitFor();
  expect([await kinds(page), await dugTiles(page)]).toEqual([['4×2 ×1', '4×1 ×2', '3×1 ×5'], [44]]);
});

test('in Battleship a miss stays a miss, and another fleet after a win starts a new game', async () => {
  const page = await openBoard(await launchForTest(), { width: 360, height: 600 });
  const { covering, layouts } = known.find(({ name }) => name === 'Battleship');
  await chooseGame(page, 'Battleship');
  await expect
    .poll(() => tileTexts(page))
    .toEqual(covering.map((count) => `${Math.round((100 * count) / layouts)}%`));

  await chooseGame(page, 'Battleship, no touching');
  await drag(page, 90, 94);
  expect((await tileTexts(page)).slice(80, 86)).toEqual(Array(6).fill('0%'));
  await tile(page, 0).click({ button: 'right' });
  await tile(page, 1).click();
  await tile(page, 10).click();
  await call(page, 'No layout fits').getByText('Were B1, A2 really misses? Check the hits on A1.').waitFor();
  expect(await page.locator('.board-tab').innerText()).not.toMatch(/treasure|find/i);

  await tile(page, 0).click();
  const menu = call(page, 'Tile A1');
  const { y, height } = await menu.boundingBox();
  expect(y + height).toBeLessThanOrEqual(600);
  await button(menu, 'Not fired at').click();
  expect([await spent(page), (await tileTexts(page))[0]]).toEqual([7, '0%']);

  await tile(page, 8).click({ button: 'right' });
  await takeBrush(page, 'Sunk');
  await tile(page, 9).click();
  await page.getByText('3 afloat').waitFor();
  for (const ship of [
    [30, 33],
    [50, 52],
    [70, 72],
  ])
    await drag(page, ...ship);
  await call(page, 'You won: every ship is sunk').waitFor();

  await setCounts(page, { '4×1': 2, '3×1': 0, '2×1': 0 });
  expect([await kinds(page), await dugTiles(page)]).toEqual([['5×1 ×1', '4×1 ×2'], []]);
  expect(await page.getByText('Wanted').count()).toBe(0);

  await unfold(page, 'More');
  await page.getByLabel('Letters on the rows').check();
  await expect.poll(() => tile(page, 2).getAttribute('aria-label')).toMatch(/^Tile A3,/);
});

test('one key records each outcome, and a limit or a stock shows the chance to finish', async () => {
  const page = await openBoard(await launchForTest());
  await tile(page, 10).click();
  await chooseGame(page, 'Sploosh Kaboom');
  // Over all layouts, good play wins 43.6 to 45.0% of games.
  const chance = Number(await page.locator('[data-finish]').getAttribute('data-finish'));
  expect(Math.abs(chance - 0.44)).toBeLessThan(0.03);
  await page.getByRole('combobox', { name: 'Game' }).blur();
  const played = [];
  for (const key of 'ahd') {
    played.push(await advisedTile(page));
    await page.keyboard.press(key);
  }
  const labels = await Promise.all(played.map((each) => tile(page, each).getAttribute('aria-label')));
  expect(labels.map((label) => label.includes('Kaboom'))).toEqual([false, true, true]);
  await page.getByText('2 squids').waitFor();
  await page.getByText('21 left').waitFor();

  // Two squids of 3 and 4 take seven bombs.
  await unfold(page, 'More');
  await page.getByLabel(/^Stock/).fill('6');
  await page.getByLabel(/^Stock/).blur();
  await page.getByText('Too few left').waitFor();

  await chooseGame(page, 'Stella Sora');
  expect(await dugTiles(page)).toEqual([10]);
});
