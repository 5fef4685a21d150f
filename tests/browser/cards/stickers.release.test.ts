import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { countPixels, imagesInZip } from '../../support/embedded-images.ts';
import { peoplePhoto } from '../../support/people.ts';
import { box, drawing, fixture, pixelsOf, portrait, turnedHeic } from '../../support/pictures.ts';
import { axeViolations } from '../support/axe.ts';
import { button, inLibrary, manageDeck } from '../support/cards.ts';
import { until } from '../support/extension.ts';
import { launchFirefox } from '../support/firefox.ts';
import { launchForTest } from '../support/fixture.ts';
import { symbolsOn, writeFolder } from '../support/symbols.ts';

/** Draws with a finger through points that are given as shares of the stage. */
async function touch(page, ...points) {
  const { x, y, width, height } = await page.getByRole('application').boundingBox();
  const cdp = await page.context().newCDPSession(page);
  for (const [at, [right, down]] of points.entries()) {
    const touchPoints = [{ x: x + right * width, y: y + down * height }];
    await cdp.send('Input.dispatchTouchEvent', { type: at === 0 ? 'touchStart' : 'touchMove', touchPoints });
  }
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

it('cuts out photos and drawings, mends a cut by touch, makes another, and splits a sheet', async () => {
  const extension = await launchForTest({ hasTouch: true });
  const page = await extension.openPanel({ tab: 'cards' });
  const symbols = symbolsOn(page);
  const { dialog } = symbols;
  const pair = portrait(1200, 900, { places: [0.27, 0.73] });
  const files = {
    'a-sheet.jpg': fixture('reported/scan-six-drawings.jpg'),
    'fish.jpg': fixture('reported/fake-checkerboard-grey.png'),
    'house.jpg': fixture('reported/phone-shadow.jpg'),
    'pair.jpg': pair.encodeSync('jpeg'),
  };
  await symbols.pick(writeFolder(extension, 'files', files).paths);
  await symbols.cutsEnded();
  const seen = (name, look) => expect.poll(async () => look(await symbols.artwork(name)));

  await page.getByRole('group', { name: '“pair” has 2 separate parts' }).waitFor();
  await button(
    page.getByRole('group', { name: '“a-sheet” has 6 separate parts' }),
    'One symbol each',
  ).click();
  await seen('a-sheet 2', (art) => [art.width, art.height].map((side) => side > 95)).toEqual([true, true]);
  expect(await symbols.names()).toHaveLength(6 + 3);
  await button(page, 'Undo').click();
  await seen('fish', (art) => [art.isClear(90, 25), art.height < 60]).toEqual([true, true]);
  // The walls enclose white paper, and the sun stands apart from them.
  await seen('house', (art) => [
    art.shows(55, 55, 0xffffff),
    art.isClear(92, 60),
    art.isClear(92, 16),
  ]).toEqual([true, true, false]);
  // Two figures of 360 by 600 pixels, whose middles are 550 apart.
  await seen('pair', (art) => [art.isClear(50, 40), art.isClear(21, 60), art.isClear(79, 60)]).toEqual([
    true,
    false,
    false,
  ]);

  await symbols.symbol('pair').click();
  await button(dialog, 'Mend').click();
  await dialog.getByRole('radio', { name: 'Keep' }).check();
  expect(await axeViolations(page)).toEqual([]);
  await touch(page, [0.3, 0.38], [0.5, 0.38], [0.7, 0.38]);
  await seen('pair', (art) => art.isClear(50, 40)).toBe(false);
  await button(dialog, 'Undo').click();
  await seen('pair', (art) => art.isClear(50, 40)).toBe(true);
  await dialog.getByRole('radio', { name: 'Erase' }).check();
  await dialog.getByRole('slider').fill('24');
  await touch(page, [0.65, 0.1], [0.65, 0.9], [0.82, 0.9], [0.82, 0.1]);
  await seen('pair', ({ width, height }) => width < 0.7 * height).toBe(true);

  await button(dialog, 'Show the result').click();
  await button(dialog, 'Another cut').click();
  await touch(page, [0.52, 0.05], [0.95, 0.95]);
  await expect.poll(() => button(dialog, 'Undo').isEnabled(), { timeout: 60_000 }).toBe(true);
  await seen('pair 2', ({ width, height }) => width < 0.7 * height).toBe(true);
  await dialog.getByRole('textbox', { name: 'Name' }).fill('Little\\nBear');
  await expect.poll(symbols.names).toEqual(['a-sheet', 'fish', 'house', 'pair', 'Little\nBear']);

  // Without Done.
  await expect.poll(async () => JSON.stringify(await inLibrary(page, 'decks', 'getAll'))).toContain('Bear');
  await page.reload();
  await expect.poll(symbols.names).toEqual(['a-sheet', 'fish', 'house', 'pair', 'Little\nBear']);
  await manageDeck(page);
  await button(page, 'Export deck').click();
  // Each cut's picture holds one of the two figures, and not the one that was erased or framed out.
  const images = await imagesInZip((await extension.download(/\.digspot$/)).bytes);
  const isFigure = (red, green, blue) => red > green + 40 && blue > red / 6;
  const whole = countPixels([{ data: pixelsOf(pair).data, channels: 4 }], isFigure);
  const figures = images.map((image) => countPixels([image], isFigure) / whole);
  expect(figures.filter((share) => Math.abs(share - 0.5) < 0.05)).toHaveLength(2);
});

/** Upright, with the face where a circle in the middle would cut it. */
function standing() {
  const wide = peoplePhoto({ x: 600, y: 130, size: 110, shirt: '#d02020' });
  return drawing(450, 900, null, (context) => context.drawImage(wide, -375, 0)).encodeSync('jpeg');
}

async function expectRoundFace(symbols) {
  const look = (art) => [art.isClear(10, 10), art.isClear(18, 18), art.shows(50, 50, 0xecbc9c, 40)];
  await expect.poll(async () => look(await symbols.artwork('one'))).toEqual([true, false, true]);
}

it('crops round about the face on a small phone', async () => {
  const args = ['--user-agent=Mozilla/5.0 (Android)', '--enable-low-end-device-mode'];
  const extension = await launchForTest({ args });
  const symbols = symbolsOn(await extension.openPanel({ tab: 'cards' }));
  await symbols.pick(writeFolder(extension, 'files', { 'one.jpg': standing() }).paths);
  expect(await symbols.view.getByText('Photos were cropped round.').innerText()).toContain(
    'too little memory',
  );
  await expectRoundFace(symbols);
});

it('lets a photo wait for the model, says so in the popup, and then makes a head or a whole figure', async () => {
  const extension = await launchForTest({});
  const assets = join(extension.folder, 'extension', 'assets');
  const model = join(
    assets,
    readdirSync(assets).find((name) => name.endsWith('.onnx')),
  );
  renameSync(model, `${model}.away`);
  const page = await extension.openPanel({ tab: 'cards' });
  const symbols = symbolsOn(page);
  await symbols.pick(writeFolder(extension, 'files', { 'one.jpg': standing() }).paths);
  await symbols.view.getByText('1 photo is round for now').waitFor();
  await expectRoundFace(symbols);

  const popup = await extension.openPopup();
  await button(popup, /^Make cards/).click();
  expect(await popup.getByText('1 photo could not be cut out').innerText()).toContain('could not start');
  await extension.download(/\.pdf$/);

  renameSync(`${model}.away`, model);
  await page.bringToFront();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  const isSlim = async (most) => (await symbols.artwork('one')).width < most;
  await expect.poll(() => isSlim(95), { timeout: 60_000 }).toBe(true);
  expect(await isSlim(50)).toBe(false);
  await symbols.symbol('one').click();
  await button(symbols.dialog, 'Whole figure').click();
  await expect.poll(() => isSlim(50), { timeout: 60_000 }).toBe(true);
});

it('ships the licences of the models and the decoder', () => {
  const licence = (name) => readFileSync(`.output/chrome-mv3/licenses/${name}.txt`, 'utf8');
  expect(licence('model')).toMatch(/U²-Net-P.*Apache License/s);
  expect(licence('face-detector')).toMatch(/face-api.*MIT.*TensorFlow.*Apache License/s);
  expect(licence('heic-decoder')).toContain('GNU LESSER GENERAL PUBLIC LICENSE');
});

it('keeps thin lines, reads HEIC and cuts out a head in Firefox', async () => {
  const { pressInPopup, inView, close } = await launchFirefox();
  onTestFinished(close);
  const lines = drawing(2048, 2048, null, (context) => {
    for (let line = 0; line < 55; line++) box(context, 'black', 20 + 37 * line, 0, 1, 2048);
  });
  const files = {
    'a.png': lines.encodeSync('png').toString('base64'),
    'b.heic': turnedHeic().toString('base64'),
    'c.jpg': standing().toString('base64'),
  };
  await pressInPopup('Open board');
  await until('the files to be taken', () => inView('sidebar', chooseFiles, files));
  const progress = () =>
    inView('sidebar', (document) => document.querySelector('.report-notice').textContent);
  await until('the import', async () => (await progress())?.includes('Added'));
  await expect.poll(progress, { timeout: 120_000 }).not.toContain('Cutting');
  expect(await progress()).toContain('Added 3 symbols.');
  const seen = (symbol, look, channel = 3) =>
    expect.poll(async () => look((await inView('sidebar', middleRow, { symbol, channel })) ?? []));
  const stretches = (row) => row.filter((alpha, x) => alpha > 8 && !(row[x - 1] > 8)).length;
  const inkedShare = (row) => row.filter((alpha) => alpha > 128).length / row.length;
  await seen(0, stretches).toBe(55);
  await seen(1, inkedShare).toBeCloseTo(0.5, 1);
  // The middle row crosses the face: a round crop would fill it, and a whole figure has its red shirt there.
  await seen(2, (row) => inkedShare(row) > 0.25 && inkedShare(row) < 0.7).toBe(true);
  await seen(2, (greens) => greens[Math.round(0.4 * greens.length)], 1).toBeGreaterThan(100);
});

/** This and the next run in Firefox's sidebar. */
function chooseFiles(document, files) {
  document.querySelectorAll('[role=tab]')[1].click();
  const window = document.defaultView;
  const transfer = new window.DataTransfer();
  for (const [name, text] of Object.entries(files)) {
    transfer.items.add(new window.File(Cu.cloneInto([Uint8Array.fromBase64(text)], window), name));
  }
  const input = document.querySelector('.symbols-view input[type=file]');
  input.files = transfer.files;
  return input.dispatchEvent(new window.Event('change'));
}

function middleRow(document, { symbol, channel }) {
  const image = document.querySelector('.symbol-grid').children[symbol].querySelector('img[src^=blob]');
  image.scrollIntoView();
  const side = image.naturalWidth;
  const context = Object.assign(document.createElement('canvas'), { width: side }).getContext('2d');
  context.drawImage(image, 0, -side / 2);
  const { data } = context.getImageData(0, 0, side, 1);
  return Array.from({ length: side }, (_, x) => data[x * 4 + channel]);
}
