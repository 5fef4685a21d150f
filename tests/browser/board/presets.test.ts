import { expect, test } from 'vitest';
import {
  button,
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
      .getByRole('group', { name: 'Filter by treasure' })
      .getByRole('button')
      .evaluateAll((all) => all.map((each) => each.title))
  ).map((title) => title.split(':')[0]);

test('each game has its own words, gestures and floor', async () => {
  const page = await openBoard(await launchForTest());
  await tile(page, 10).click();

  await chooseGame(page, 'Blue Archive');
  await page.getByText('Event of June 2026').waitFor();
  expect(await kinds(page)).toEqual(['3×2 ×2', '3×1 ×5', '1×2 ×2']);
  await drag(page, 0, 40);
  await page.getByText('Nothing hidden here has that shape.').waitFor();
  await drag(page, 19, 0);
  const texts = await tileTexts(page);
  expect([0, 1, 9, 10, 18].map((each) => texts[each])).toEqual(Array(5).fill('100%'));
  expect(await dugTiles(page)).toEqual([19]);
  await page.keyboard.press('f');
  await page.getByText('6 tiles opened').waitFor();
  await unfold(page, 'More');
  await page.getByRole('checkbox', { name: '3×1' }).uncheck();
  await page.getByText('3 to find').waitFor();
  await button(page, 'Next round').click();
  expect(await kinds(page)).toEqual(['4×2 ×1', '1×4 ×2', '3×1 ×5']);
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
  await page.getByText('4 to find').waitFor();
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
  expect(await spent(page)).toBe(6);
  await chooseGame(page, 'Stella Sora');
  expect(await dugTiles(page)).toEqual([10]);
});
