import { expect, test } from 'vitest';
import { openGame } from '../../game/open-game.ts';
import { button, dugTiles, settled } from '../support/board.ts';
import { launchForTest } from '../support/fixture.ts';
import { alignOverlay, clickAt, drift, pressOverlay, switchTo, tilesUnderCard } from '../support/overlay.ts';

const MOST_DRIFT = 2;
const SCREEN = { args: ['--screen-info={1600x1000}'] };

async function expectInPlace(overlay, centres) {
  await expect.poll(async () => drift(overlay, await centres())).toBeLessThan(MOST_DRIFT);
}

async function resizeWindow(extension, width, height) {
  const background = await extension.background();
  await background.evaluate(
    async (size) => chrome.windows.update((await chrome.windows.getCurrent()).id, size),
    { width, height },
  );
}

test('the tiles stay on a stream through scrolling, resizing, zoom and fullscreen', async () => {
  const extension = await launchForTest(SCREEN);
  const game = await openGame(extension.context, { floor: 0, black: true });
  const { page, centres } = game;
  const overlay = await alignOverlay(extension, game);
  await expectInPlace(overlay, centres);

  await page.mouse.wheel(0, 90);
  await page.waitForFunction(() => scrollY === 90);
  await expectInPlace(overlay, centres);

  // From bars at the sides to bars above and below.
  await resizeWindow(extension, 800, 1000);
  await page.waitForFunction(() => innerWidth === 800);
  await expectInPlace(overlay, centres);
  await resizeWindow(extension, 1280, 900);

  const background = await extension.background();
  for (const zoom of [1.5, 1]) {
    await background.evaluate((zoom) => chrome.tabs.setZoom(zoom), zoom);
    await page.waitForFunction((zoom) => devicePixelRatio === zoom, zoom);
    await expectInPlace(overlay, centres);
    await expect.poll(() => tilesUnderCard(overlay, game)).toEqual([]);
  }

  for (const what of ['container', 'video']) {
    await game.fullscreen(what);
    await expectInPlace(overlay, centres);
    const before = (await game.state()).input.length;
    await switchTo(overlay, 'edit');
    await game.click(5);
    expect(await dugTiles(overlay)).toEqual([5]);
    await switchTo(overlay, 'follow');
    await clickAt(button(overlay, 'Undo'));
    expect(await dugTiles(overlay)).toEqual([]);
    await game.click(12);
    await page.keyboard.press('x');
    expect((await game.state()).input.slice(before)).toEqual([
      { type: 'click', tile: 12 },
      { type: 'key', key: 'x' },
    ]);
    await game.fullscreen();
    await expectInPlace(overlay, centres);
  }
});

test('it is dragged, nudged and scaled, and remembered for its site alone', async () => {
  const extension = await launchForTest();
  const game = await openGame(extension.context, { as: 'canvas', black: true });
  const { page } = game;
  const overlay = await alignOverlay(extension, game);
  const truth = await game.centres();
  const moved = (x, y) => () => truth.map((centre) => ({ x: centre.x + x, y: centre.y + y }));
  async function dragBy(handle, x, y) {
    const box = await handle.boundingBox();
    await page.mouse.move(box.x + 10, box.y + 10);
    await page.mouse.down();
    await page.mouse.move(box.x + 10 + x, box.y + 10 + y, { steps: 3 });
    await page.mouse.up();
  }

  await button(overlay, 'More').click();
  await button(overlay, 'Adjust').click();
  await dragBy(button(overlay, /^Move the board/), 30, -20);
  await expectInPlace(overlay, moved(30, -20));
  for (const key of ['Shift+ArrowLeft', 'ArrowDown', 'ArrowDown', 'ArrowDown'])
    await page.keyboard.press(key);
  await expectInPlace(overlay, moved(20, -17));

  const board = overlay.locator('.overlay-board');
  const before = await board.boundingBox();
  await dragBy(button(overlay, /^Scale the board/), 60, 36);
  const scaled = await board.boundingBox();
  const growth = ['x', 'y', 'width', 'height'].map((side) =>
    Math.abs(Math.round(scaled[side] - before[side])),
  );
  expect(growth).toEqual([0, 0, 60, 36]);
  await button(overlay, 'Done').click();
  const card = overlay.getByRole('region', { name: 'Overlay controls' });
  const corner = await card.boundingBox();
  await dragBy(button(overlay, /^Move the controls/), -500, 300);
  expect((await game.state()).input).toEqual([]);

  await page.reload();
  await game.state();
  await settled(overlay);
  expect(await board.boundingBox()).toEqual(scaled);
  const spot = await card.boundingBox();
  expect(Math.hypot(spot.x - corner.x + 500, spot.y - corner.y - 300)).toBeLessThan(1);

  const elsewhere = await openGame(extension.context, { as: 'canvas', black: true });
  await (await pressOverlay(extension, elsewhere.page)).getByText('Line up the board').waitFor();
});

