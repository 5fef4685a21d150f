import { expect, test } from 'vitest';
import { DEMO_FLOORS, stellaPosition } from '../../fixtures/stella.ts';
import { simulateFloor } from '../../support/simulate-floor.ts';
import {
  advisedTile,
  button,
  call,
  drag,
  dugTiles,
  findTreasure,
  grades,
  openBoard,
  settled,
  setUpFloor,
  spent,
  tile,
  tilesThatAre,
  tileTexts,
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
  await panel.getByText('History').click();
  const record = await panel
    .getByRole('table', { name: 'History' })
    .locator('tbody tr > *')
    .allTextContents();
  expect(record.slice(0, 3)).toEqual(['2', String(game.shovels), '17.1']);
});

test('hits, chains, finds and corrections show on the board, which never moves', async () => {
  const page = await openBoard(await launchForTest(), { width: 320, height: 600 });
  const box = await heatmapBox(page);
  await setUpFloor(page, { signals: '234' });
  await button(page, 'Fragile').click();
  await drag(page, 0, 3, 1);
  await button(page, 'Super hard').click();
  await tile(page, 6).click();
  await tile(page, 20).click();
  await tile(page, 20).click();
  await button(page, 'Dig').click();

  await tile(page, 6).click();
  expect([(await grades(page))[6], (await grades(page))[20], await spent(page)]).toEqual([
    'hard',
    'normal',
    1,
  ]);
  await tile(page, 6).click({ modifiers: ['Shift'] });
  expect([await dugTiles(page), await spent(page)]).toEqual([[0, 1, 3, 6], 3]);
  expect((await tileTexts(page)).filter((text) => text === 'empty?')).toHaveLength(4);

  // The chain has shown a pair on tiles 1 and 7.
  await tile(page, 1).locator('[data-claim]').click();
  await call(page, 'How does it lie?').waitFor();
  await page.locator('[data-placement]').first().waitFor();
  const chances = (await page.locator('[data-placement]').allTextContents()).map(Number.parseFloat);
  expect(chances).toEqual(chances.toSorted((one, other) => other - one));
  expect(await heatmapBox(page)).toEqual(box);
  await tile(page, 7).click();
  await button(page, 'That’s all').click();
  expect([(await tileTexts(page))[7], await spent(page)]).toEqual(['100%', 3]);

  await tile(page, 19).click({ button: 'right' });
  await button(page, 'Can’t tell').click();
  expect([await tileTexts(page), await spent(page)]).toEqual([expect.not.arrayContaining(['empty?']), 4]);

  // The pair really lay on 1 and 4.
  await tile(page, 1).click();
  await button(page, 'Set how it lies').click();
  await page.locator('[data-placement="1,4"]').click();
  const corrected = await tileTexts(page);
  expect([corrected[4], corrected[7] === '100%', await dugTiles(page)]).toEqual([
    '100%',
    false,
    [0, 1, 3, 6, 19],
  ]);

  await button(page, /^Pair ×1/).click();
  expect((await tileTexts(page)).filter((text) => /^[1-9]/.test(text))).toEqual(['100%']);
  await button(page, /^Pair ×1/).click();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await tileTexts(page)).toEqual(corrected);

  await button(page, /^Open the located tile/).click();
  await page.getByText('2 to find').waitFor();
  await drag(page, 11, 8, 15);
  expect([(await grades(page))[11], (await tileTexts(page))[15]]).toEqual(['dug', '100%']);
  expect(await heatmapBox(page)).toEqual(box);
});

test('a click that slips over the edge of a tile is still one hit on it', async () => {
  const page = await openBoard(await launchForTest());
  const { x, y, width } = await tile(page, 10).locator('.tile-reach').boundingBox();
  await page.mouse.move(x + width / 2, y + 3);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y - 3);
  await page.mouse.up();
  expect([await dugTiles(page), (await tileTexts(page))[10], await spent(page)]).toEqual([[10], 'empty?', 1]);
});

test('marks that no layout fits are named and kept, and undo takes the last one back', async () => {
  const page = await openBoard(await launchForTest());
  await setUpFloor(page, { signals: '234' });
  await tile(page, 20).click();
  await tile(page, 9).click();
  await tile(page, 12).click();
  await tile(page, 2).click();
  const before = await tileTexts(page);
  // Tile 5 touches only 2, 9 and 12.
  expect(before[5]).toBe('0%');

  await button(page, 'Correct').click();
  await tile(page, 5).click();
  await button(page, 'Marked by a skill').click();
  const conflict = call(page, 'No layout fits');
  await conflict.getByText('Are 3, 10, 13 really empty? Check the finds on 6.').waitFor();
  expect(await tilesThatAre(page, 'conflict')).toEqual([2, 5, 9, 12]);
  expect(await dugTiles(page)).toEqual([2, 9, 12, 20]);

  await button(conflict, 'Undo').click();
  expect(await tileTexts(page)).toEqual(before);
  await button(page, 'Redo').click();
  await tile(page, 9).click();
  await button(page, 'Treasure here').click();
  await button(page, 'Can’t tell').click();
  expect([(await tileTexts(page))[5], await spent(page)]).toEqual(['100%', 4]);
});

test('two windows show one floor, which keeps its undo history through a restart', async () => {
  const extension = await launchForTest();
  const [one, other] = [await openBoard(extension), await openBoard(extension)];
  await tile(other, 0).click();
  await button(other, 'Next floor').click();
  await one.bringToFront();
  for (const shape of ['Single', 'Line', 'Line']) await button(one, shape).click();
  await tile(one, 10).click();
  await other.bringToFront();
  await tile(other, 4).click();
  await tile(other, 5).click();
  await button(other, 'Undo').click();
  await expect.poll(() => dugTiles(one)).toEqual([4, 10]);
  await expect.poll(() => button(one, 'Redo').isEnabled()).toBe(true);
  const texts = await tileTexts(other);
  expect(await tileTexts(one)).toEqual(texts);

  await extension.restart();
  const page = await extension.openSidePanel();
  expect(await tileTexts(page)).toEqual(texts);
  await button(page, 'Redo').click();
  expect(await dugTiles(page)).toEqual([4, 5, 10]);
  for (let undone = 0; undone < 5; undone++) await button(page, 'Undo').click();
  await page.getByText('Floor 1').waitFor();
  expect(await dugTiles(page)).toEqual([0]);
});
