// The Board tab on a phone, and at sizes and in fonts that leave it little room.
import { expect, test } from 'vitest';
import { writeBoardCode } from '../../../engine/board/editor/board-code.ts';
import { designOf } from '../../../engine/board/editor/design.ts';
import { strip } from '../../engine/board/game/support.ts';
import {
  advisedTile,
  button,
  chooseGame,
  dugTiles,
  openBoard,
  spent,
  takeBrush,
  tile,
  unfold,
} from '../support/board.ts';
import { launchForTest } from '../support/fixture.ts';

/** Playwright tells pages of a mouse even when it emulates touch. Pointer type 2 is a coarse one. */
const PHONE = { hasTouch: true, args: ['--blink-settings=primaryPointerType=2,availablePointerTypes=2'] };

const SCREENS = [
  [320, 568],
  [568, 320],
  [360, 320],
  [1280, 720],
];

/** What is out of the window or cut short, and the figures that are wider than their tile. */
function faultsOf(page) {
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    // A swipe may still be scrolling it.
    all('.board-tab')[0].scrollTo(0, 0);
    const isOutside = (part, { left, top, right, bottom }) => {
      const box = part.getBoundingClientRect();
      return (
        box.left < left - 0.5 || box.top < top - 0.5 || box.right > right + 0.5 || box.bottom > bottom + 0.5
      );
    };
    const [tab, card] = ['.board-tab', '.task'].map((part) => all(part)[0].getBoundingClientRect());
    return [
      ...all('.heatmap, .task').filter((part) => isOutside(part, tab)),
      ...all('.task-words > *, .task-answers > *').filter((part) => isOutside(part, card)),
      ...all('.board-tab, .task-words, .task-answers > *, .legend').filter(
        (part) => part.scrollWidth > part.clientWidth,
      ),
      ...all('.tile-chance').filter((figure) => figure.getBBox().width > 86),
    ].map((part) => `${part.getAttribute('class')}: ${part.textContent.slice(0, 30)}`);
  });
}

async function centreOf(page, index) {
  const { x, y, width, height } = await tile(page, index).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('a thumb plays on any screen, with the board and its advice in sight', async () => {
  const page = await openBoard(await launchForTest(PHONE), { width: 360, height: 320 });
  await tile(page, 0).tap();
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  const scrollTop = () => page.locator('.board-tab').evaluate((tab) => tab.scrollTop);
  async function swipe(from, to, { isHeld = false } = {}) {
    await touch('touchStart', await centreOf(page, from));
    if (isHeld) await page.locator('.heatmap-lit:not([d=""])').waitFor({ state: 'attached' });
    if (to !== from) await touch('touchMove', await centreOf(page, to));
    await touch('touchEnd');
  }

  // A hold is a right click, and after a hold a drag places a treasure and scrolls nothing.
  await swipe(10, 10, { isHeld: true });
  for (const each of [3, 17]) await tile(page, each).tap();
  await swipe(18, 11, { isHeld: true });
  await tile(page, 11).getByText('100%').waitFor();
  await expect
    .poll(async () => [await dugTiles(page), await spent(page), await scrollTop()])
    .toEqual([[0, 10, 18], 3, 0]);

  // With its brush a drag needs no hold. With neither it scrolls.
  await button(page, 'Undo').tap();
  await takeBrush(page, 'Treasure');
  await page.locator('.board-tab').evaluate((tab) => tab.scrollTo(0, 0));
  await swipe(18, 11);
  await tile(page, 11).getByText('100%').waitFor();
  await page.keyboard.press('z');
  await swipe(18, 11);
  await expect.poll(scrollTop).toBeGreaterThan(0);
  expect(await dugTiles(page)).toEqual([0, 10]);

  for (const game of ['Stella Sora', 'Blue Archive', 'Sploosh Kaboom', 'Battleship']) {
    await chooseGame(page, game);
    await advisedTile(page);
    expect(await page.locator('.board-tab').innerText()).not.toMatch(/click|shift/i);
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      for (const font of ['monospace', 'system-ui']) {
        await page.evaluate((font) => document.documentElement.style.setProperty('--font', font), font);
        const message = `${game} at ${width} × ${height} in ${font}`;
        await expect.poll(() => faultsOf(page), { message }).toEqual([]);
      }
    }
  }
  expect((await page.locator('.heatmap').boundingBox()).height).toBeGreaterThan(600);

  await page.setViewportSize({ width: 360, height: 320 });
  const advised = await advisedTile(page);
  await button(page, /^Hit [A-J]\d/).tap();
  await expect.poll(() => tile(page, advised).getAttribute('aria-label')).toContain('Hit');

  const figureSize = (text) =>
    page
      .locator('.tile-chance', { hasText: text })
      .first()
      .evaluate((figure) => getComputedStyle(figure).fontSize);
  const exactSize = await figureSize(/^\d\d%/);

  // A board of 30 columns, with more layouts than have a name.
  await page.setViewportSize({ width: 320, height: 568 });
  const cells = Array.from({ length: 390 }, (_, at) => [at % 30, Math.floor(at / 30)]);
  await unfold(page, 'More');
  await button(page, 'Import board').tap();
  await page.getByLabel('Board code').fill(writeBoardCode(designOf({ ...strip(30, 2, 30), cells })));
  await button(page, 'Import code').tap();
  const legend = await page.getByText(/×10.+ layouts, sampled ±/).boundingBox();
  expect(legend.x + legend.width).toBeLessThanOrEqual(320);
  expect(await figureSize(/^~\d\d%/)).toBe(exactSize);
  await advisedTile(page);
  await button(page, 'Enlarge the board').tap();
  expect((await tile(page, 0).boundingBox()).width).toBeGreaterThan(36);
  await tile(page, 389).tap();
  await expect.poll(() => dugTiles(page)).toEqual([389]);
});