test('it holds on to a picture whatever the page does with it', async () => {
  const extension = await launchForTest();
  const game = await openGame(extension.context, { as: 'picture', black: true });
  const { page, centres } = game;
  const overlay = await alignOverlay(extension, game);
  const [stage, picture] = [page.locator('#stage'), page.locator('#stage > img')];
  const restyle = (element, style) =>
    element.evaluate((each, style) => each.setAttribute('style', style), style);

  await restyle(stage, 'transform: translate(-60px, 40px) scale(0.7)');
  await expectInPlace(overlay, centres);
  await restyle(stage, '');

  // The picture has 960 × 540 pixels. At that size, the test game's own centres are places in it.
  await restyle(picture, 'position: fixed; left: 0; top: 0; width: 960px; height: 540px');
  const natural = await centres();
  const fits = [
    ['width: 480px; height: 540px; object-fit: fill', ({ x, y }) => ({ x: x / 2, y })],
    ['width: 600px; height: 540px; object-fit: cover', ({ x, y }) => ({ x: x - 180, y })],
    [
      'width: 480px; height: 600px; object-position: left 0 bottom 30px',
      ({ x, y }) => ({ x: x / 2, y: y / 2 + 300 }),
    ],
    [
      'width: 960px; height: 540px; border: 7px solid; padding: 20px 10px',
      ({ x, y }) => ({ x: x + 17, y: y + 27 }),
    ],
  ];
  for (const [style, place] of fits) {
    await restyle(picture, `position: fixed; left: 0; top: 0; ${style}`);
    await expectInPlace(overlay, () => natural.map(place));
  }

  const copy = await picture.evaluateHandle((image) => image.cloneNode());
  await picture.evaluate((image) => {
    const logo = Object.assign(document.createElement('canvas'), { width: 200, height: 200 });
    image.replaceWith(Object.assign(new Image(), { src: logo.toDataURL() }));
  });
  await overlay.getByText('Waiting for the game').waitFor();
  await copy.evaluate((image) => {
    const lightbox = document.body.appendChild(document.createElement('dialog'));
    image.style = 'position: fixed; left: 0; top: 0';
    lightbox.append(image);
    lightbox.showModal();
  });
  await expectInPlace(overlay, () => natural);
  await switchTo(overlay, 'edit');
});

test('it finds the stream under an input layer, and in a frame of the same origin', async () => {
  const extension = await launchForTest();
  const game = await openGame(extension.context, { framed: true, sameOrigin: true, floor: 0, black: true });
  const { page, centres } = game;
  await page.frames()[1].evaluate(() => {
    const layer = document.body.appendChild(document.createElement('canvas'));
    layer.style = 'position: fixed; inset: 0; width: 100%; height: 100%';
    for (const type of ['pointerdown', 'pointerup', 'click']) {
      layer.addEventListener(type, (event) => {
        event.preventDefault();
        event.stopPropagation();
      });
    }
  });
  const overlay = await alignOverlay(extension, game);
  await expectInPlace(overlay, centres);
  await overlay.getByText(/blank or copy-protected/).waitFor();
  await game.click(12);
  await overlay.locator('[data-asked="12"]').waitFor();
});
