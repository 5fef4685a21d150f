import { Canvas, loadImage } from '@napi-rs/canvas';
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
import { Player } from '../support/watching.ts';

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

/** The pictures side by side. */
async function collage(...buffers) {
  const images = await Promise.all(buffers.map((buffer) => loadImage(buffer)));
  const canvas = new Canvas(
    images.reduce((sum, { width }) => sum + width, 0),
    720,
  );
  let x = 0;
  for (const image of images) {
    canvas.getContext('2d').drawImage(image, x, 0);
    x += image.width;
  }
  return canvas.toBuffer('image/jpeg', 85);
}

const playerOf = (page, scene) => new Player(page, { state: async () => scene });

test('a pasted screenshot is found, asked about once a kind, and read, also after a restart', async () => {
  const extension = await launchForTest();
  let page = await openBoard(extension, { width: 320 });
  await setUpFloor(page, { signals: DEMO_FLOORS[9].signals });

  // Digspot's own board is in the picture too.
  const first = screenshotOf(9, [0, 4]);
  await give(page, 'paste', await collage(first.buffer, await page.screenshot()));
  await says(page, 'What is this?');
  expect(await axeViolations(page)).toEqual([]);
  const player = playerOf(page, first);
  await player.catchUp();
  expect(player.answers).toEqual([...new Set(player.answers)]);

  await extension.restart();
  page = await openBoard(extension, { width: 320, colorScheme: 'dark' });
  await give(page, 'paste', await page.screenshot());
  await says(page, 'No board of this game is in view');
  const next = screenshotOf(11, [], { brightness: 0.9 });
  await give(page, 'drop', next.buffer);
  await says(page, 'New floor. Board read: 8 tiles changed');
  expect(await grades(page)).toEqual(next.grades);
  await button(page, 'Undo').click();
  expect(await grades(page)).toEqual(Array(21).fill('normal'));
  await button(page, 'Redo').click();
  for (const shape of ['Single', 'Pair', 'Triangle']) await button(page, shape).click();

  for (const [cover, words] of [
    [{ menu: { x: 0.3, y: 0.3, width: 0.4, height: 0.4 } }, 'Something covers the board'],
    [{ brightness: 0 }, 'blank or copy-protected'],
  ]) {
    await give(page, 'paste', screenshotOf(11, [0, 1], cover).buffer);
    await says(page, words);
    expect(await grades(page)).toEqual(next.grades);
  }
  const [single] = next.treasures.find((tiles) => tiles.length === 1);
  const hits = Array(next.faces[single] === 'fragile' ? 1 : next.faces[single]).fill(single);
  const later = screenshotOf(11, hits);
  await give(page, 'paste', await collage(next.buffer, later.buffer));
  await says(page, 'Which board do you play on?');
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Board 2').click();
  await playerOf(page, later).catchUp();
  expect(await spent(page)).toBe(hits.length);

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
