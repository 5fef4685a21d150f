import { expect, test } from 'vitest';
import { toScreen } from '../../../engine/board/reading/alignment.ts';
import { centresOf } from '../../../engine/board/reading/tiling.ts';
import { DEMO_FLOORS } from '../../fixtures/stella.ts';
import { trueAlignment } from '../../game/paint.ts';
import { STELLA_TILING } from '../../game/scenes.ts';
import { axeViolations } from '../support/axe.ts';
import { button, grades, openBoard, setUpFloor, unfold } from '../support/board.ts';
import { launchForTest } from '../support/fixture.ts';
import { give, says, screenshotOf } from '../support/screenshots.ts';

const NAMED_TILES = [0, 15, 12];

/** Where the tiles lie on the picture that is being lined up, to the nearest pixel. */
async function pointsOf(page, tiles) {
  const box = await page.getByRole('dialog').getByRole('img', { name: 'Screenshot' }).boundingBox();
  return tiles.map((index) => {
    const { x, y } = toScreen(trueAlignment(STELLA_TILING), box, centresOf(STELLA_TILING)[index]);
    return { x: Math.round(x), y: Math.round(y), box };
  });
}

async function clickTiles(page, tiles) {
  for (const { x, y } of await pointsOf(page, tiles)) await page.mouse.click(x, y);
}

test('a screenshot can be picked, lined up and nudged by keyboard, and a bad file says why', async () => {
  const extension = await launchForTest();
  const page = await openBoard(extension, { width: 600 });
  await setUpFloor(page, DEMO_FLOORS[10]);
  const { buffer, grades: truth } = screenshotOf(10, [], { look: 'dunes' });

  for (const bytes of [Buffer.from('a letter'), Buffer.alloc(0), buffer.subarray(0, 40)]) {
    await give(page, 'drop', bytes);
    await page.getByRole('alert').getByText('not a picture').waitFor();
    await page.getByRole('alert').getByRole('button').click();
  }
  const giant = '<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="20000"/>';
  const pick = async (mimeType, bytes) => {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, 'Read a screenshot').press('Enter'),
    ]);
    await chooser.setFiles({ name: 'shot', mimeType, buffer: bytes });
  };
  await unfold(page, 'More');
  await pick('image/svg+xml', Buffer.from(giant));
  await says(page, '120 megapixels');

  await pick('image/jpeg', buffer);
  await says(page, 'nothing new');
  await button(page, 'Line up by hand').press('Enter');
  await clickTiles(page, [0, 12, 15]);
  await says(page, 'did not fit');
  expect(await axeViolations(page)).toEqual([]);
  const points = await pointsOf(page, NAMED_TILES);
  const { box } = points[0];
  const aim = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  await expect.poll(() => page.locator(':focus').getAttribute('aria-label')).toMatch(/^Point at the tile/);
  for (const point of points) {
    for (const [axis, less, more] of [
      ['x', 'Left', 'Right'],
      ['y', 'Up', 'Down'],
    ]) {
      while (Math.abs(point[axis] - aim[axis]) >= 1) {
        const gap = point[axis] - aim[axis];
        const stride = Math.abs(gap) >= 10 ? 10 : 1;
        await page.keyboard.press(`${stride > 1 ? 'Shift+' : ''}Arrow${gap < 0 ? less : more}`);
        aim[axis] += Math.sign(gap) * stride;
      }
    }
    await page.keyboard.press('Enter');
  }
  await expect.poll(() => page.locator(':focus').getAttribute('aria-label')).toMatch(/^Move the picture/);
  const crop = () =>
    page
      .getByRole('dialog')
      .getByRole('img', { name: 'The board as Digspot sees it' })
      .getAttribute('viewBox');
  const [left] = (await crop()).split(' ');
  await page.keyboard.press('ArrowLeft');
  await expect.poll(async () => Number.parseFloat(await crop())).toBeGreaterThan(Number(left));
  await button(page, 'Read board').press('Enter');
  await says(page, 'nothing new');
  expect(await grades(page)).toEqual(truth);

  await button(page, 'Forget learned tiles').click();
  await setUpFloor(page, { signals: '234' });
  await pick('image/jpeg', buffer);
  await says(page, 'What is this?');
});
