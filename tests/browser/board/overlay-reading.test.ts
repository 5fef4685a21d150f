import { expect, test } from 'vitest';
import { openGame } from '../../game/open-game.ts';
import { button, dugTiles, grades, spent } from '../support/board.ts';
import { until } from '../support/extension.ts';
import { launchForTest } from '../support/fixture.ts';
import {
  chooseMode,
  drift,
  gradesIn,
  matchFloor,
  modeOf,
  openOverlay,
  pickSignals,
  pressCommand,
} from '../support/overlay.ts';

async function read(overlay, answer) {
  // A stream shows a change of the game a few frames later.
  await overlay
    .page()
    .frames()
    .at(-1)
    .locator('video')
    .evaluate(async (video) => {
      for (let frame = 0; frame < 4; frame++)
        await new Promise((shown) => video.requestVideoFrameCallback(shown));
    });
  await button(overlay, 'Read board').click();
  await overlay.getByText(answer).waitFor();
  await overlay
    .getByRole('button', { name: 'Read board' })
    .and(overlay.locator('[aria-busy=false]'))
    .waitFor();
}

/** Sets one floor up by hand, and moves both the game and Digspot on to another. */
async function teachAndMoveOn(overlay, game) {
  await button(overlay, 'Next floor').click();
  await matchFloor(overlay, game);
  await read(overlay, 'Board read: nothing new.');
  await game.enter(10, 2);
  await button(overlay, 'Next floor').click();
  await pickSignals(overlay, game);
}

const firstWith = ({ faces, treasures }, isTreasure) =>
  faces.findIndex((face, tile) => face === 1 && treasures.flat().includes(tile) === isTreasure);

test('after one floor by hand, a stream is read with one click, and then watched', async () => {
  const extension = await launchForTest();
  const game = await openGame(extension.context);
  const overlay = await openOverlay(extension, game);
  await teachAndMoveOn(overlay, game);
  const untouched = await grades(overlay);

  for (const [change, answer] of [
    ['menu', /Something covers the board/],
    ['black', /blank or copy-protected/],
  ]) {
    await game.set({ [change]: true });
    await read(overlay, answer);
    expect(await grades(overlay)).toEqual(untouched);
    await game.set({ [change]: false });
  }

  await read(overlay, /Board read: \d+ tiles changed/);
  expect(await grades(overlay)).toEqual(await gradesIn(game));
  await button(overlay, 'Undo').click();
  expect(await grades(overlay)).toEqual(untouched);

  await button(overlay, 'Watch').click();
  await expect.poll(() => grades(overlay)).toEqual(await gradesIn(game));
  // Follow records this hit and Watch then sees it too. The other comes with no click, as a skill's would.
  const [hard, otherHard] = (await gradesIn(game)).flatMap((grade, tile) => (grade === 'hard' ? [tile] : []));
  await game.click(hard);
  await game.hit(otherHard);
  await expect.poll(() => grades(overlay)).toEqual(await gradesIn(game));
  await game.click(firstWith(await game.state(), false));
  await expect.poll(() => grades(overlay)).toEqual(await gradesIn(game));
  expect(await spent(overlay)).toBe(2);

  await game.click(firstWith(await game.state(), false));
  const treasure = firstWith(await game.state(), true);
  await game.hit(treasure);
  await overlay.getByText(`Tile ${treasure + 1} looks like treasure.`).waitFor();
  await button(overlay, 'It is treasure').click();
  expect(await modeOf(overlay)).toBe('edit');
  await overlay.locator('[data-placement]').first().click();
  expect(await modeOf(overlay)).toBe('follow');
});

test('over another origin’s frame, Follow is off and says why, and the rest works', async () => {
  const extension = await launchForTest();
  const game = await openGame(extension.context, { framed: true });
  const { page } = game;
  const overlay = await openOverlay(extension, game);
  expect(await modeOf(overlay)).toBe('view');
  expect(await overlay.getByRole('radio', { name: 'Follow' }).isDisabled()).toBe(true);
  await overlay.getByText(/Follow is off: the game is in another site’s frame/).waitFor();

  // At full opacity the overlay hides the game, so a capture that included it would read nothing right.
  await button(overlay, 'More').click();
  await overlay.getByRole('slider', { name: 'Opacity' }).press('End');
  expect(
    await overlay
      .locator('.tile-face')
      .first()
      .evaluate((face) => getComputedStyle(face).opacity),
  ).toBe('1');
  await teachAndMoveOn(overlay, game);
  await read(overlay, /Board read: \d+ tiles changed/);
  expect(await grades(overlay)).toEqual(await gradesIn(game));
  expect((await game.state()).input).toEqual([]);

  const empty = firstWith(await game.state(), false);
  await game.click(empty);
  await expect.poll(async () => (await game.state()).input).toEqual([{ type: 'click', tile: empty }]);
  expect(await dugTiles(overlay)).toEqual([]);
  await chooseMode(overlay, 'Edit');
  await game.click(empty);
  expect(await grades(overlay)).toEqual(await gradesIn(game));

  await button(overlay, 'Watch').click();
  await overlay.getByText(/does not let Digspot watch/).waitFor();

  // The pointer cannot leave a fullscreen frame, but the command still leads to the controls.
  await chooseMode(overlay, 'View');
  await page.evaluate(() => document.querySelector('iframe').requestFullscreen());
  await overlay.getByText(/Over a fullscreen frame, press Alt\+Shift\+D/).waitFor();
  await expect.poll(async () => drift(overlay, await game.centres())).toBeLessThan(2);
  await pressCommand(extension);
  await until('Edit', async () => (await modeOf(overlay)) === 'edit');
  await button(overlay, 'Undo').click();
  expect(await dugTiles(overlay)).toEqual([]);
});
