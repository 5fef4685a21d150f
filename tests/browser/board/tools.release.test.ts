import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { button, chooseGame, openBoard, settled, tile, tileTexts, unfold } from '../support/board.ts';
import { launchForTest } from '../support/fixture.ts';

test('the counting can be stepped, paused and sped up, and ends in the heatmap', async () => {
  const page = await openBoard(await launchForTest(), { width: 320, reducedMotion: 'reduce' });
  const dialog = page.getByRole('dialog');
  const figures = () => dialog.locator('.counting-figure').allTextContents();
  const progress = () => dialog.getByRole('progressbar').evaluate(({ value }) => value);
  await tile(page, 10).click();
  const heatmap = (await tileTexts(page)).toSpliced(10, 1);
  await unfold(page, 'More');
  await button(page, 'How it is counted').click();

  // With reduced motion it waits. The first layout is a triangle and a pair, which cover five tiles.
  await dialog.getByText('Every tile starts at 0.').waitFor();
  while ((await progress()) === 0) await button(dialog, 'Step').click();
  expect((await figures()).sort()).toEqual(['0', '0', '1', '1', '1', '1', '1']);
  expect(await axeViolations(page)).toEqual([]);
  await dialog.getByLabel('Speed').press('End');
  await button(dialog, 'Play').click();
  await dialog.getByText('18 of 18 layouts').waitFor();
  // Every triangle has the middle tile, and the other four covered tiles fall evenly on the ring of six.
  await expect.poll(figures).toEqual(['67%', '67%', '67%', '100%', '67%', '67%', '67%']);

  await dialog.getByLabel('This floor').check();
  await dialog.getByLabel('Speed').fill('3');
  await button(dialog, 'Play').click();
  await expect.poll(progress, { timeout: 30_000 }).toBeGreaterThan(0);
  await button(dialog, 'Pause').click();
  await button(dialog, 'Play').waitFor();
  const paused = await figures();
  await page.evaluate(async () => {
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
  });
  expect(await figures()).toEqual(paused);
  await dialog.getByLabel('Speed').press('End');
  await button(dialog, 'Play').click();
  await dialog.getByText(/^Done/).waitFor();
  expect(await figures()).toEqual(heatmap);

  await page.keyboard.press('Escape');
  await chooseGame(page, 'Blue Archive');
  await button(page, 'How it is counted').click();
  expect(await dialog.getByLabel('This floor').isDisabled()).toBe(true);
});

/** The share of a PNG's pixels that have each colour, by its CSS name. */
async function coloursOf(bytes) {
  const image = await loadImage(Buffer.from(bytes));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
  const counts = new Map();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const name = (pixel) => `rgb(${[0, 8, 16].map((shift) => (pixel >>> shift) & 255).join(', ')})`;
  return new Map([...counts].map(([pixel, count]) => [name(pixel), count / pixels.length]));
}

test('the heatmap is saved and copied as a PNG in the colours on screen', async () => {
  const extension = await launchForTest();
  const page = await openBoard(extension, { colorScheme: 'dark' });
  await unfold(page, 'More');
  await settled(page);
  const fills = await page
    .locator('.tile-face')
    .evaluateAll((faces) => faces.map((face) => getComputedStyle(face).fill));
  expect(new Set(fills).size).toBeGreaterThan(3);

  await button(page, 'Save picture').click();
  const saved = await extension.download();
  expect(saved.name).toBe('Stella Sora heatmap.png');

  await button(page, 'Copy picture').click();
  await page.getByText('The picture is copied.').waitFor();
  const blank = await extension.context.newPage();
  await blank.evaluate(() => {
    window.pasted = new Promise((resolve) => {
      document.onpaste = async ({ clipboardData }) => resolve([...(await clipboardData.files[0].bytes())]);
    });
  });
  await blank.keyboard.press('ControlOrMeta+v');

  for (const png of [saved.bytes, await blank.evaluate('pasted')]) {
    const colours = await coloursOf(png);
    for (const fill of fills) expect(colours.get(fill), fill).toBeGreaterThan(0.01);
  }
});
