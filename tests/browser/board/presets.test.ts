import { expect, test } from 'vitest';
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
  tile,
  tileTexts,
  unfold,
} from '../support/board.ts';
import { launchForTest } from '../support/fixture.ts';

const kinds = async (page) =>
  (
    await page
      .getByRole('group', { name: 'Wanted' })
      .getByRole('button')
      .evaluateAll((all) => all.map((each) => each.title))
  ).map((title) => title.split(':')[0]);

test('each game has its own words, gestures and floor', async () => {
  const page = await openBoard(await launchForTest());
  await tile(page, 10).click();

  await chooseGame(page, 'Blue Archive');
  await page.getByText('Event of August 2026').waitFor();
  expect(await kinds(page)).toEqual(['3×2 ×1', '4×1 ×3', '3×1 ×4']);
  await button(page, 'Other events').click();
  expect(await page.locator('.event-set').count()).toBe(7);
  expect(await axeViolations(page)).toEqual([]);
  await button(page, /Jun 2025/).click();
  await page.getByText('Event of June 2026').waitFor();
  expect(await kinds(page)).toEqual(['3×2 ×2', '3×1 ×5', '2×1 ×2']);
  await drag(page, 0, 40);
  await page.getByText('Nothing hidden here has that shape.').waitFor();
  await drag(page, 19, 0);
  const texts = await tileTexts(page);
  expect([0, 1, 9, 10, 18].map((each) => texts[each])).toEqual(Array(5).fill('100%'));
  expect(await dugTiles(page)).toEqual([19]);
  await page.keyboard.press('f');
  await page.getByText('6 tiles opened').waitFor();
  await button(page, /^3×1/).click();
  await page.getByText('3 to find').waitFor();
  await button(page, 'Next round').dblclick();
  expect(await kinds(page)).toEqual(['4×2 ×1', '4×1 ×2', '3×1 ×5']);
  expect(await button(page, /^3×1/).getAttribute('aria-pressed')).toBe('false');

  // The heatmap counts only what is wanted: one 4×2 and two 4×1 cover 16 tiles.
  const sum = (await tileTexts(page)).reduce((total, text) => total + Number(text.replace(/\D/g, '')), 0);
  expect(Math.abs(sum - 1600)).toBeLessThan(25);

  // A round that no event had takes eight inputs, and keeps its marks.
  await tile(page, 44).click();
  await button(page, 'Items this round').click();
  expect(await axeViolations(page)).toEqual([]);
  for (const [name, count] of Object.entries({
    '4×2': 0,
    '4×1': 0,
    '3×1': 0,
    '3×3': 1,
    '2×2': 2,
    '2×1': 7,
  })) {
    await page
      .getByRole('radiogroup', { name })
      .getByRole('radio', { name: String(count) })
      .click();
  }
  await button(page, 'Done').click();
  expect([await kinds(page), await dugTiles(page)]).toEqual([['3×3 ×1', '2×2 ×2', '2×1 ×7'], [44]]);
  for (let input = 0; input < 7; input++) await page.keyboard.press('z');
  await button(page, 'Undo').click();
  await button(page, 'Edit').click();
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');

  await chooseGame(page, 'Battleship');
  await tile(page, 55).click();
  expect((await tileTexts(page))[55]).toBe('miss?');
  await tile(page, 0).click({ button: 'right' });
  await button(page, 'Sunk').click();
  await tile(page, 1).click();
  await page.getByText('4 afloat').waitFor();
  await drag(page, 90, 94);
  await page.getByText('8 shots fired').waitFor();
  expect(await kinds(page)).toEqual(['5×1 ×0', '4×1 ×1', '3×1 ×2', '2×1 ×0']);

  await chooseGame(page, 'Sploosh Kaboom');
  await button(page, 'Sploosh').waitFor();
  for (const each of [0, 8, 16, 16]) await tile(page, each).click({ button: 'right' });
  await page.locator('[data-placement="0,8,16"]').click();
  await page.getByText('3 bombs fired').waitFor();
  expect(await kinds(page)).toEqual(['2×1 ×1', '3×1 ×0', '4×1 ×1']);

  await chooseGame(page, 'Battleship, no touching');
  await drag(page, 0, 1);
  const apart = await tileTexts(page);
  expect([2, 10, 11, 12].map((each) => apart[each])).toEqual(Array(4).fill('0%'));

  await chooseGame(page, 'Blue Archive');
  await page.getByText('Event of June 2026').waitFor();
  expect(await spent(page)).toBe(6);
  await chooseGame(page, 'Stella Sora');
  expect(await dugTiles(page)).toEqual([10]);
});

test('a miss stays a miss, one key records each outcome, and a limit shows the chance to finish', async () => {
  const page = await openBoard(await launchForTest(), { width: 360, height: 600 });
  await chooseGame(page, 'Battleship');
  await tile(page, 0).click({ button: 'right' });
  await tile(page, 1).click();
  await tile(page, 10).click();
  await call(page, 'No layout fits').getByText('Were B1, A2 really misses? Check the hits on A1.').waitFor();
  expect(await page.locator('.board-tab').innerText()).not.toMatch(/treasure|find/i);

  await tile(page, 0).click();
  const menu = call(page, 'Tile A1');
  const { y, height } = await menu.boundingBox();
  expect(y + height).toBeLessThanOrEqual(600);
  await button(menu, 'Normal').click();
  expect([await dugTiles(page), await spent(page), (await tileTexts(page))[0]]).toEqual([[1, 10], 2, '0%']);

  await chooseGame(page, 'Sploosh Kaboom');
  // Over all layouts, good play wins 43.6 to 45.0% of games.
  const chance = Number(await page.locator('[data-finish]').getAttribute('data-finish'));
  expect(Math.abs(chance - 0.44)).toBeLessThan(0.03);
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
  await page.getByText('Too few left to finish').waitFor();
  await button(page, 'New game').dblclick();
  await page.getByText('Game 2').waitFor();
  await page.getByText('24 left').waitFor();
});
