import { expect, test } from 'vitest';
import { openGame } from '../../game/open-game.ts';
import { axeViolations } from '../support/axe.ts';
import { advisedTile, button, dugTiles, settled, spent } from '../support/board.ts';
import { until } from '../support/extension.ts';
import { launchForTest } from '../support/fixture.ts';
import { chooseMode, drift, modeOf, openOverlay, pressCommand, pressOverlay } from '../support/overlay.ts';
import { Player, shortOrder } from '../support/watching.ts';

/** In pixels: a tenth of a tile. */
const MOST_DRIFT = 8;

const firstEmpty = ({ faces, treasures }, face = 1) =>
  faces.findIndex((each, tile) => each === face && !treasures.flat().includes(tile));

/** The tiles on which the overlay draws a face or a figure. */
const drawnOn = (overlay) =>
  overlay.locator('[data-cell]').evaluateAll((tiles) =>
    tiles.flatMap((tile, index) => {
      const parts = [...tile.parentNode.querySelectorAll('.tile-face, text')];
      const options = { opacityProperty: true, visibilityProperty: true };
      return parts.some((part) => part.checkVisibility(options)) ? index : [];
    }),
  );

test('a stream is found and watched unasked, and only the clicks that change it count', async () => {
  const extension = await launchForTest();
  const game = await openGame(extension.context, { look: 'stella', pointer: true, seed: 9 });
  const { page } = game;
  const overlay = await openOverlay(extension, game);
  expect(await drift(overlay, await game.centres())).toBeLessThan(MOST_DRIFT);
  await overlay.getByText('What is this?').waitFor();
  expect(await axeViolations(page, 'digspot-overlay')).toEqual([]);
  const player = new Player(overlay, game);
  await button(overlay, 'Next floor').click();
  await player.giveSignals();
  await player.catchUp();
  const advised = await advisedTile(overlay);
  expect(await drawnOn(overlay)).toContain(advised);
  expect((await drawnOn(overlay)).length).toBeLessThanOrEqual(3);

  await game.set({ ignores: true });
  await game.click(20);
  await game.set({ ignores: false });
  const { x, y } = (await game.centres())[firstEmpty(await game.state(), 2)];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await player.catchUp();
  await page.mouse.up();
  expect([await spent(overlay), await dugTiles(overlay)]).toEqual([1, []]);
  expect(await player.playOut(shortOrder(await game.state(), 2))).toBe((await spent(overlay)) - 1);

  // Folded and reopened, it still watches. It hides its odds under the dialog, and asks for the next signals.
  await button(overlay, 'Fold the controls').click();
  await pressOverlay(extension, page);
  await overlay.waitFor({ state: 'detached' });
  await pressOverlay(extension, page);
  await overlay.getByText(/dimmed|covers the board|is covered|No board/).waitFor();
  expect(await drawnOn(overlay)).toEqual([]);
  await game.click(10);
  await game.enter(6, 6, ['firstSplash', 'emptiesFragile']);
  player.inputs = 0;
  await player.giveSignals();
  await player.catchUp();
  const hits = await player.playOut(shortOrder(await game.state(), 1));
  expect(player.inputs).toBeLessThanOrEqual(7);
  await button(overlay, 'Unfold the controls').click();
  expect([await spent(overlay), await overlay.locator('[data-spent]').getAttribute('data-count')]).toEqual([
    hits,
    'counted',
  ]);

  await game.enter(1);
  await player.giveSignals();
  await (await extension.background()).evaluate(() => chrome.tabs.setZoom(2));
  await page.waitForFunction(() => devicePixelRatio === 2);
  const tilesUnderCard = async () => {
    const card = await overlay
      .locator('.overlay-card')
      .evaluate((each) => each.getBoundingClientRect().toJSON());
    return (await game.centres()).filter(
      ({ x, y }) => x > card.left - 20 && x < card.right + 20 && y < card.bottom + 20,
    );
  };
  await expect.poll(tilesUnderCard).toEqual([]);
});

test('on a still picture a click spends nothing, and another of its shape is not taken for it', async () => {
  const extension = await launchForTest();
  const game = await openGame(extension.context, { as: 'picture', floor: 1 });
  const { page } = game;
  const overlay = await openOverlay(extension, game);
  await new Player(overlay, game).catchUp();
  await game.click(0);
  await expect.poll(async () => (await game.state()).input).toHaveLength(1);
  expect([await spent(overlay), await dugTiles(overlay)]).toEqual([0, []]);

  // A second board beside it: the player picks.
  await page.locator('#stage > img').evaluate((image) => {
    image.style = 'position: fixed; left: 0; top: 200px; width: 600px; height: 338px';
    image.after(Object.assign(image.cloneNode(), { id: 'twin' }));
    document.querySelector('#twin').style.left = '620px';
  });
  await button(overlay, 'More').click();
  await button(overlay, 'Find the board').click();
  await overlay.getByText('Which board do you play on?').waitFor();
  await button(overlay, 'Board 2').click();
  await settled(overlay);
  const moved = (await game.centres()).map(({ x, y }) => ({ x: x + 620, y }));
  expect(await drift(overlay, moved)).toBeLessThan(MOST_DRIFT);

  await game.set({ black: true });
  await page.locator('#twin').evaluate((image) => image.remove());
  await overlay.getByText('Waiting for the game').waitFor();
  await pressOverlay(extension, page);
  await overlay.waitFor({ state: 'detached' });
  await pressOverlay(extension, page);
  await overlay.getByText('No board of this game was found').waitFor();
  expect(await overlay.locator('[data-cell]').count()).toBe(0);
});

test('over another origin’s frame, Follow is off and says why, and the board is read on request', async () => {
  const extension = await launchForTest();
  const game = await openGame(extension.context, { framed: true, floor: 1 });
  const { page } = game;
  const overlay = await openOverlay(extension, game);
  expect(await modeOf(overlay)).toBe('view');
  expect(await overlay.getByRole('radio', { name: 'Follow' }).isDisabled()).toBe(true);
  await overlay.getByText(/Follow is off: the game is in another site’s frame/).waitFor();
  const player = new Player(overlay, game);
  await player.catchUp();

  // At full opacity the overlay hides the game, so a capture that included it would read nothing right.
  await button(overlay, 'More').click();
  await overlay.getByRole('checkbox', { name: 'Odds on every tile' }).check();
  await overlay.getByRole('slider', { name: 'Opacity' }).press('End');
  expect(await drawnOn(overlay)).toHaveLength(21);
  const empty = firstEmpty(await game.state());
  await game.click(empty);
  await expect.poll(async () => (await game.state()).input).toEqual([{ type: 'click', tile: empty }]);
  expect(await dugTiles(overlay)).toEqual([]);
  await page.waitForTimeout(1000);
  await button(overlay, 'Read board').click();
  await player.catchUp();

  // The pointer cannot leave a fullscreen frame, but the command still leads to the controls.
  await chooseMode(overlay, 'View');
  await page.evaluate(() => document.querySelector('iframe').requestFullscreen());
  await overlay.getByText(/Over a fullscreen frame, press Alt\+Shift\+D/).waitFor();
  await expect.poll(async () => drift(overlay, await game.centres())).toBeLessThan(MOST_DRIFT);
  await pressCommand(extension);
  await until('Edit', async () => (await modeOf(overlay)) === 'edit');
  await button(overlay, 'Undo').click();
  expect(await dugTiles(overlay)).toEqual([]);
});
