import { expect, test } from 'vitest';
import { DEMO_FLOORS, stellaPosition } from '../../fixtures/stella.ts';
import { simulateFloor } from '../../support/simulate-floor.ts';
import {
  advisedTile,
  button,
  call,
  chooseGame,
  findTreasure,
  openBoard,
  settled,
  setUpFloor,
  spent,
  tile,
  tilesThatAre,
  tileTexts,
  unfold,
} from '../support/board.ts';
import { launchForTest } from '../support/fixture.ts';

const LAST_FLOOR = DEMO_FLOORS.at(-1);

const heatmapBox = (page) => page.locator('.heatmap').boundingBox();

async function finalAdvice(panel) {
  await panel.locator('[data-status="ready"] [data-proving="false"]').waitFor();
  return advisedTile(panel);
}

/** Breaks the tile in the game, and tells the panel what showed. */
async function breakTile(panel, game, advised) {
  const hidden = game.floor.layout.filter((_, index) => !game.floor.isShown(index));
  const opened = [];
  while (game.floor.hits[advised] > 0) opened.push(...game.hit(advised).opened);
  const shown = hidden.filter(({ tiles }) => tiles.some((each) => opened.includes(each)));
  if (!shown.some(({ tiles }) => tiles.includes(advised)))
    await tile(panel, advised).click({ modifiers: ['Shift'] });
  for (const { tiles } of shown.toSorted((one) => (one.tiles.includes(advised) ? -1 : 1))) {
    const first = opened.find((each) => tiles.includes(each));
    await findTreasure(panel, [first, ...tiles.filter((each) => each !== first)]);
  }
}

test('the popup opens the side panel, where the last demo floor takes at most 30 inputs', async () => {
  const extension = await launchForTest();
  const panel = await extension.openSidePanel();
  await panel.getByText('10,912 layouts').waitFor();
  await panel.getByText(/^Match your floor/).waitFor();
  const box = await heatmapBox(panel);
  await panel.evaluate(() => {
    window.inputs = 0;
    for (const type of ['pointerdown', 'keydown']) {
      addEventListener(type, ({ key }) => key === 'Shift' || window.inputs++, true);
    }
  });

  await setUpFloor(panel, LAST_FLOOR);
  await panel.getByText(`${LAST_FLOOR.layouts.toLocaleString('en')} layouts`).waitFor();
  await panel.getByText('Proven best').waitFor();
  await panel.getByText(`${LAST_FLOOR.optimum.toFixed(1)} shovels to go`).waitFor();
  expect(LAST_FLOOR.byFirstMove[await advisedTile(panel)]).toBe(LAST_FLOOR.optimum);

  const { simulation: game } = simulateFloor(stellaPosition(LAST_FLOOR), [], 1);
  // Two first moves are equally good, and which is advised depends on what was shown before.
  let next = LAST_FLOOR.byFirstMove.indexOf(LAST_FLOOR.optimum);
  for (;;) {
    await breakTile(panel, game, next);
    await settled(panel);
    expect(await heatmapBox(panel)).toEqual(box);
    if (await call(panel, /^(All located|Floor finished)/).isVisible()) break;
    next = await finalAdvice(panel);
  }
  const rest = game.floor.layout.flatMap(({ tiles }) => tiles).filter((each) => game.floor.hits[each] > 0);
  expect(await tilesThatAre(panel, 'toDig')).toEqual(rest.toSorted((one, other) => one - other));
  if (rest.length > 0) await button(panel, /^Finish/).click();
  for (const each of rest) while (game.floor.hits[each] > 0) game.hit(each);

  await call(panel, 'Floor finished').waitFor();
  expect(await spent(panel)).toBe(game.shovels);
  expect(await panel.evaluate(() => window.inputs)).toBeLessThanOrEqual(30);
  expect(await heatmapBox(panel)).toEqual(box);

  await panel.keyboard.press('n');
  await unfold(panel, 'More', 'History');
  const record = await panel
    .getByRole('table', { name: 'History' })
    .locator('tbody tr > *')
    .allTextContents();
  expect(record.slice(0, 3)).toEqual(['2', String(game.shovels), '17.1']);
});

test('a game of Sploosh Kaboom says where to fire, forgives slips, and ends with the last bomb', async () => {
  const page = await openBoard(await launchForTest());
  await chooseGame(page, 'Sploosh Kaboom');
  await call(page, 'Advice')
    .getByText(/^Fire at [DE][45]$/)
    .waitFor();

  // Hits on B4 and C4, a sinking on D4 that is not located, and then a hit on E4.
  for (const each of [25, 26, 27, 27]) await tile(page, each).click({ button: 'right' });
  await button(page, 'Can’t tell').click();
  await tile(page, 28).click({ button: 'right' });
  await page.getByText('647 layouts').waitFor();
  expect((await tileTexts(page))[20]).toBe('55%');
  expect(await page.locator('[data-finished]').getAttribute('data-cell')).toBe('27');

  // The second click lands where the first has put the button for a hit, and then on the next advice.
  const { width, height } = await tile(page, 0).boundingBox();
  await tile(page, 0).dblclick({ position: { x: width / 2, y: height * 0.75 } });
  await advisedTile(page);
  await button(page, /^Sploosh [A-H]/).dblclick({ delay: 100 });
  // S would call the last tile a sinking.
  await page.getByRole('combobox', { name: 'Game' }).press('Shift');
  await page.keyboard.type('sp');
  await chooseGame(page, 'Sploosh Kaboom');
  expect([await spent(page), await page.locator('[data-tone="treasure"]').count()]).toEqual([6, 4]);

  for (let each = 48; each < 64; each++) await tile(page, each).click();
  for (const each of [1, 2, 3]) await tile(page, each).click();
  const lost = call(page, 'Game lost: out of bombs');
  await lost.waitFor();
  expect([await spent(page), await tilesThatAre(page, 'advised')]).toEqual([24, []]);
  await button(lost, /^New game/).dblclick({ delay: 100 });
  await page.getByText('Game 2').waitFor();
  expect(await spent(page)).toBe(0);
});

test('advice that is being replaced fades, with the tile that it names', async () => {
  const panel = await openBoard(await launchForTest());
  await finalAdvice(panel);
  const order = panel.locator('.task-advice strong');
  const fresh = await order.screenshot();
  // The real wait is too brief to catch.
  await panel.locator('.advice').evaluate(({ dataset }) => Object.assign(dataset, { status: 'waiting' }));
  await expect.poll(async () => fresh.equals(await order.screenshot()), { timeout: 5000 }).toBe(false);
});
