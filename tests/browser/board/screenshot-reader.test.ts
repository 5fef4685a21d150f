import { expect, test } from 'vitest';
import { toScreen } from '../../../engine/board/reading/alignment.ts';
import { centresOf } from '../../../engine/board/reading/tiling.ts';
import { DEMO_FLOORS } from '../../fixtures/stella.ts';
import { trueAlignment } from '../../game/paint.ts';
import { demoFloor, STELLA_TILING, sceneOf } from '../../game/scenes.ts';
import { snapshot } from '../../game/snapshot.ts';
import { axeViolations } from '../support/axe.ts';
import { button, grades, openBoard, setUpFloor, spent, tile, unfold } from '../support/board.ts';
import { launchForTest } from '../support/fixture.ts';

const GRADES = { fragile: 'fragile', 1: 'normal', 2: 'hard', 3: 'superHard', empty: 'dug', treasure: 'dug' };
const NAMED_TILES = [0, 15, 12];

function screenshotOf(floor, hits = [], extra = {}) {
  const simulation = demoFloor(floor, 1);
  for (const hit of hits) simulation.hit(hit);
  const scene = sceneOf(simulation);
  const buffer = snapshot({ ...scene, width: 1280, seed: floor, ...extra }).toBuffer('image/jpeg', 80);
  return { ...scene, buffer, grades: scene.faces.map((face) => GRADES[face]) };
}

function give(page, how, bytes) {
  return page.evaluate(
    ([how, text]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], 'shot.jpg'));
      const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
      document.body.dispatchEvent(new (how === 'paste' ? ClipboardEvent : DragEvent)(how, options));
    },
    [how, bytes.toString('base64')],
  );
}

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

const says = (page, text) => page.getByText(text).waitFor();

test('after one floor by hand, a pasted screenshot sets up the next, also after a restart', async () => {
  const extension = await launchForTest();
  let page = await openBoard(extension, { width: 320 });
  await setUpFloor(page, { signals: DEMO_FLOORS[9].signals });

  await give(page, 'paste', screenshotOf(9, [0, 4]).buffer);
  await says(page, 'leftmost tile in the top row');
  expect(await axeViolations(page)).toEqual([]);
  await clickTiles(page, [0, 12, 15]);
  await says(page, 'did not fit');
  await clickTiles(page, NAMED_TILES);
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Read board').click();
  await says(page, 'does not know these tiles');
  expect(await grades(page)).toEqual(Array(21).fill('normal'));

  for (const index of [0, 4]) await tile(page, index).click();
  for (const [grade, brush] of Object.entries({ 1: 'Fragile', 3: 'Hard', 4: 'Super hard' })) {
    await button(page, brush).click();
    for (const [index, each] of [...DEMO_FLOORS[9].tiles].entries())
      if (each === grade) await tile(page, index).click();
  }
  const stored = () =>
    page.evaluate(async () => (await chrome.storage.local.get('looks')).looks?.data[0]?.look);
  await expect
    .poll(async () => new Set((await stored())?.examples.map(({ face }) => face)))
    .toEqual(new Set(['fragile', 1, 2, 3, 'empty']));

  await extension.restart();
  page = await openBoard(extension, { width: 320, colorScheme: 'dark' });
  const next = screenshotOf(11, [], { brightness: 0.9 });
  await give(page, 'drop', next.buffer);
  await button(page, 'Read it as the next floor').click();
  await says(page, '8 tiles changed');
  expect(await grades(page)).toEqual(next.grades);
  await button(page, 'Undo').click();
  expect(await grades(page)).toEqual(Array(21).fill('normal'));
  await button(page, 'Redo').click();
  for (const shape of ['Single', 'Pair', 'Triangle']) await button(page, shape).click();

  const [single] = next.treasures.find((tiles) => tiles.length === 1);
  const later = screenshotOf(
    11,
    Array(next.faces[single] === 'fragile' ? 1 : next.faces[single]).fill(single),
  );
  for (const [cover, words] of [
    [{ menu: { x: 0.3, y: 0.3, width: 0.4, height: 0.4 } }, 'Something covers the board'],
    [{ brightness: 0 }, 'blank or copy-protected'],
  ]) {
    await give(page, 'paste', screenshotOf(11, [0, 1], cover).buffer);
    await says(page, words);
    expect(await grades(page)).toEqual(next.grades);
  }
  await give(page, 'paste', later.buffer);
  await says(page, `Tile ${single + 1} looks like treasure`);
  expect([await grades(page), await spent(page)]).toEqual([later.grades, 0]);
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'It is treasure').click();
  await page.locator(`[data-placement="${single}"]`).click();
  await expect.poll(() => page.getByText(`Tile ${single + 1} looks like treasure`).count()).toBe(0);

  await tile(page, later.faces.indexOf(1)).click();
  await page.getByRole('region', { name: 'Screenshot' }).waitFor({ state: 'detached' });
});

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
  const crop = () => page.getByRole('img', { name: 'The board in the screenshot' }).getAttribute('viewBox');
  const [left] = (await crop()).split(' ');
  await page.keyboard.press('ArrowLeft');
  await expect.poll(async () => Number.parseFloat(await crop())).toBeGreaterThan(Number(left));
  await button(page, 'Read board').press('Enter');
  await says(page, 'nothing new');
  expect(await grades(page)).toEqual(truth);

  await button(page, 'Forget learned tiles').click();
  await setUpFloor(page, { signals: '234' });
  await pick('image/jpeg', buffer);
  await says(page, 'does not know these tiles');
});
