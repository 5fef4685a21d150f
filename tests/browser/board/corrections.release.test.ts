import { expect, test } from 'vitest';
import {
  button,
  call,
  drag,
  dugTiles,
  grades,
  openBoard,
  setUpFloor,
  spent,
  takeBrush,
  tile,
  tilesThatAre,
  tileTexts,
  unfold,
} from '../support/board.ts';
import { launchForTest } from '../support/fixture.ts';

const heatmapBox = (page) => page.locator('.heatmap').boundingBox();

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
  await button(page, 'Done').click();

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

  await unfold(page, 'More');
  await page.getByLabel('Show the odds of').selectOption({ label: 'Pair' });
  expect((await tileTexts(page)).filter((text) => /^[1-9]/.test(text))).toEqual(['100%']);
  await button(page, 'All kinds').click();
  expect(await tileTexts(page)).toEqual(corrected);

  await button(page, /^Open the located tile/).click();
  await page.getByText('2 to find').waitFor();
  await drag(page, 11, 8, 15);
  expect([(await grades(page))[11], (await tileTexts(page))[15]]).toEqual(['dug', '100%']);
  await page.locator('.board-tab').evaluate((tab) => tab.scrollTo(0, 0));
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

  await takeBrush(page, 'Correct');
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
