// Whatever the tab shows is watched.
import { expect, test } from 'vitest';
import { openGame } from '../../game/open-game.ts';
import { button, chooseGame, dugTiles, openBoard, spent } from '../support/board.ts';
import { launchForTest } from '../support/fixture.ts';
import { alignOverlay, modeOf, openOverlay, pressCommand } from '../support/overlay.ts';
import { Player, shortOrder } from '../support/watching.ts';

test('page elements with names, water, a shake and a dimmed turn', async () => {
  const extension = await launchForTest();
  const panel = await openBoard(extension);
  await chooseGame(panel, 'Battleship, no touching');
  await panel.close();
  const traits = { names: true, ripples: true, dims: true, shakes: true, repaints: true, surrounds: true };
  const game = await openGame(extension.context, { as: 'elements', ...traits });
  const overlay = await openOverlay(extension, game);
  await overlay.locator('[data-reading="read"]').waitFor();
  const player = new Player(overlay, game);
  for (const tile of [0, 80, 90, 41]) await player.hit(tile);
  expect(player.answers.length).toBeLessThanOrEqual(4);
  expect(await spent(overlay)).toBe(4);
});

test('WebGL in another site’s frame, with a single that flies off', async () => {
  const extension = await launchForTest();
  const game = await openGame(extension.context, { framed: true, as: 'webgl', look: 'stella', floor: 0 });
  const { page } = game;
  const overlay = await openOverlay(extension, game);
  await overlay.locator('[data-shows="seams"]').waitFor();
  const player = new Player(overlay, game);
  await button(overlay, 'Next floor').click();
  await player.giveSignals();
  await player.catchUp();
  await player.hit(shortOrder(await game.state())[0]);
  const [single] = (await game.state()).treasures.find((tiles) => tiles.length === 1);
  await player.hit(single);

  // Figures on the tiles would be read as the game's.
  await button(overlay, 'More').click();
  await overlay.getByRole('checkbox', { name: 'Odds on every tile' }).check();
  await overlay.locator('.overlay-card .heatmap').waitFor();

  // The pointer cannot leave a fullscreen frame, but the command still leads to the controls.
  await page.evaluate(() => document.querySelector('iframe').requestFullscreen());
  await overlay.getByText(/Over a fullscreen frame, press Alt\+Shift\+D/).waitFor();
  await pressCommand(extension);
  await expect.poll(() => modeOf(overlay)).toBe('edit');
});

test('a picture of another floor ends nothing unasked', async () => {
  const extension = await launchForTest();
  const game = await openGame(extension.context, { as: 'canvas', floor: 0 });
  const player = new Player(await openOverlay(extension, game), game);
  await player.catchUp();
  for (const tile of shortOrder(await game.state()).slice(0, 3)) await player.hit(tile);
  const dug = await dugTiles(player.view);
  await game.page.close();

  const wiki = await openOverlay(extension, await openGame(extension.context, { as: 'picture', floor: 0 }));
  await button(wiki, /^Yes, the next/).waitFor();
  expect(await dugTiles(wiki)).toEqual(dug);
});

test('where nothing can be seen, it asks what a click gave, and the answer can be undone', async () => {
  const extension = await launchForTest();
  const game = await openGame(extension.context, { black: true, floor: 0 });
  const overlay = await alignOverlay(extension, game);
  await overlay.getByText(/blank or copy-protected/).waitFor();
  await game.click(12);
  const question = overlay.locator('[data-asked="12"]');
  await question.waitFor();
  expect(await spent(overlay)).toBe(0);
  await question.locator('[data-label="empty"]').click();
  await expect.poll(() => dugTiles(overlay)).toEqual([12]);
  await button(overlay, 'Undo').click();
  expect([await dugTiles(overlay), await spent(overlay)]).toEqual([[], 0]);
});
