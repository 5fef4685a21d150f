import { expect, test } from 'vitest';
import { openGame } from '../../game/open-game.ts';
import { button, chooseGame, openBoard, spent } from '../support/board.ts';
import { launchForTest } from '../support/fixture.ts';
import { Player } from '../support/watching.ts';

/** Longer than a window may send nothing before it counts as frozen. */
const STILL_MS = 4000;

test('a shared tab keeps its question while it is still, and outlasts a wrong paste', async () => {
  const extension = await launchForTest({ args: ['--auto-select-tab-capture-source-by-title=Test game'] });
  const game = await openGame(extension.context, { as: 'elements' });
  const panel = await openBoard(extension);
  await chooseGame(panel, 'Battleship');
  const dot = panel.locator('.own-mark');
  expect(await dot.count()).toBe(0);
  await button(panel, 'Watch a window').click();
  await panel.locator('[data-reading="read"]').waitFor();
  expect(await dot.count()).toBe(1);

  await game.hit(0);
  await panel.locator('[data-asked="0"]').waitFor();
  await panel.waitForTimeout(STILL_MS);
  expect([await panel.locator('[data-asked="0"]').count(), await panel.getByText(/frozen/).count()]).toEqual([
    1, 0,
  ]);

  await panel.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File(['no picture'], 'notes.txt', { type: 'text/plain' }));
    document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  });
  await panel.getByText(/not a picture/).waitFor();
  const player = new Player(panel, game);
  await player.catchUp();
  await game.hit(1);
  await player.catchUp();
  expect(await spent(panel)).toBe(2);

  await button(panel, 'Stop watching').click();
  await dot.waitFor({ state: 'detached' });
});
