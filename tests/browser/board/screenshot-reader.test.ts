import { Canvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { DEMO_FLOORS } from '../../fixtures/stella.ts';
import { axeViolations } from '../support/axe.ts';
import { button, grades, openBoard, setUpFloor, spent, tile } from '../support/board.ts';
import { launchForTest } from '../support/fixture.ts';
import { give, says, screenshotOf } from '../support/screenshots.ts';
import { Player } from '../support/watching.ts';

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

  const first = screenshotOf(9, [0, 4]);
  await give(page, 'paste', first.buffer);
  await says(page, 'What is this?');
  expect(await axeViolations(page)).toEqual([]);
  const player = playerOf(page, first);
  await player.catchUp();
  expect(player.answers).toEqual([...new Set(player.answers)]);

  await extension.restart();
  page = await openBoard(extension, { width: 320, colorScheme: 'dark' });
  await give(page, 'paste', await page.screenshot({ clip: { x: 0, y: 0, width: 320, height: 120 } }));
  await says(page, 'No board of this game is in view');
  const next = screenshotOf(11, [], { brightness: 0.9 });
  await give(page, 'drop', next.buffer);
  await button(page, 'Yes, the next one').click();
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
