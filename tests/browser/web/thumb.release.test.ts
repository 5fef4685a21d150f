import { expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import {
  advisedTile,
  button,
  chooseGame,
  dugTiles,
  grades,
  openBoard,
  settled,
  spent,
  tile,
  tileTexts,
} from '../support/board.ts';
import { until } from '../support/extension.ts';
import { launchWebForTest } from '../support/fixture.ts';
import { boardScreens, cardScreens, smallTargets } from '../support/screens.ts';
import { centreOf, touch } from '../support/web-page.ts';

const SCREENS = {
  upright: [320, 568],
  'on its side': [568, 320],
  'half a screen': [360, 340],
  wide: [1280, 720],
};

/** Runs in the page. */
function outOfSight() {
  const isCut = ({ left, top, right, bottom }) =>
    left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
  return [...document.querySelectorAll('[data-cell], .advice')].filter((each) =>
    isCut(each.getBoundingClientRect()),
  ).length;
}

test('a phone shows the whole board and its advice, and a finger neither scrolls nor zooms it', async () => {
  const page = await openBoard(await launchWebForTest());
  for (const game of ['Battleship', 'Blue Archive', 'Stella Sora']) {
    await chooseGame(page, game);
    await advisedTile(page);
    for (const [name, [width, height]] of Object.entries(SCREENS)) {
      await page.setViewportSize({ width, height });
      await page.locator('.board-tab').evaluate((tab) => tab.scrollTo(0, 0));
      await expect
        .poll(() => page.evaluate(outOfSight), { message: `${game}, ${name}`, timeout: 5000 })
        .toBe(0);
    }
  }

  await page.setViewportSize({ width: 320, height: 568 });
  await button(page, 'Hard').tap();
  const place = await tile(page, 10).boundingBox();
  await touch(page, await Promise.all([10, 7, 4].map((index) => centreOf(tile(page, index)))));
  await expect.poll(async () => (await grades(page)).filter((grade) => grade === 'hard')).toHaveLength(3);
  await button(page, 'Done').tap();
  const { x, y } = await centreOf(tile(page, 10));
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x, y);
  await expect.poll(() => dugTiles(page)).toEqual([10]);
  expect([await spent(page), await tile(page, 10).boundingBox()]).toEqual([2, place]);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test.each([
  ['board', 'ja', 'dark', boardScreens],
  ['cards', 'en', 'light', cardScreens],
])(
  'each screen of the %s tab (%s, %s) suits a finger at 320 px, and axe finds nothing',
  async (tab, locale, colorScheme, screens) => {
    const web = await launchWebForTest({ locale });
    const page = await web.openPanel({ tab, width: 320, height: 640, colorScheme, reducedMotion: 'reduce' });
    for await (const screen of screens(page, locale)) {
      const tooWide = await page
        .locator('.panel, .board-tab, .cards-tab-scroller, dialog')
        .evaluateAll((boxes) =>
          boxes.flatMap((box) => (box.scrollWidth > box.clientWidth ? box.className : [])),
        );
      expect([...tooWide, ...(await smallTargets(page)), ...(await axeViolations(page))], screen).toEqual([]);
    }
  },
);

test('on a computer the page floats its board, which shares the floor', async () => {
  const web = await launchWebForTest({ isPhone: false });
  const page = await openBoard(web, { width: 1000 });
  await button(page, 'Float').click();
  const floating = await until('the floating board', () =>
    web.context
      .pages()
      .flatMap((each) => each.frames())
      .find((frame) => frame.url().endsWith('#float')),
  );
  await settled(floating);
  await tile(floating, 10).click();
  await expect.poll(() => dugTiles(page)).toEqual([10]);
  expect((await tileTexts(floating))[9]).toBe('60%');
});
