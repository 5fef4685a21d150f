import { expect, test } from 'vitest';
import { openGame } from '../../game/open-game.ts';
import { advisedTile, button, dugTiles, grades, settled, spent, tile, tileTexts } from '../support/board.ts';
import { launchForTest } from '../support/fixture.ts';
import { alignOverlay, chooseMode, gradesIn, matchFloor, modeOf } from '../support/overlay.ts';

test('where it cannot see, a floor is played to its end in Follow, with the panel closed', async () => {
  const extension = await launchForTest();
  const game = await openGame(extension.context, { black: true });
  const overlay = await alignOverlay(extension, game);
  await button(overlay, 'Next floor').click();
  await matchFloor(overlay, game);
  expect(await modeOf(overlay)).toBe('follow');
  expect((await game.state()).input).toEqual([]);

  const { treasures } = await game.state();
  const located = new Set();
  let clicks = 0;
  while (!(await game.state()).finished) {
    const { faces: before } = await game.state();
    const toDig = treasures.flat().find((each) => before[each] !== 'treasure');
    await game.click(located.size < treasures.length ? await advisedTile(overlay) : toDig);
    clicks++;
    const { faces } = await game.state();
    for (const tiles of treasures.filter((each) => !located.has(each))) {
      const shown = tiles.find((each) => faces[each] === 'treasure');
      if (shown === undefined) continue;
      located.add(tiles);
      await game.click(shown, { button: 'right' });
      for (const other of tiles.filter((each) => each !== shown)) {
        expect(await modeOf(overlay)).toBe('edit');
        await game.click(other);
      }
      if ((await modeOf(overlay)) === 'edit') await button(overlay, 'That’s all').click();
      expect(await modeOf(overlay)).toBe('follow');
    }
    expect(await grades(overlay)).toEqual(await gradesIn(game));
  }

  const { shovels, input } = await game.state();
  expect(await spent(overlay)).toBe(shovels);
  // The game got the hits, and none of the clicks that were meant for Digspot.
  expect(input).toHaveLength(clicks);
  await button(overlay, /^Continue/).waitFor();
  const covered = (await grades(overlay)).findIndex((grade) => grade !== 'dug');
  await game.click(covered);
  expect(await spent(overlay)).toBe(shovels);
});

test('each mode sends clicks and keys where it says, and the panel shares the floor', async () => {
  const extension = await launchForTest();
  const game = await openGame(extension.context, { floor: 0, black: true });
  const { page } = game;
  const overlay = await alignOverlay(extension, game);
  const panel = await extension.openSidePanel(page);
  await settled(panel);
  const received = async () => (await game.state()).input.map(({ tile, key }) => tile ?? key);

  const gameButton = page.getByRole('button', { name: 'New floor' });
  await gameButton.focus();
  await chooseMode(overlay, 'View');
  await expect.poll(() => gameButton.evaluate((element) => element.matches(':focus'))).toBe(true);
  await game.click(0);
  await page.keyboard.press('n');
  expect(await received()).toEqual([0, 'n']);
  expect(await dugTiles(overlay)).toEqual([]);

  await chooseMode(overlay, 'Follow');
  await game.click(1);
  await page.keyboard.press('z');
  expect(await received()).toEqual([0, 'n', 1, 'z']);
  await expect.poll(() => dugTiles(panel)).toEqual([1]);

  await chooseMode(overlay, 'Edit');
  await game.click(5);
  await expect.poll(() => dugTiles(panel)).toEqual([1, 5]);
  expect(await tileTexts(overlay)).toEqual(await tileTexts(panel));
  await page.keyboard.press('z');
  await expect.poll(() => dugTiles(panel)).toEqual([1]);
  expect(await received()).toEqual([0, 'n', 1, 'z']);

  await tile(panel, 20).click();
  await expect.poll(() => dugTiles(overlay)).toEqual([1, 20]);
  await button(overlay, 'Undo').click();
  await expect.poll(() => dugTiles(panel)).toEqual([1]);
  await button(panel, 'Undo').click();
  await expect.poll(() => dugTiles(overlay)).toEqual([]);

  // A find returns to the mode before, and the gem on a tile just broken starts one.
  await chooseMode(overlay, 'Follow');
  await game.click(10);
  await overlay.locator('[data-claim]').click();
  expect(await modeOf(overlay)).toBe('edit');
  await overlay.locator('[data-placement="3,10"]').click();
  expect(await modeOf(overlay)).toBe('follow');
  await expect.poll(() => tile(panel, 3).textContent()).toBe('100%');

  // Neither a drag across the game nor the site's own button over it is a hit.
  const centres = await game.centres();
  await page.mouse.move(centres[12].x, centres[12].y);
  await page.mouse.down();
  await page.mouse.move(centres[16].x, centres[16].y);
  await page.mouse.up();
  await gameButton.evaluate(({ style }, { x, y }) => {
    Object.assign(style, { position: 'fixed', left: `${x - 10}px`, top: `${y - 10}px` });
  }, centres[15]);
  await game.click(15);
  expect(await spent(overlay)).toBe(1);

  await button(overlay, 'Fold the controls').click();
  await button(overlay, 'Next floor').waitFor({ state: 'detached' });
  expect(await overlay.getByRole('radio', { name: 'Follow' }).isChecked()).toBe(true);

  await button(panel, 'Overlay').click();
  await overlay.waitFor({ state: 'detached' });
});

test('a skill’s question is answered in Edit, and a locked pointer turns Follow off', async () => {
  const extension = await launchForTest();
  const game = await openGame(extension.context, { floor: 0, black: true });
  const { page } = game;
  const overlay = await alignOverlay(extension, game);
  await button(overlay, 'More').click();
  await button(overlay, /^Pick 2/).click();
  await button(overlay, /^First hit/).click();

  await game.click(10);
  await overlay.getByText('Choose Edit, then click the tiles that the skill picked.').waitFor();
  await chooseMode(overlay, 'Edit');
  for (const neighbour of [3, 6, 7]) await game.click(neighbour);
  expect([await dugTiles(overlay), await spent(overlay)]).toEqual([[3, 6, 7, 10], 1]);
  expect(await modeOf(overlay)).toBe('follow');

  await page.locator('video').evaluate((video) => video.requestPointerLock());
  await overlay.getByText(/Follow is off while the page holds the pointer/).waitFor();
  await game.click(20);
  await page.evaluate(() => document.exitPointerLock());
  await expect.poll(() => modeOf(overlay)).toBe('follow');
  expect(await spent(overlay)).toBe(1);
});
