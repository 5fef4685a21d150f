import { expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import {
  advisedTile,
  button,
  chooseGame,
  drag,
  dugTiles,
  grades,
  openBoard,
  settled,
  spent,
  tile,
  unfold,
} from '../support/board.ts';
import { launchForTest } from '../support/fixture.ts';

const focusedTile = (page) => page.evaluate(() => document.activeElement.dataset.cell);

async function type(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('a floor is set up and played by keyboard alone, under any layout', async () => {
  const page = await openBoard(await launchForTest());
  await type(page, 'n 1 2 4');
  await page.getByText('14,176 layouts').waitFor();
  const advised = await advisedTile(page);
  await type(page, 'ArrowDown');
  expect(await focusedTile(page)).toBe(String(advised));

  await tile(page, 10).focus();
  await type(page, 'ArrowUp 4 Enter Escape Space');
  expect([await focusedTile(page), (await grades(page))[3]]).toEqual(['3', 'hard']);
  await type(page, 'b ArrowDown t ArrowDown Enter');
  await page.locator('[data-placement="10,17"]').waitFor();
  const pair = await page
    .locator('[data-placement]')
    .evaluateAll((all) => all.findIndex((each) => each.dataset.placement === '10,17'));
  await type(page, `${pair + 1} f`);
  expect([await dugTiles(page), await spent(page)]).toEqual([[3, 10, 17], 5]);
  await type(page, 'e Escape');
  expect(await focusedTile(page)).toBe('17');
  await type(page, 'ArrowRight ArrowRight ArrowLeft ArrowLeft');
  expect(await focusedTile(page)).toBe('17');

  // Caps Lock, a Russian layout and an IME on the A key, and the A of a French keyboard.
  const cdp = await page.context().newCDPSession(page);
  for (const [key, code] of [
    ['A', 'KeyA'],
    ['ф', 'KeyA'],
    ['Process', 'KeyA'],
    ['a', 'KeyQ'],
  ]) {
    const next = await advisedTile(page);
    await cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
    expect(await dugTiles(page)).toContain(next);
    await type(page, 'z');
    expect(await spent(page)).toBe(5);
  }

  await unfold(page, 'More');
  await page.getByLabel(/^Stock/).pressSequentially('n2z');
  expect([await spent(page), await page.getByText('Floor 2').count()]).toEqual([5, 1]);
});

test.each([
  [320, 600, 'light'],
  [600, 600, 'dark'],
])(
  'at %i × %i px in %s the board fits, and axe finds nothing in any state',
  async (width, height, colorScheme) => {
    const page = await openBoard(await launchForTest(), { width, height, colorScheme });
    const check = async () => {
      await settled(page);
      await page.locator('.advice[data-status="waiting"]').waitFor({ state: 'detached' });
      await page.locator('.board-tab').evaluate((tab) => tab.scrollTo(0, 0));
      const box = await page.locator('.heatmap').boundingBox();
      expect([box.x >= 0, box.x + box.width <= width, box.y + box.height <= height]).toEqual([
        true,
        true,
        true,
      ]);
      expect(await axeViolations(page)).toEqual([]);
    };
    await check();
    await tile(page, 0).click();
    await button(page, 'Next floor').click();
    await button(page, 'Pair').click();
    await check();
    await type(page, '2 2');
    await unfold(page, 'More', 'History', 'Hits per grade', 'Keyboard');
    await button(page, 'Pick 2 (optional)').click();
    await button(page, /^First hit/).click();
    await tile(page, 3).click();
    await check();
    await type(page, 'Escape t');
    await check();
    await type(page, 'Escape e');
    await check();
    await button(page, 'Practice').click();
    await check();
    await button(page, 'Leave').click();
    await chooseGame(page, 'Battleship');
    await drag(page, 0, 4);
    await drag(page, 90, 94);
    await page.getByText('No layout fits').waitFor();
    await check();
  },
);
