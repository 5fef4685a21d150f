import { expect, test } from 'vitest';
import { PRESETS } from '../../../assets/games/presets.ts';
import { anchorsOf } from '../../../engine/board/reading/fit-alignment.ts';
import { tilingOf } from '../../../engine/board/reading/marks.ts';
import { centresOf } from '../../../engine/board/reading/tiling.ts';
import { openGame } from '../../game/open-game.ts';
import { STELLA_TILING } from '../../game/scenes.ts';
import { axeViolations } from '../support/axe.ts';
import { advisedTile, button, dugTiles, settled, tile, tileTexts } from '../support/board.ts';
import { until } from '../support/extension.ts';
import { launchForTest } from '../support/fixture.ts';
import { align, drift, modeOf, overlayOf, pressCommand, pressOverlay, switchTo } from '../support/overlay.ts';

const violations = (page) => axeViolations(page, 'digspot-overlay');

test('it is opened, lined up and played by keyboard alone, and axe finds nothing', async () => {
  const extension = await launchForTest();
  const game = await openGame(extension.context, { as: 'picture', black: true });
  const { page } = game;
  const overlay = overlayOf(page);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const focused = () => overlay.locator(':focus');
  const tabTo = (name) =>
    until(name, async () => {
      await press('Tab');
      return focused().and(button(overlay, name)).count();
    });
  // The browser grants activeTab with a real key press, which a test cannot make.
  await (await extension.openPopup(page)).close();
  await pressCommand(extension);
  await focused()
    .and(button(overlay, /^Point at the tile/))
    .waitFor();
  expect(await violations(page)).toEqual([]);

  const centres = await game.centres();
  const { width, height } = await overlay.boundingBox();
  const aim = { x: width / 2, y: height / 2 };
  for (const anchor of anchorsOf(STELLA_TILING)) {
    for (const [axis, back, on] of [
      ['x', 'Left', 'Right'],
      ['y', 'Up', 'Down'],
    ]) {
      const pixels = Math.round(centres[anchor.tile][axis] - aim[axis]);
      const [key, length] = [`Arrow${pixels < 0 ? back : on}`, Math.abs(pixels)];
      await press(...Array(Math.floor(length / 10)).fill(`Shift+${key}`), ...Array(length % 10).fill(key));
      aim[axis] += pixels;
    }
    await press('Enter');
  }
  const advised = await advisedTile(overlay);
  expect(await drift(overlay, centres)).toBeLessThan(2);
  expect(await violations(page)).toEqual([]);

  await pressCommand(extension);
  await focused().and(tile(overlay, advised)).waitFor();
  expect(await focused().getAttribute('aria-label')).toMatch(/^Tile \d+, \d+%, advised$/);
  await press('Enter', 't');
  await overlay.locator('[data-placement]').first().waitFor();
  expect(await violations(page)).toEqual([]);
  await press('1');
  expect([await dugTiles(overlay), await modeOf(overlay)]).toEqual([[advised], 'follow']);
  expect((await game.state()).input).toEqual([]);
  await press('x');
  expect((await game.state()).input).toEqual([{ type: 'key', key: 'x' }]);

  await pressCommand(extension);
  await focused().waitFor();
  await tabTo('More');
  await press('Enter');
  await settled(overlay);
  for (const media of [{ colorScheme: 'dark' }, { colorScheme: 'light', forcedColors: 'active' }]) {
    await page.emulateMedia({ reducedMotion: 'reduce', ...media });
    expect(await violations(page)).toEqual([]);
  }
  await tabTo('Adjust');
  await press('Enter');
  await focused()
    .and(button(overlay, /^Move the board/))
    .waitFor();
  expect(await violations(page)).toEqual([]);
  await press('Escape');
  await focused().and(overlay.locator('[data-cell]')).waitFor();
  await press('Escape');
  expect(await modeOf(overlay)).toBe('follow');
});

test('it lies on a saved board of pointy hexes, whose name stays text', async () => {
  const extension = await launchForTest();
  const name = '<img src=x onerror=alert(1)> "=1+1"';
  const cells = [
    [0, 0],
    [1, 0],
    [-1, 1],
    [0, 1],
    [1, 1],
    [-1, 2],
    [0, 2],
  ];
  const treasures = [
    {
      name,
      shape: [
        [0, 0],
        [1, 0],
      ],
      count: 1,
    },
  ];
  const saved = { ...PRESETS[0], id: 'saved', name, pointy: true, cells, treasures, signals: 1 };
  const entry = { version: 1, revision: 1, views: [], data: [saved] };
  await (await extension.background()).evaluate((boards) => chrome.storage.local.set({ boards }), entry);
  const { page } = await openGame(extension.context, { as: 'canvas', black: true });
  const overlay = await pressOverlay(extension, page);
  const picker = overlay.getByRole('combobox', { name: 'Game' });

  // The overlay drops the made-up event of `selectOption`.
  await picker.press('End');
  const tiling = tilingOf(saved);
  const centres = centresOf(tiling).map(({ x, y }) => ({
    x: 300 + Math.round(44 * x),
    y: 200 + Math.round(44 * y),
  }));
  await align(page, centres, tiling);
  expect(await drift(overlay, centres)).toBeLessThan(2);
  expect((await tileTexts(overlay)).filter((text) => text.includes('%'))).toHaveLength(cells.length);

  await switchTo(overlay, 'edit');
  await button(overlay, /^Set the signals/).click();
  await button(overlay, name).waitFor();
  expect(await overlay.locator('img').count()).toBe(0);
});
