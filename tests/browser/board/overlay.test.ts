import { expect, test } from 'vitest';
import { openGame } from '../../game/open-game.ts';
import { advisedTile, button, dugTiles, settled, spent } from '../support/board.ts';
import { launchForTest } from '../support/fixture.ts';
import { drift, openOverlay, pressOverlay, tilesUnderCard } from '../support/overlay.ts';
import { Player } from '../support/watching.ts';

/** In pixels: a tenth of a tile. */
const MOST_DRIFT = 4;

test('a Battleship of page elements is followed from its picture alone, into a game after a reload', async () => {
  const extension = await launchForTest();
  const traits = { twin: true, hover: true, repaints: true, reloads: true };
  const game = await openGame(extension.context, { as: 'elements', ...traits });
  const { page } = game;
  const overlay = await pressOverlay(extension, page);
  await overlay.getByText('No board of this game was found').waitFor();
  // The last is a Battleship. The overlay drops the made-up event of `selectOption`.
  await overlay.getByRole('combobox', { name: 'Game' }).press('End');
  await button(overlay, 'Board 2').press('Enter');
  await overlay.locator('[data-reading="read"]').waitFor();
  expect(await drift(overlay, await game.centres())).toBeLessThan(MOST_DRIFT);
  expect(await tilesUnderCard(overlay, game)).toEqual([]);
  await overlay.evaluate(({ parentNode: layer }) => {
    new MutationObserver(() => layer.style.opacity && layer.setAttribute('data-flickered', '')).observe(
      layer,
      {
        attributeFilter: ['style'],
      },
    );
  });

  // The overlay's ring lies around the advised tile when it is hit.
  const player = new Player(overlay, game);
  await player.hit(await advisedTile(overlay));
  for (const tile of [99, 80, 90]) await player.hit(tile);
  await game.click(90);
  expect(player.answers.toSorted()).toEqual(['empty', 'finished', 'treasure']);
  expect(await page.locator('[data-flickered]').count()).toBe(0);
  expect(await spent(overlay)).toBe(4);

  await Promise.all([page.waitForEvent('load'), page.locator('#next').click()]);
  await button(overlay, /^Yes, the next/).click();
  await expect.poll(() => dugTiles(overlay)).toEqual([]);
  await player.hit(0);
  expect([player.answers.length, await spent(overlay)]).toEqual([3, 1]);
});

test('over a stream the odds lie on the tiles, and Edit takes the clicks and keys from the game', async () => {
  const extension = await launchForTest();
  const game = await openGame(extension.context, { look: 'stella', floor: 0 });
  const { page } = game;
  const overlay = await openOverlay(extension, game);
  await overlay.locator('[data-shows="next"]').waitFor();
  const received = async () => (await game.state()).input.map(({ tile, key }) => tile ?? key);

  await game.set({ ignores: true });
  await game.click(0);
  await page.keyboard.press('n');
  expect([await received(), await spent(overlay)]).toEqual([[0, 'n'], 0]);

  await game.click(10, { button: 'right' });
  await overlay.and(page.locator('[data-mode="edit"]')).waitFor();
  await game.click(3);
  await page.keyboard.press('z');
  await settled(overlay);
  expect(await received()).toEqual([0, 'n']);

  await pressOverlay(extension, page);
  await overlay.waitFor({ state: 'detached' });
});
